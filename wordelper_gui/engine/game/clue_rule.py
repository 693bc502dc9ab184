"""What a game tells about a guess.

Colours are digits, one per tile, as a player types them. Their code is the same reply as one
number, for arrays. Only a clue rule knows how the two correspond.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache
from types import MappingProxyType
from typing import Any, Protocol

import numpy as np

from wordelper_gui.engine.game.demands import Demand
from wordelper_gui.engine.words.lexicon import Array, Ids, Lexicon
from wordelper_gui.wording.sentence import Sentence

Colours = str
Clue = tuple[str, Colours]  # a guess, and one board's reply


class CodeTable(Protocol):
    """Codes between any words and a fixed set of them, the columns."""

    def rows(self, words: Ids) -> Array:
        """Codes as [word, column]."""

    def blocks(self, words: Ids, size: int) -> Iterator[Array]:
        """The same rows, so many at a time."""


class ClueRule(ABC):
    name: str  # in settings, flags and saved games
    title: Sentence
    tip: Sentence
    colour_names: Mapping[str, Sentence]  # by digit, from 0 up to the one that wins
    how_to_type: Sentence
    key: Sentence  # to its digits
    spellings: Mapping[str, str] = MappingProxyType({})  # other characters that mean a digit

    @abstractmethod
    def colour(self, guess: str, answer: str) -> Colours: ...

    @abstractmethod
    def codes_for(self, guess: str, lexicon: Lexicon, answers: Ids) -> Array:
        """The codes of one guess, listed or not, against many answers."""

    @abstractmethod
    def table(self, lexicon: Lexicon, columns: Ids, *, columns_guess: bool = False) -> CodeTable:
        """The columns are answers, unless `columns_guess`."""

    @abstractmethod
    def is_possible(self, guess: str, colours: Colours) -> bool:
        """Whether any string of letters at all would give these colours."""

    @abstractmethod
    def hard_demands(self, guess: str, colours: Colours) -> tuple[Demand, ...]:
        """What this reply asks of later guesses in hard mode."""

    @cached_property
    def digits(self) -> str:
        return "".join(self.colour_names)

    def blank(self, length: int) -> Colours:
        """A row before any tile is set."""
        return self.digits[0] * length

    def winning(self, length: int) -> Colours:
        return self.digits[-1] * length

    def is_win(self, colours: Colours | None) -> bool:
        return colours is not None and not colours.strip(self.digits[-1])

    def next_colour(self, colour: str, step: int = 1) -> str:
        return self.digits[(int(colour) + step) % len(self.digits)]

    def code_count(self, length: int) -> int:
        """Every code is below this."""
        return int(len(self.colour_names) ** length)

    def code_type(self, length: int) -> np.dtype[Any]:
        return np.min_scalar_type(self.code_count(length) - 1)

    def winning_code(self, length: int) -> int:
        return self.code_of(self.winning(length))

    def code_of(self, colours: Colours) -> int:
        return int(colours, len(self.colour_names))

    def colours_of(self, code: int, length: int) -> Colours:
        return _digits_of(code, len(self.colour_names), length)

    def tile_counts(self, colour: str, length: int) -> Array:
        """For every code: how many of its tiles have this colour."""
        base, codes = len(self.colour_names), np.arange(self.code_count(length))
        return np.sum([codes // base**place % base == int(colour) for place in range(length)], 0)

    def fits(self, word: str, clues: tuple[Clue, ...]) -> bool:
        return all(self.colour(guess, word) == colours for guess, colours in clues)


@lru_cache(maxsize=4096)
def _digits_of(code: int, base: int, length: int) -> Colours:
    return np.base_repr(code, base).zfill(length)
