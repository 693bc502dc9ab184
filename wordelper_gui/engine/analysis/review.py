"""Grade a game, row by row, against the look-ahead."""

import math
from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from wordelper_gui.engine.advice import advise
from wordelper_gui.engine.analysis.breakdown import Breakdown
from wordelper_gui.engine.game.clue_rule import Colours
from wordelper_gui.engine.game.position import Position, Row
from wordelper_gui.engine.search.book import Book
from wordelper_gui.engine.search.lookahead import outlook_of
from wordelper_gui.engine.strategies import BEST

LOSS_IN_GUESSES = 3  # what skill charges for a certain loss that the best guess would have avoided


@dataclass(frozen=True)
class Grade:
    guess: str
    colours: Colours
    before: int
    after: int
    expected_guesses: float
    best: str
    best_expected_guesses: float
    skill: int
    luck: int
    legal: bool

    @property
    def cost(self) -> float:
        return max(0.0, self.expected_guesses - self.best_expected_guesses)


def review(
    game: Position, answer: str | None, legal: Sequence[bool], book: Book | None
) -> Iterator[list[Grade] | None]:
    """The grades of a one-board game so far, after each row.

    It ends before a row whose colours no word would give, or not the answer.
    """
    informed = replace(game, lexicon=game.lexicon.with_answer(answer)) if answer else game
    grades: list[Grade] = []
    yield grades
    for index, row in enumerate(game.rows):
        # One more answer changes nothing on the empty board, and would miss the stored openers.
        position = (informed if index else game).before(index)
        after = informed.before(index + 1).boards[0]
        misfit = answer is not None and not game.rules.clue_rule.fits(answer, after.clues)
        if misfit or not position.live_boards or not len(after.candidates):
            break
        grade = yield from _grade(position, row, len(after.candidates), legal[index], book)
        grades = [*grades, grade]
        yield grades


def _grade(
    position: Position, row: Row, after: int, legal: bool, book: Book | None
) -> Generator[None, None, Grade]:
    for step in advise(position, BEST, 1, book):
        if step:
            latest = step
        yield None
    best = latest.first_word
    ideal = latest.ranking.expected_guesses[0], latest.ranking.win_chance[0]
    if math.isnan(ideal[0]):
        ideal = (yield from outlook_of(position, best, latest.searched))[:2]
    played = ideal
    if row.guess != best:
        played = (yield from outlook_of(position, row.guess, latest.searched))[:2]
    behind = played[0] - ideal[0] + LOSS_IN_GUESSES * (ideal[1] - played[1])
    if legal and behind < 1e-8 and played[0] < ideal[0] + 1e-8:
        best, ideal = row.guess, played
    colours = row.colours[0] or ""
    return Grade(
        row.guess,
        colours,
        len(position.boards[0].candidates),
        after,
        round(float(played[0]), 9),
        best,
        round(float(ideal[0]), 9),
        math.floor(100 * min(1, max(0, 1 - behind)) + 1e-5),
        _luck(position, row.guess, colours),
        legal,
    )


def _luck(position: Position, guess: str, colours: Colours) -> int:
    """How often the same guess would have left more weight. Ties count half."""
    rule = position.rules.clue_rule
    breakdown = Breakdown.of(guess, position.boards[0], position)
    wins = breakdown.group_codes == rule.winning_code(len(guess))
    left = np.where(wins, -1, breakdown.chances.round(12))
    own = -1 if rule.is_win(colours) else left[breakdown.group_codes == rule.code_of(colours)].sum()
    luck = breakdown.chances[left > own].sum() + breakdown.chances[left == own].sum() / 2
    return round(100 * float(luck))
