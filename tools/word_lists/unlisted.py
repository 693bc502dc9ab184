"""Finds the corpus words worth keeping although no dictionary lists them."""

from collections import Counter
from collections.abc import Mapping

from .corpus import zipf_table
from .model import CORPUS, Evidence
from .spelling import fold

BASE_CLASSES = frozenset({"headword", "infinitive", "plain", "listed"})
LEAST_TRIGRAM_USES = 2


def unlisted_words(
    language: str, listed: Mapping[str, Evidence], common_zipf: float, native_zipf: float
) -> dict[str, Evidence]:
    """Common corpus words, and rarer ones that are spelt like the language's base forms.

    A word missing from the lists is a lost game, whereas a stray name costs next to nothing.
    """
    uses = Counter(
        trigram
        for word, evidence in listed.items()
        if evidence.word_class in BASE_CLASSES
        for trigram in _trigrams(fold(word, language))
    )
    known = {fold(word, language) for word in listed}
    found = {}
    for word, zipf in zipf_table(language).items():
        if zipf < native_zipf:
            break
        plain = fold(word, language)
        if plain not in known and (
            zipf >= common_zipf
            or all(uses[trigram] >= LEAST_TRIGRAM_USES for trigram in _trigrams(plain))
        ):
            known.add(plain)  # Keep only the commonest spelling: the others are typing slips.
            found[word] = Evidence(CORPUS, zipf)
    return found


def _trigrams(word: str) -> list[tuple[int, str]]:
    """The word's letter triples, counted apart for each word length."""
    marked = f"^{word}$"
    return [(len(word), marked[start : start + 3]) for start in range(len(word))]
