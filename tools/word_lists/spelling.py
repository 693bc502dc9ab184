"""Each language's alphabet, and the spelling in which its words are stored."""

import re
import tomllib
import unicodedata
from functools import cache
from pathlib import Path

from .model import LENGTHS

_DESCRIBED = {
    path.stem: tomllib.loads(path.read_text("utf-8"))
    for path in sorted(
        (Path(__file__).resolve().parents[2] / "settings" / "languages").glob("*.toml")
    )
}
# As the program reads them: the letters of the language, then its accented ones.
ALPHABETS = {
    code: each["letters"] + "".join(each.get("accents", "")) for code, each in _DESCRIBED.items()
}
_STORABLE = {
    language: re.compile(f"[{letters}]{{{LENGTHS[0]},{LENGTHS[-1]}}}")
    for language, letters in ALPHABETS.items()
}
_WITHOUT_ACCENTS = str.maketrans(
    {
        marked: plain
        for each in _DESCRIBED.values()
        for marked, plain in each.get("accents", {}).items()
    }
)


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
