"""Clue rules whose code is a sum over the guess's distinct letters.

Each term depends only on where that letter stands in the guess and in the answer. Everything here
and in colour_table.py is built on that term.
"""

from abc import abstractmethod
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import numpy as np

from wordelper_gui.engine.game.clue_rule import ClueRule, Colours
from wordelper_gui.engine.game.colour_table import ColourTable
from wordelper_gui.engine.words.lexicon import Array, Ids, Lexicon


class SummedRule(ClueRule):
    tells_of_letters = True

    @abstractmethod
    def letter_term(self, in_guess: Any, in_answer: Any, length: int) -> Any:
        """One letter's share of the code, from its places as bits: integers or arrays of them."""

    def colour(self, guess: str, answer: str) -> Colours:
        if guess == answer:
            return self.winning(len(guess))
        length, in_answer = len(guess), _places_in(answer)
        code = sum(
            _terms(self, places, length).item(in_answer[letter])
            for letter, places in _places_in(guess).items()
            if letter in in_answer
        )
        return self.colours_of(code, length)

    def codes_for(self, guess: str, lexicon: Lexicon, answers: Ids) -> Array:
        codes = np.zeros(len(answers), self.code_type(lexicon.length))
        for letter, places in _places_in(guess).items():
            in_answers = lexicon.places_of(letter).take(answers)
            codes += _terms(self, places, lexicon.length).take(in_answers)
        return codes

    def table(self, lexicon: Lexicon, columns: Ids, *, columns_guess: bool = False) -> ColourTable:
        return ColourTable(lexicon, self, columns, columns_guess=columns_guess)


@lru_cache(maxsize=256)
def _places_in(word: str) -> Mapping[str, int]:
    places = dict.fromkeys(word, 0)
    for place, letter in enumerate(word):
        places[letter] |= 1 << place
    return places


@lru_cache(maxsize=2048)
def _terms(rule: SummedRule, in_guess: int, length: int) -> Array:
    """The term for every way that a letter can stand in the answer."""
    in_answer = np.arange(1 << length, dtype=np.int32)
    terms: Array = rule.letter_term(in_guess, in_answer, length).astype(rule.code_type(length))
    return terms
