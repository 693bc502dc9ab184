"""The parts of the window. Each draws one view."""
