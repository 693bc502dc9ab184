"""What is worked out and said about a position."""
