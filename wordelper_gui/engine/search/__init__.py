"""Rank guesses by playing on to the end of the game."""
