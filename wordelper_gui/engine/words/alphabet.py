"""A language's letters: their case, their folds, and how typed text becomes tiles."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field

from wordelper_gui.engine.errors import InputError
from wordelper_gui.wording import rules as say
from wordelper_gui.wording.sentence import quoted

LENGTHS = range(3, 13)
MASK = "*"
MOST_LETTERS = 250  # a letter's number fits in a byte


@dataclass(frozen=True)
class Alphabet:
    letters: str
    folds: Mapping[str, str] = field(default_factory=dict)  # á to a, or · to nothing
    frequencies: Mapping[str, int] = field(default_factory=dict)  # per cent × 10
    slurs: frozenset[str] = field(default=frozenset(), repr=False)  # folded

    def lower_case(self, text: str) -> str:
        # Python lowers İ to two characters, and Σ by its place in the word.
        return unicodedata.normalize("NFC", text).replace("İ", "i").lower().replace("ς", "σ")

    def masked(self, word: str) -> str:
        """As it is shown in lower case. Of a slur, only the first letter is."""
        return word[0].ljust(len(word), MASK) if word in self.slurs else word

    def nearly_a_slur(self, text: str) -> bool:
        """It starts as one does, and differs in one place at most."""
        alike = (slur for slur in self.slurs if len(slur) == len(text) and slur[0] == text[0])
        return any(sum(a != b for a, b in zip(slur, text, strict=True)) <= 1 for slur in alike)

    def capitals(self, word: str) -> str:
        """As it is shown, with one character per tile, so ß stays ß."""
        word = self.masked(word)
        if len(upper := word.upper()) == len(word):
            return upper
        return "".join(letter.upper() if len(letter.upper()) == 1 else letter for letter in word)

    def fold(self, text: str) -> str:
        """The text with one character for each tile."""
        folded = self.lower_case(text)
        for spelling, plain in self.folds.items():
            folded = folded.replace(spelling, plain)
        return folded

    def could_spell(self, folded: str) -> bool:
        """Whether a list's entry is a word. A user's list may bring letters of its own."""
        return folded.isalpha()

    def word(self, text: str, length: int) -> str:
        word = self.fold(text.strip())
        text = self.masked(word) if word in self.slurs else text
        for letter in word:
            if letter not in self.letters:
                raise InputError(say.NOT_A_LETTER(word=quoted(text), letter=quoted(letter)))
        if len(word) != length:
            raise InputError(say.WRONG_LENGTH(word=quoted(text), count=len(word), length=length))
        return word
