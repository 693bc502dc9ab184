"""The words that Play hides."""

import hashlib

import numpy as np

from wordelper_gui.engine.errors import InputError
from wordelper_gui.engine.words.lexicon import Array, Lexicon, Standing, code_points
from wordelper_gui.wording import rules as say


def fit_to_hide(lexicon: Lexicon, count: int) -> Array:
    """Common, inoffensive answers; or any inoffensive ones, if those are too few."""
    decent = (lexicon.weights > 0) & (lexicon.standing < Standing.COARSE)
    common = decent & (lexicon.standing == Standing.COMMON)
    return common if np.count_nonzero(common) >= count else decent


def hidden_words(lexicon: Lexicon, count: int, seed: str) -> tuple[str, ...]:
    """The same for a seed on every computer.

    Each word draws its own lot from the seed, so adding or removing other words rarely changes
    the choice.
    """
    words = lexicon.words[fit_to_hide(lexicon, count)]
    if not len(words):
        raise InputError(say.NOTHING_TO_HIDE())
    lots = np.full(
        len(words), int.from_bytes(hashlib.sha256(seed.encode()).digest()[:8]), np.uint64
    )
    for letters in code_points(words).T:
        for _ in range(2):
            lots = (lots ^ letters) * np.uint64(0x9E3779B97F4A7C15)
            lots ^= lots >> np.uint64(32)
    return tuple(np.resize(words[lots.argsort()[:count]], count).tolist())
