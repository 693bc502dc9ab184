"""A language is data: letters, folding, a keyboard and letter frequencies."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from wordelper_gui.engine.words.alphabet import LENGTHS, Alphabet


@dataclass(frozen=True)
class Language:
    code: str
    name: str
    letters: str
    keyboard: list[str]
    frequencies: Mapping[str, float]
    folds: Mapping[str, str] = field(default_factory=dict)
    accents: Mapping[str, str] = field(default_factory=dict)
    lengths: Sequence[int] = LENGTHS  # for a user's language: those it has, the fullest first

    def alphabet(self, keep_accents: bool) -> Alphabet:
        folds = {**self.folds, **({} if keep_accents else self.accents)}
        letters = self.letters + ("".join(self.accents) if keep_accents else "")
        shares: Counter[str] = Counter()
        for letter, share in self.frequencies.items():
            shares.update({folds.get(letter, letter): share})
        return Alphabet(letters, folds, {letter: round(shares[letter]) for letter in letters})

    def keys(self, alphabet: Alphabet) -> list[str]:
        """The keyboard's rows, with any letters that the layout lacks on top."""
        rows = ["".join(key for key in row if key in alphabet.letters) for row in self.keyboard]
        extra = "".join(letter for letter in alphabet.letters if letter not in "".join(rows))
        return [extra[at : at + 12] for at in range(0, len(extra), 12)] + list(filter(None, rows))
