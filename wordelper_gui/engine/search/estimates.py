"""What the strategies that only estimate have in common."""

import numpy as np

from wordelper_gui.engine.words.lexicon import Array

GUESSES_FOR_A_LOSS = 8  # what a lost game counts for, beyond its tries


def cost_of(guesses: Array, wins: Array) -> Array:
    return guesses + GUESSES_FOR_A_LOSS * (1 - wins)


def promised(wins: Array, is_certain: Array) -> Array:
    """An estimate promises a win only when nothing is left to chance."""
    return np.where(is_certain, wins, np.minimum(wins, 0.9995))
