"""A language is data: letters, folding, a keyboard and letter frequencies."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from wordelper_gui.engine.words.alphabet import LENGTHS, Alphabet, without_final_forms

# Added to the code of a shipped language, for a user whose own language had that code first.
BUILT_IN = "-built-in"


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
    capitals: Mapping[str, str] = field(default_factory=dict)  # the unusual ones: İ for i
    locales: Sequence[str] = ()  # what else systems call it

    @classmethod
    def described(
        cls, code: str, content: Mapping[str, Any], frequencies: Mapping[str, float]
    ) -> "Language":
        """From its file, whose recipe and sources concern only the list tool."""
        apart = ("code_pages", "recipe", "sources")  # the catalogue keeps the first
        known = {key: value for key, value in content.items() if key not in apart}
        return cls(code, frequencies=frequencies, **known)

    @property
    def is_removed(self) -> bool:
        """A user's language stays on record, so that its code passes to no language of ours."""
        return not self.lengths

    @property
    def folder(self) -> str:
        """Where a shipped language's lists are."""
        return self.code.removesuffix(BUILT_IN)

    def alphabet(self, keep_accents: bool) -> Alphabet:
        folds = {**self.folds, **({} if keep_accents else self.accents)}
        letters = self.letters + ("".join(self.accents) if keep_accents else "")
        letters = "".join(dict.fromkeys(without_final_forms(letters)))
        shares: Counter[str] = Counter()
        for letter, share in self.frequencies.items():
            for tile in without_final_forms(folds.get(letter, letter)):
                shares.update({tile: share})
        frequencies = {letter: round(shares[letter]) for letter in letters}
        return Alphabet(letters, folds, frequencies, own_capitals=self.capitals)

    def keys(self, alphabet: Alphabet) -> list[str]:
        """The keyboard's rows, with any letters that the layout lacks on top."""
        rows = ["".join(key for key in row if key in alphabet.letters) for row in self.keyboard]
        extra = "".join(letter for letter in alphabet.letters if letter not in "".join(rows))
        return [extra[at : at + 12] for at in range(0, len(extra), 12)] + list(filter(None, rows))
