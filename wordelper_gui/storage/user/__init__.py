"""The files in the user's folder, and their formats."""
