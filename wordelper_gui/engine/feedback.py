"""The colours that a guess gets.

Colours are digits, one per tile; their code is the same digits read in base 3. A code is a sum
over the guess's distinct letters, and each term depends only on where that letter stands in the
guess and in the answer. Everything here and in colour_table.py is built on that one term.
"""

from functools import lru_cache
from typing import Any, Literal

import numpy as np

from wordelper_gui.engine.lexicon import Array, Ids, Lexicon

Colours = str
Colouring = Literal["standard", "lenient"]

GREY, YELLOW, GREEN = "012"
COLOUR_NAMES = {GREY: "grey", YELLOW: "yellow", GREEN: "green"}


def letter_term(in_guess: Any, in_answer: Any, length: int, colouring: Colouring) -> Any:
    """One letter's share of the code, from its places as bits: integers or arrays of them."""
    unmatched = in_answer & ~in_guess
    spare = sum((unmatched >> place) & 1 for place in range(length))
    code = 0
    for place in range(length):
        here = (in_guess >> place) & 1
        green = here & (in_answer >> place)
        yellow = (here - green) * (spare > 0 if colouring == "standard" else in_answer > 0)
        spare = spare - yellow
        code = code * 3 + 2 * green + yellow
    return code


def code_type(length: int) -> np.dtype[Any]:
    return np.min_scalar_type(3**length - 1)


def code_of(colours: Colours) -> int:
    return int(colours, 3)


@lru_cache(maxsize=4096)
def colours_of(code: int, length: int) -> Colours:
    return np.base_repr(code, 3).zfill(length)


def is_win(colours: Colours | None) -> bool:
    return bool(colours) and set(colours or "") == {GREEN}


def places_in(word: str) -> dict[str, int]:
    places = dict.fromkeys(word, 0)
    for place, letter in enumerate(word):
        places[letter] |= 1 << place
    return places


@lru_cache(maxsize=2048)
def _terms(in_guess: int, length: int, colouring: Colouring) -> Array:
    """The term for every way that a letter can stand in the answer."""
    in_answer = np.arange(1 << length, dtype=np.int32)
    terms: Array = letter_term(in_guess, in_answer, length, colouring).astype(code_type(length))
    return terms


def colour(guess: str, answer: str, colouring: Colouring = "standard") -> Colours:
    length, in_answer = len(guess), places_in(answer)
    code = sum(
        _terms(places, length, colouring).item(in_answer[letter])
        for letter, places in places_in(guess).items()
        if letter in in_answer
    )
    return colours_of(code, length)


def codes_for(guess: str, lexicon: Lexicon, answers: Ids, colouring: Colouring) -> Array:
    """The codes of one guess, listed or not, against many answers."""
    codes = np.zeros(len(answers), code_type(lexicon.length))
    for letter, places in places_in(guess).items():
        in_answers = lexicon.places_of(letter).take(answers)
        codes += _terms(places, lexicon.length, colouring).take(in_answers)
    return codes


def is_possible(guess: str, colours: Colours, colouring: Colouring) -> bool:
    """Whether any string of letters at all would give these colours."""
    open_tiles = [letter for letter, tile in zip(guess, colours, strict=True) if tile != GREEN]
    for letter in set(guess):
        tiles = "".join(tile for at, tile in zip(guess, colours, strict=True) if at == letter)
        if colouring == "standard":
            contradicts = GREY + YELLOW in tiles.replace(GREEN, "")
            to_place = tiles.count(YELLOW)
        else:
            contradicts = GREY in tiles and set(tiles) != {GREY}
            to_place = YELLOW in tiles and GREEN not in tiles
        if contradicts or to_place > len(open_tiles) - open_tiles.count(letter):
            return False
    return True
