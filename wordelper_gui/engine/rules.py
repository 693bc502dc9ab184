"""The rules of a game, and what hard and strict modes demand of a guess."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

import numpy as np

from wordelper_gui.engine.alphabet import capitals
from wordelper_gui.engine.feedback import (
    GREEN,
    GREY,
    Colouring,
    Colours,
    code_of,
    codes_for,
    colour,
)
from wordelper_gui.engine.lexicon import Array, Ids, Lexicon

Mode = Literal["normal", "hard", "strict"]


@dataclass(frozen=True)
class Rules:
    tries: int = 6
    colouring: Colouring = "standard"
    mode: Mode = "normal"
    boards: int = 1


@dataclass(frozen=True)
class Stays:
    place: int
    letter: str

    def met_by(self, word: str) -> bool:
        return word[self.place] == self.letter

    def met_among(self, lexicon: Lexicon, ids: Ids) -> Array:
        met: Array = lexicon.places_of(self.letter)[ids] & (1 << self.place) != 0
        return met

    def __str__(self) -> str:
        return f"letter {self.place + 1} must be {capitals(self.letter)}"


@dataclass(frozen=True)
class Uses:
    letter: str
    times: int

    def met_by(self, word: str) -> bool:
        return word.count(self.letter) >= self.times

    def met_among(self, lexicon: Lexicon, ids: Ids) -> Array:
        met: Array = np.bitwise_count(lexicon.places_of(self.letter)[ids]) >= self.times
        return met

    def __str__(self) -> str:
        times = {1: "", 2: " twice"}.get(self.times, f" {self.times} times")
        return f"the guess must use {capitals(self.letter)}{times}"


@dataclass(frozen=True)
class Fits:
    guess: str
    colours: Colours
    colouring: Colouring

    def met_by(self, word: str) -> bool:
        return colour(self.guess, word, self.colouring) == self.colours

    def met_among(self, lexicon: Lexicon, ids: Ids) -> Array:
        met: Array = codes_for(self.guess, lexicon, ids, self.colouring) == code_of(self.colours)
        return met

    def __str__(self) -> str:
        return f"the guess must fit the colours of {capitals(self.guess)}"


Demand = Stays | Uses | Fits


@lru_cache(maxsize=8192)
def demands_after(guess: str, colours: Colours, rules: Rules) -> tuple[Demand, ...]:
    """What one coloured guess asks of every later one."""
    if rules.mode == "normal":
        return ()
    if rules.mode == "strict":
        return (Fits(guess, colours, rules.colouring),)
    tiles = list(zip(guess, colours, strict=True))
    found = Counter(letter for letter, tile in tiles if tile != GREY)
    return (
        *(Stays(place, letter) for place, (letter, tile) in enumerate(tiles) if tile == GREEN),
        *(Uses(letter, n if rules.colouring == "standard" else 1) for letter, n in found.items()),
    )
