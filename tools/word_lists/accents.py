"""Restores the accents of a Spanish word that a source lists without them."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from .spelling import fold

ENDING_LENGTHS = (6, 5, 4)
LEAST_AGREEMENT = 0.7


class AccentGuesser:
    """Spells a word's ending the way most known words with that ending do."""

    def __init__(self, known_words: Iterable[str]) -> None:
        endings = Counter(
            word[-length:]
            for word in known_words
            for length in ENDING_LENGTHS
            if len(word) > length
        )
        spellings: defaultdict[str, dict[str, int]] = defaultdict(dict)
        for ending, count in endings.items():
            spellings[fold(ending, "es")][ending] = count
        self._usual: dict[str, str] = {}
        for plain, counts in spellings.items():
            usual = max(counts, key=counts.__getitem__)
            agreed = counts[usual] >= LEAST_AGREEMENT * sum(counts.values())
            self._usual[plain] = usual if agreed else plain

    def spell(self, plain: str) -> str:
        for length in ENDING_LENGTHS:
            if len(plain) > length and (ending := self._usual.get(plain[-length:])):
                return plain[:-length] + ending
        return plain
