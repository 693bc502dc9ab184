"""Build the page as static files."""
