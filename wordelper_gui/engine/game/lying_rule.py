"""Fibble's clue: Wordle's colours, but one tile is wrong in each row that does not win."""

from functools import cache
from typing import Any

import numpy as np

from wordelper_gui.engine.game.clue_rule import Clue, Colours
from wordelper_gui.engine.game.letter_rules import STANDARD
from wordelper_gui.engine.game.summed_rule import SummedRule
from wordelper_gui.engine.words.lexicon import Array, Ids, Lexicon


class LyingRule(SummedRule):
    name, shades, lies = "fibble", STANDARD.shades, True

    def letter_term(self, in_guess: Any, in_answer: Any, length: int) -> Any:
        return STANDARD.letter_term(in_guess, in_answer, length)

    def shown_for(self, truth: Colours) -> list[Colours]:
        """A lie never looks like a win."""
        if self.is_win(truth):
            return [truth]
        changed = (
            truth[:place] + other + truth[place + 1 :]
            for place, own in enumerate(truth)
            for other in self.digits.replace(own, "")
        )
        return [colours for colours in changed if not self.is_win(colours)]

    def fits(self, word: str, clues: tuple[Clue, ...]) -> bool:
        return all(colours in self.shown_for(self.colour(guess, word)) for guess, colours in clues)

    def fitting(self, guess: str, colours: Colours, lexicon: Lexicon, answers: Ids) -> Array:
        could_be_true = np.zeros(self.code_count(len(guess)), bool)
        could_be_true[list(map(self.code_of, self.shown_for(colours)))] = True
        return could_be_true[self.codes_for(guess, lexicon, answers)]

    def replies_to(self, codes: Array, length: int) -> tuple[Ids, Array, Array]:
        shown = _shown_codes(self, length)[codes]
        owners, ways = np.nonzero(shown >= 0)
        return owners, shown[owners, ways], 1 / np.count_nonzero(shown >= 0, axis=1)[owners]

    def false_tile(self, clue: Clue, lexicon: Lexicon, answers: Ids) -> int | None:
        """The place of the lie, if all of these answers agree on it."""
        guess, colours = clue
        codes = np.unique(self.codes_for(guess, lexicon, answers)).tolist()
        truths = (self.colours_of(code, len(guess)) for code in codes)
        places = {at for truth in truths for at, own in enumerate(truth) if own != colours[at]}
        return places.pop() if len(places) == 1 else None


@cache
def _shown_codes(rule: LyingRule, length: int) -> Array:
    """For each true code, those that may be shown, and -1 to fill the row."""
    shown = np.full((rule.code_count(length), 2 * length), -1, np.int32)
    for code, row in enumerate(shown):
        own = list(map(rule.code_of, rule.shown_for(rule.colours_of(code, length))))
        row[: len(own)] = own
    return shown


FIBBLE = LyingRule()
