"""Word and letter frequencies from wordfreq."""

import math
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from .described import described
from .spelling import own_letters, respell, storable

# The classic published table, in per cent of running text x 10, from a to z.
_CLASSIC_ENGLISH = (
    *(82, 15, 28, 43, 127, 22, 20, 61, 70, 2, 8, 40, 24),
    *(67, 75, 19, 1, 60, 63, 91, 28, 10, 24, 2, 20, 1),
)


@lru_cache(maxsize=3)
def zipf_table(language: str) -> dict[str, float]:
    """Each storable word, commonest first, with its Zipf frequency: log10 of uses per billion."""
    table: dict[str, float] = {}
    for token, zipf in _tokens(language):
        if word := storable(token, language):
            table.setdefault(word, zipf)
    return table


def letter_frequencies(language: str) -> dict[str, float]:
    """Each letter's share of running text, in per cent x 10."""
    alphabet = own_letters(language)
    if language == "en":
        return dict(zip(alphabet, map(float, _CLASSIC_ENGLISH), strict=True))
    uses: defaultdict[str, float] = defaultdict(float)
    for token, zipf in _tokens(language):
        frequency = 10**zipf
        for letter in respell(token, language):
            uses[letter] += frequency
    total = math.fsum(uses[letter] for letter in alphabet)
    return {letter: round(1000 * uses[letter] / total, 2) for letter in alphabet}


def _tokens(language: str) -> Iterator[tuple[str, float]]:
    """The corpus's tokens, commonest first."""
    import wordfreq  # Imported late so that the pure parts work without it.

    # Band n holds the tokens whose frequency is n centibels below 1.
    corpus = described(language).recipe.get("corpus", language)
    for band, tokens in enumerate(wordfreq.get_frequency_list(corpus, "best")):
        for token in tokens:
            yield token, (900 - band) / 100
