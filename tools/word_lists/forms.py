"""Gathers the forms of an inflecting language, each of which may have several readings."""

import math
from collections.abc import Iterator, Mapping, Sequence

from wordelper_gui.engine.words.alphabet import LENGTHS

from .spelling import respell, storable


def plural_is_in_use(word: str, zipf: float, plural_zipf: float) -> bool:
    """A headword whose plural is hardly used owes its frequency to a name or the like."""
    is_too_long_to_tell = len(word) + len("es") > LENGTHS[-1]
    return is_too_long_to_tell or plural_zipf > max(zipf - 1.7, 0)


def is_mostly_a_verb_form(
    word: str, classes: Sequence[str], lemmas: Sequence[str], zipfs: Mapping[str, float]
) -> bool:
    """Whether the word is also a form of a verb that is about as common as itself, or more."""
    verb_zipf = max((zipfs.get(lemma, 0) for lemma in lemmas if lemma != word), default=math.inf)
    return "conjugated" in classes[1:] and verb_zipf > zipfs.get(word, 0) - 0.2


class Forms:
    """Every storable form, with the classes and lemmas under which it was seen."""

    def __init__(self, language: str, classes_best_first: Sequence[str]) -> None:
        self._language = language
        self._rank = {name: rank for rank, name in enumerate(classes_best_first)}
        self._readings: dict[str, list[tuple[str, str]]] = {}
        self.spellings: dict[str, str] = {}  # of the words that lost a · to be stored

    def add(self, form: str, word_class: str, lemma: str) -> None:
        if word := storable(form, self._language):
            self._readings.setdefault(word, []).append((word_class, lemma))
            if "·" in form:
                self.spellings[word] = "·".join(respell(p, self._language) for p in form.split("·"))

    def __iter__(self) -> Iterator[tuple[str, list[str], tuple[str, ...]]]:
        """Each word with its classes, best first, and its lemmas."""
        for word, readings in self._readings.items():
            classes = sorted({name for name, _ in readings}, key=self._rank.__getitem__)
            yield word, classes, tuple({lemma for _, lemma in readings})
