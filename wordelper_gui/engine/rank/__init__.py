"""Rank guesses by what one reply would tell."""
