"""Build the double-click program with PyInstaller, for the system that this runs on."""
