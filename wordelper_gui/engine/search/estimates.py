"""What the strategies that only estimate have in common."""

from wordelper_gui.engine.words.lexicon import Array

GUESSES_FOR_A_LOSS = 8  # what a lost game counts for, beyond its tries


def cost_of(guesses: Array, wins: Array) -> Array:
    return guesses + GUESSES_FOR_A_LOSS * (1 - wins)
