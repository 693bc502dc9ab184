"""Gathers the forms of an inflecting language, each of which may have several readings."""

from collections.abc import Iterator, Sequence

from .spelling import storable


class Forms:
    """Every storable form, with the classes and lemmas under which it was seen."""

    def __init__(self, language: str, classes_best_first: Sequence[str]) -> None:
        self._language = language
        self._rank = {name: rank for rank, name in enumerate(classes_best_first)}
        self._readings: dict[str, list[tuple[str, str]]] = {}

    def add(self, form: str, word_class: str, lemma: str) -> None:
        if word := storable(form, self._language):
            self._readings.setdefault(word, []).append((word_class, lemma))

    def __iter__(self) -> Iterator[tuple[str, list[str], tuple[str, ...]]]:
        """Each word with its classes, best first, and its lemmas."""
        for word, readings in self._readings.items():
            classes = sorted({name for name, _ in readings}, key=self._rank.__getitem__)
            yield word, classes, tuple({lemma for _, lemma in readings})
