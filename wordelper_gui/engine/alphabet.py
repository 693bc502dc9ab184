"""A language's letters, and how typed text becomes a word."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from wordelper_gui.engine.messages import InputError, counted, quoted

LENGTHS = range(3, 13)
MOST_LETTERS = 250  # a letter's number fits in a byte


@dataclass(frozen=True)
class Alphabet:
    letters: str
    folds: Mapping[str, str] = field(default_factory=dict)  # á to a, or · to nothing
    frequencies: Mapping[str, int] = field(default_factory=dict)  # per cent × 10

    def fold(self, text: str) -> str:
        folded = lower_case(text)
        for spelling, plain in self.folds.items():
            folded = folded.replace(spelling, plain)
        return folded

    def word(self, text: str, length: int) -> str:
        word = self.fold(text.strip())
        for letter in word:
            if letter not in self.letters:
                raise InputError(
                    f"{quoted(text)} has {quoted(letter)}, which is not a letter in this game. "
                    "Check the word, or choose another language."
                )
        if len(word) != length:
            raise InputError(
                f"{quoted(text)} has {counted(len(word), 'letter')}, but the word length is "
                f"{length}. Check the word, or change the length."
            )
        return word


def lower_case(text: str) -> str:
    # Python lowers İ to two characters, and Σ by its place in the word.
    return unicodedata.normalize("NFC", text).replace("İ", "i").lower().replace("ς", "σ")


@lru_cache(maxsize=1024)
def capitals(word: str) -> str:
    """Upper case with one character per tile, so ß stays ß."""
    return "".join(letter.upper() if len(letter.upper()) == 1 else letter for letter in word)
