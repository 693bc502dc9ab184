"""What each screen remembers, and how it changes."""
