"""Hardle: two colours mean "in place" and "elsewhere", and the game never says which is which.

Once either has been seen, each word fits in only one way, so a guess divides the words as usual.
"""

import random
from collections.abc import Iterator
from functools import cache
from typing import Any

import numpy as np

from wordelper_gui.engine.games.estimated import Estimated, words_weighed
from wordelper_gui.engine.games.kind import Replies, Secrets
from wordelper_gui.engine.rank.groups import Figures, blocks_of_codes, figures_of
from wordelper_gui.engine.rules.clue_rule import WENT_ON, Clue, ClueRule, Colours, tiles_of
from wordelper_gui.engine.rules.letter_rules import STANDARD, SummedRule
from wordelper_gui.engine.rules.position import Board, Position, Row
from wordelper_gui.engine.rules.shades import WORDLE_SHADES, Hue, Shade
from wordelper_gui.engine.words.lexicon import Array, Ids, Lexicon
from wordelper_gui.engine.work import Work
from wordelper_gui.wording.sentence import Sentence

ONE, TWO = "12"
MEANS = Sentence("In every word that fits, {colour} means in place.")
WORDING = {
    "Row {row} is all green, but the game went on.": Sentence(
        "Row {row} is all one colour, but the game went on."
    ),
    "A row can be all green and still wrong. Typed, that is 22222x.": Sentence(
        "A row can be all one colour and still wrong. Typed, that is 11111x or 22222x."
    ),
    "If a row is all green but the game goes on, add x, as in 22222x.": Sentence(
        "If a row is all one colour but the game goes on, add x, as in 11111x."
    ),
    "The last row is all green, but it is not the answer": Sentence(
        "The last row is all one colour, but it is not the answer"
    ),
    "{word} was all green, but wrong": Sentence("{word} was all one colour, but wrong"),
    "The word was solved earlier: remove the rows after the green one.": Sentence(
        "The word was solved earlier: remove the rows after the one that is all one colour."
    ),
    "{answer} can't be the answer: {guess} would have shown {colours}. Check that row.": Sentence(
        "{answer} can't be the answer, whichever colour means in place. Check the row of {guess}."
    ),
}


def _swapped(colours: Colours) -> Colours:
    return colours.translate(str.maketrans(ONE + TWO, TWO + ONE))


class TwoWayRule(SummedRule):
    """`colour` and the codes have 2 for a letter in place. A winning row suits either way."""

    name, can_go_on = "hardle", True
    shades = (WORDLE_SHADES[0], Shade(Hue.PINK, "🟪🩷"), Shade(Hue.BLUE, "🟦"))

    def letter_term(self, in_guess: Any, in_answer: Any, length: int) -> Any:
        return STANDARD.letter_term(in_guess, in_answer, length)

    def is_win(self, colours: Colours | None) -> bool:
        return colours is not None and len(colours) > 1 and set(colours) in ({ONE}, {TWO})

    def code_of(self, colours: Colours) -> int:
        if self.is_win(colours):
            return super().code_of(self.winning(len(colours)))
        return super().code_of(tiles_of(colours) if ONE in colours else colours)

    def colours_of(self, code: int, length: int) -> Colours:
        colours = super().colours_of(code, length)
        return colours + WENT_ON * (colours == ONE * length)

    def is_possible(self, guess: str, colours: Colours) -> bool:
        tiles = tiles_of(colours)
        return any(STANDARD.is_possible(guess, each) for each in (tiles, _swapped(tiles)))

    def key_colours(self, clues: tuple[Clue, ...]) -> dict[str, str]:
        return STANDARD.key_colours(clues)

    def could_show(self, truth: Colours, shown: Colours) -> bool:
        return self.is_win(truth) if self.is_win(shown) else super().could_show(truth, shown)

    def fits(self, word: str, clues: tuple[Clue, ...]) -> bool:
        return super().fits(word, clues) or super().fits(word, _the_other_way(clues))

    def fitting(self, guess: str, colours: Colours, lexicon: Lexicon, answers: Ids) -> Array:
        """In either way. That it is the same way in every row is left to `candidates`."""
        clues = ((guess, colours),)
        fits: Array = _fit(clues, lexicon, answers) | _fit(_the_other_way(clues), lexicon, answers)
        return fits


RULE = TwoWayRule()


def _the_other_way(clues: tuple[Clue, ...]) -> tuple[Clue, ...]:
    return tuple((guess, _swapped(colours)) for guess, colours in clues)


def _fit(clues: tuple[Clue, ...], lexicon: Lexicon, ids: Ids) -> Array:
    """With 2 for a letter in place."""
    fits = np.ones(len(ids), bool)
    for guess, colours in clues:
        fits &= SummedRule.fitting(RULE, guess, colours, lexicon, ids)
    return fits


