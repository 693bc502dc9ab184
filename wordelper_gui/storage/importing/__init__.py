"""Word files that users hand over."""
