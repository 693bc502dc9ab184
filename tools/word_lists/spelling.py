"""The spelling in which each language's words are stored."""

import re
import unicodedata
from functools import cache

from wordelper_gui.engine.words.alphabet import FINAL_FORMS, LENGTHS

from .described import described


@cache
def own_letters(language: str) -> str:
    """Its tiles, with accents or without. The common recipe also keeps the likes of œ and ς."""
    each = described(language)
    letters = each.language.letters + "".join(each.language.accents)
    if "own" in each.recipe:
        return letters
    finals = [final for final, usual in FINAL_FORMS.items() if usual in letters]
    return letters + "".join([*each.language.folds, *finals])


def respell(text: str, language: str) -> str:
    """The text with l·l as ll, and without the marks that the language lacks."""
    if text.isascii():
        return text
    text = unicodedata.normalize("NFC", text).replace("l·l", "ll")
    return "".join(_own_letter(letter, language) for letter in text)


def storable(word: str, language: str) -> str | None:
    """The stored spelling, or None for a name, a phrase or a word of an unshipped length."""
    pattern = _storable(language)
    if pattern.fullmatch(word):
        return word
    if len(word) > LENGTHS[-1] + 2:
        return None
    word = respell(word, language)
    return word if pattern.fullmatch(word) else None


def fold(word: str, language: str) -> str:
    """The word as a game without accents spells it."""
    return word if word.isascii() else word.translate(_folds(language, keep_accents=False))


def lengths_of(word: str, language: str) -> set[int]:
    """Its numbers of tiles: bär has three where accents are kept, and four where they are not."""
    if word.isascii():
        return {len(word)}
    return {len(word.translate(_folds(language, keep_accents=keep))) for keep in (False, True)}


@cache
def _folds(language: str, *, keep_accents: bool) -> dict[int, str]:
    folds = described(language).language.alphabet(keep_accents).folds
    return str.maketrans({**FINAL_FORMS, **folds})


@cache
def _storable(language: str) -> re.Pattern[str]:
    # An apostrophe is a tile only within a word.
    letters = re.escape(own_letters(language))
    return re.compile(rf"(?=\w)[{letters}]{{{LENGTHS[0]},{LENGTHS[-1]}}}(?<=\w)")


@cache
def _own_letter(letter: str, language: str) -> str:
    return letter if letter in own_letters(language) else unicodedata.normalize("NFD", letter)[0]
