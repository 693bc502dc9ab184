"""Figures for a game that lies: every true reply is spread over those that could be shown."""

from functools import cache

import numpy as np

from wordelper_gui.engine.words.lexicon import Array

COLOURS = 3


def shown_totals(codes: Array, values: Array | None, length: int) -> Array:
    """As [shown code, guess], but for the winning code: how many words could give that reply.

    With `values`, each word shares its value among its lies instead.
    """
    count, guesses = COLOURS**length, len(codes)
    cells = codes.astype(np.intp) * guesses + np.arange(guesses)[:, None]
    shares = None if values is None else (values / lie_counts(length)[codes]).ravel()
    true = np.bincount(cells.ravel(), shares, count * guesses).astype(np.float64, copy=False)
    true = true.reshape(*[COLOURS] * length, guesses)
    true[(-1,) * length] = 0
    shown = -length * true
    for place in range(length):
        shown += true.sum(place, keepdims=True)
    shown[(-1,) * length] = 0
    return shown.reshape(count, guesses)


@cache
def lie_counts(length: int) -> Array:
    """How many replies each true code may be shown as. None of them looks like a win."""
    open_tiles = (np.indices([COLOURS] * length) != COLOURS - 1).sum(0).ravel()
    return np.where(open_tiles == 0, 1, (COLOURS - 1) * length - (open_tiles == 1))
