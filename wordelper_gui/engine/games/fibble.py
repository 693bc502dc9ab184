"""Fibble: Wordle's colours, but one tile is wrong in each row that does not win."""

import random
from functools import cache, lru_cache
from typing import Any

import numpy as np

from wordelper_gui.engine.games.estimated import Noisy
from wordelper_gui.engine.games.kind import Secrets, after_a_random_word
from wordelper_gui.engine.rules.clue_rule import UNSEEN, Colours
from wordelper_gui.engine.rules.letter_rules import STANDARD, SummedRule
from wordelper_gui.engine.rules.position import Position, Row, Tile
from wordelper_gui.engine.words.lexicon import Array, Ids, Lexicon
from wordelper_gui.wording.sentence import Sentence

A_TILE = Sentence("row {row}, tile {tile}")
FALSE_TILES = Sentence("This tile must be false: {tiles}.", "These tiles must be false: {tiles}.")
WORDING = {
    "{answer} can't be the answer: {guess} would have shown {colours}. Check that row.": Sentence(
        "{answer} can't be the answer: the true colours of {guess} would be {colours}, and exactly "
        "one tile must differ from them. Check that row."
    )
}


class LyingRule(SummedRule):
    """`colour` and the codes are the truth, which is never shown."""

    name, shades, can_go_on = "fibble", STANDARD.shades, True

    def letter_term(self, in_guess: Any, in_answer: Any, length: int) -> Any:
        return STANDARD.letter_term(in_guess, in_answer, length)

    def shown_for(self, truth: Colours) -> list[Colours]:
        if self.is_win(truth):
            return [truth]
        return [
            self.as_no_win(truth[:place] + other + truth[place + 1 :])
            for place, own in enumerate(truth)
            for other in self.digits.replace(own, "")
        ]

    def could_show(self, truth: Colours, shown: Colours) -> bool:
        return any(STANDARD.could_show(each, shown) for each in self.shown_for(truth))

    def fitting(self, guess: str, colours: Colours, lexicon: Lexicon, answers: Ids) -> Array:
        return _could_be_true(colours, len(guess))[self.codes_for(guess, lexicon, answers)]


RULE = LyingRule()


class Fibble(Noisy):
    name, colourings, wording = "fibble", (RULE,), WORDING
    has_openers = False
    given_rows = 1

    def opening(self, start: Position, secrets: Secrets, seed: str) -> Position:
        return after_a_random_word(start, secrets, seed)

    def after(self, position: Position, guess: str, secrets: Secrets, seed: str) -> Position:
        shown = RULE.shown_for(RULE.colour(guess, secrets[0]))
        # Of all that `random` offers, only this is promised to repeat in every Python.
        lot = random.Random(f"{seed} {len(position.rows)} {guess}").random()
        return position.after(Row(guess, (shown[int(lot * len(shown))],)))

    def notes(self, position: Position) -> list[str]:
        tiles = [A_TILE(row=t.row + 1, tile=t.place + 1) for t in self.false_tiles(position)]
        return [FALSE_TILES(count=len(tiles), tiles="; ".join(tiles))] if tiles else []

    def false_tiles(self, position: Position) -> list[Tile]:
        """Where every candidate has the lie."""
        board, tiles = position.boards[0], []
        for row, (guess, colours) in enumerate(() if board.stuck else board.clues):
            codes = np.unique(RULE.codes_for(guess, position.lexicon, board.candidates)).tolist()
            truths = (RULE.colours_of(code, len(guess)) for code in codes)
            places = {_lie_in(colours, truth) for truth in truths}
            if len(places) == 1 and (place := places.pop()) is not None:
                tiles.append(Tile(0, row, place))
        return tiles

    def shown_codes(self, length: int) -> Array:
        return _shown_codes(length)

    def totals(self, position: Position, codes: Array, values: Array | None) -> Array:
        length = position.lexicon.length
        true = super().totals(position, codes, values).reshape(*[3] * length, len(codes))
        shown = -length * true
        for place in range(length):
            shown += true.sum(place, keepdims=True)
        return shown.reshape(-1, len(codes))


KINDS = (Fibble(),)


def _lie_in(shown: Colours, truth: Colours) -> int | None:
    """None, if no tile that was seen is false."""
    return next((at for at, own in enumerate(truth) if shown[at] not in (own, UNSEEN)), None)


@cache
def _shown_codes(length: int) -> Array:
    truths = (RULE.colours_of(code, length) for code in range(RULE.winning_code(length)))
    return np.array([list(map(RULE.code_of, RULE.shown_for(truth))) for truth in truths])


@lru_cache(maxsize=256)
def _could_be_true(shown: Colours, length: int) -> Array:
    """For each true code."""
    codes = np.append(_shown_codes(length), RULE.winning_code(length))
    fits = RULE.seen_as(codes, shown) == RULE.code_of(shown)
    return np.append(fits[:-1].reshape(-1, 2 * length).any(axis=1), fits[-1])