@cache
def _swapped_codes(length: int) -> Array:
    every = (RULE.colours_of(code, length) for code in range(RULE.code_count(length) + 1))
    return np.array([RULE.code_of(_swapped(colours)) for colours in every])


class Hardle(Estimated):
    name, colourings, wording = "hardle", (RULE,), WORDING
    has_repairs = has_pictures = False
    scale = 0.39  # fitted to self-play on Wordle's lists

    def candidates(
        self, position: Position, known: str, clues: tuple[Clue, ...], weights: Array
    ) -> tuple[Ids, Array]:
        ids, lexicon = position.fitting(known, clues), position.lexicon
        ids = ids[_fit(clues, lexicon, ids) | _fit(_the_other_way(clues), lexicon, ids)]
        return ids, position.with_names_unlikely(ids, weights[ids])

    def after(self, position: Position, guess: str, secrets: Secrets, seed: str) -> Position:
        """The way that the rows have shown already, or else by lot."""
        clues, colours = position.clues(0), RULE.colour(guess, secrets[0])
        if _shows_a_colour(clues):
            is_swapped = not SummedRule.fits(RULE, secrets[0], clues)
        else:
            is_swapped = random.Random(seed).random() < 0.5
        return position.after(Row(guess, (_swapped(colours) if is_swapped else colours,)))

    def misfits(
        self, rule: ClueRule, clues: tuple[Clue, ...], answers: Secrets
    ) -> tuple[Clue, ...]:
        """The rows that are wrong in whichever way suits the most."""
        usual, other = (
            [at for at, clue in enumerate(way) if not SummedRule.fits(RULE, answers[0], (clue,))]
            for way in (clues, _the_other_way(clues))
        )
        return tuple(clues[at] for at in min(usual, other, key=len))

    def notes(self, position: Position) -> list[str]:
        board = position.boards[0]
        usual = _fit(board.clues, position.lexicon, board.candidates)
        if not (_shows_a_colour(board.clues) and len(usual)) or usual.min() != usual.max():
            return []
        return [MEANS(colour=RULE.colour_names[TWO if usual[0] else ONE])]

    def codes_of(self, position: Position, guesses: Ids) -> Iterator[Array]:
        answers, _ = words_weighed(position)
        return (_as_shown(position, answers, each) for each in super().codes_of(position, guesses))

    def codes_for(self, position: Position, word: str) -> Array:
        return _as_shown(position, words_weighed(position)[0], super().codes_for(position, word))

    def measure(self, position: Position, board: Board, guesses: Ids) -> Work[Figures]:
        parts = []
        for codes in blocks_of_codes(position.lexicon, RULE, guesses, board.candidates):
            parts.append(figures_of(_as_shown(position, board.candidates, codes), board.weights))
            yield
        return Figures(*map(np.concatenate, zip(*parts, strict=True)))

    def is_sampled(self, position: Position, board: Board) -> bool:
        return False

    def replies(self, position: Position, board: Board, word: str) -> Replies:
        words, codes, chances, _ = super().replies(position, board, word)
        codes = _as_shown(position, words, codes)
        if _shows_a_colour(board.clues):
            return Replies(words, codes, chances)
        twins = _swapped_codes(len(word))[codes]
        has_two = twins != codes
        chances = chances / (1 + has_two)
        return Replies(
            np.append(words, words[has_two]),
            np.append(codes, twins[has_two]),
            np.append(chances, chances[has_two]),
        )

    def replies_like(self, position: Position, board: Board, word: str, came: Colours) -> Replies:
        """Of twin replies, only one could have come, and it leaves all their words."""
        words, codes, chances, _ = super().replies(position, board, word)
        codes = _as_shown(position, words, codes)
        own, twins = (RULE.seen_as(c, came) for c in (codes, _swapped_codes(len(word))[codes]))
        is_twin = (twins == RULE.code_of(came)) & (not _shows_a_colour(board.clues))
        return Replies(words, np.where(is_twin, twins, own), chances)


KINDS = (Hardle(),)


def _shows_a_colour(clues: tuple[Clue, ...]) -> bool:
    return any(ONE in colours or TWO in colours for _, colours in clues)


def _as_shown(position: Position, answers: Ids, codes: Array) -> Array:
    """From true codes, with an answer to each column. Until a colour is seen, twins are one."""
    clues, swapped = position.clues(0), _swapped_codes(position.lexicon.length)[codes]
    if not _shows_a_colour(clues):
        return np.minimum(codes, swapped)
    return np.where(_fit(clues, position.lexicon, answers), codes, swapped)
