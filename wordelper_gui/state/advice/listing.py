"""How the user has asked to see the lists: searched, sorted, and how far down."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from wordelper_gui.engine.advice import Advice
from wordelper_gui.engine.game.position import Board, Position
from wordelper_gui.engine.rank.columns import Column
from wordelper_gui.engine.rank.ranking import FEWEST_GUESSES, Ranking, measured, most_promising
from wordelper_gui.engine.words.lexicon import Ids, Lexicon
from wordelper_gui.platform.interface import Platform
from wordelper_gui.state.background import Derived
from wordelper_gui.state.remembered import Remembered

FIRST_ROWS = 10  # until the front end has said how many it shows


@dataclass(frozen=True, eq=False)
class Lines:
    ranking: Ranking
    places: Ids  # in the ranking, in the order to show
    ranked: int  # places from here on were found by the search box, and have no rank


class Listing:
    def __init__(self, platform: Platform) -> None:
        self.query = ""
        self.sorted_by = ""  # a figure; with none, the strategy's own order
        self.reverse = self.held = False
        self.pages, self.rows_in_view = 1, FIRST_ROWS
        self.edition = 0  # rises with each position, whose list starts at its top
        self.look_up = Derived(platform, _measured_matches)
        self._position: Position | None = None
        self._arranged: Remembered[Lines] = Remembered()
        self._rearranged: Remembered[Lines] = Remembered()
        self._answers: Remembered[Ids] = Remembered()
        self._shown: tuple[object, Lines] | None = None

    @property
    def rows_wanted(self) -> float:
        """Once the list is searched or sorted, any row may be in view."""
        return math.inf if self.query or self.sorted_by else self.rows_in_view

    def follow(self, position: Position) -> None:
        if position != self._position:
            self._position, self.query, self.pages = position, "", 1
            self.edition, self.rows_in_view = self.edition + 1, FIRST_ROWS
            self.held = False

    def sort_by(self, figure: str) -> None:
        self.reverse = bool(figure) and figure == self.sorted_by and not self.reverse
        self.sorted_by = figure

    def guesses(self, advice: Advice, most: int | None) -> Lines:
        """While held, better advice updates the figures but leaves the words where they are."""
        sort = next((c for c in advice.strategy.columns if c.figure == self.sorted_by), None)
        found = self.look_up.task(advice.position, self.query).latest if self.query else None
        lines = self._arranged.of(_arranged, advice, found, self.query, sort, self.reverse, most)
        asked = (advice.position, advice.strategy, self.query, sort, self.reverse, found)
        # Once the advice has settled, only rows below those in view can move.
        if self.held and self._shown and self._shown[0] == asked and self._shown[1] is not lines:
            return self._rearranged.of(_in_old_order, self._shown[1], lines)
        self._shown = (asked, lines) if advice.progress < 1 else None
        return lines

    def answers(self, board: Board, lexicon: Lexicon) -> Ids:
        """Places in the board's candidates."""
        return self._answers.of(_matching_answers, board, lexicon, self.query)


def _arranged(
    advice: Advice,
    found: Ranking | None,
    query: str,
    sort: Column | None,
    reverse: bool,
    most: int | None,
) -> Lines:
    ranking = advice.ranking if found is None else advice.ranking.then(found)
    places = _matching(ranking.ids, advice.position.lexicon, query)[:most]
    if sort:
        values = getattr(ranking, sort.figure)[places]
        falling = sort.high_is_good != reverse
        places = places[np.argsort(-values if falling else values, kind="stable")]
    return Lines(ranking, places, len(advice.ranking))


def _in_old_order(old: Lines, new: Lines) -> Lines:
    ranking, ids = new.ranking.then(old.ranking), old.ranking.ids[old.places]
    by_id = ranking.ids.argsort()
    places = by_id[ranking.ids[by_id].searchsorted(ids)]
    return Lines(ranking, places, new.ranked)


def _matching_answers(board: Board, lexicon: Lexicon, query: str) -> Ids:
    return _matching(board.candidates, lexicon, query)


def _measured_matches(position: Position, query: str) -> Iterator[Ranking | None]:
    """A search also finds the words that the strategy left out."""
    allowed = np.flatnonzero(position.allowed())
    matches = allowed[_matching(allowed, position.lexicon, query)]
    ranking = yield from measured(position, most_promising(position, matches, FEWEST_GUESSES))
    yield replace(ranking, score=ranking.expected_guesses).take(np.argsort(-ranking.bits))


def _matching(ids: Ids, lexicon: Lexicon, query: str) -> Ids:
    if not (text := lexicon.alphabet.fold(query.strip())):
        return np.arange(len(ids))
    return np.flatnonzero(np.strings.find(lexicon.words[ids], text) >= 0)
