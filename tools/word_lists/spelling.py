"""Each language's alphabet, and the spelling in which its words are stored."""

import re
import string
import unicodedata
from functools import cache

from .model import LENGTHS

ALPHABETS = {
    "en": string.ascii_lowercase,
    "es": string.ascii_lowercase + "ñáéíóúü",
    "ca": string.ascii_lowercase + "çàèéíïòóúü",
    "fi": string.ascii_lowercase + "åäö",
}
_STORABLE = {
    language: re.compile(f"[{letters}]{{{LENGTHS[0]},{LENGTHS[-1]}}}")
    for language, letters in ALPHABETS.items()
}
_WITHOUT_ACCENTS = str.maketrans("áàéèíïóòúü", "aaeeiioouu")


def respell(text: str, language: str) -> str:
    """The text with l·l as ll, and without the marks that the language's alphabet lacks."""
    if text.isascii():
        return text
    text = unicodedata.normalize("NFC", text).replace("l·l", "ll")
    return "".join(_own_letter(letter, language) for letter in text)


def storable(word: str, language: str) -> str | None:
    """The stored spelling, or None for a name, a phrase or a word of an unshipped length."""
    pattern = _STORABLE[language]
    if pattern.fullmatch(word):
        return word
    word = respell(word, language)
    return word if pattern.fullmatch(word) else None


def fold(word: str) -> str:
    """The word as a game without accents spells it. ñ, ç, å, ä and ö stay."""
    return word if word.isascii() else word.translate(_WITHOUT_ACCENTS)


@cache
def _own_letter(letter: str, language: str) -> str:
    return letter if letter in ALPHABETS[language] else unicodedata.normalize("NFD", letter)[0]
