"""Rules, clues and positions."""
