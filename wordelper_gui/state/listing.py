"""How the user has asked to see the lists: searched, sorted, and how far down."""

from collections.abc import Generator
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from wordelper_gui.engine.advice import Advice
from wordelper_gui.engine.game.position import Board, Position
from wordelper_gui.engine.rank.columns import Column
from wordelper_gui.engine.rank.ranking import FEWEST_GUESSES, Ranking, measured, most_promising
from wordelper_gui.engine.words.lexicon import Ids, Lexicon
from wordelper_gui.state.background import Derived, Wake
from wordelper_gui.state.columns import columns_for


@dataclass(frozen=True, eq=False)
class Lines:
    ranking: Ranking
    places: Ids  # in the ranking, in the order to show
    ranked: int  # places from here on were found by the search, and have no rank


class Listing:
    def __init__(self, wake: Wake) -> None:
        self.query = ""
        self.sort: Column | None = None  # None: the strategy's own order
        self.reverse = False
        self.pages = 1
        self._position: Position | None = None
        self._shown: tuple[object, Lines] | None = None
        self.look_up = Derived(_measured_matches, wake)

    def follow(self, position: Position) -> bool:
        """A new position starts with a fresh list. Says whether this is one."""
        is_new, self._position = position != self._position, position
        if is_new:
            self.query, self.pages = "", 1
        return is_new

    def sort_by(self, column: Column | None) -> None:
        self.reverse = column is not None and column == self.sort and not self.reverse
        self.sort = column

    def show_more(self) -> None:
        self.pages *= 2

    def guesses(self, advice: Advice, *, hold: bool = False, most: int | None = None) -> Lines:
        """With `hold`, better advice updates the figures but leaves the words where they are."""
        sort = self.sort if self.sort in columns_for(advice.strategy) else None
        found = self.look_up.task(advice.position, self.query).latest if self.query else None
        view = (advice.position, advice.strategy, self.query, sort, self.reverse, found)
        lines = _lines(advice, found, self.query, sort, self.reverse, most)
        if hold and self._shown and self._shown[0] == view and self._shown[1] is not lines:
            return _in_old_order(self._shown[1], lines)
        self._shown = view, lines
        return lines

    def answers(self, board: Board, lexicon: Lexicon) -> Ids:
        """Places in the board's candidates."""
        return _answers(board, lexicon, self.query)


@lru_cache(maxsize=2)
def _lines(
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
        places = places[
            np.argsort(-values if sort.high_is_good != reverse else values, kind="stable")
        ]
    return Lines(ranking, places, len(advice.ranking))


@lru_cache(maxsize=2)
def _in_old_order(old: Lines, new: Lines) -> Lines:
    ranking, ids = new.ranking.then(old.ranking), old.ranking.ids[old.places]
    by_id = ranking.ids.argsort()
    places = by_id[ranking.ids[by_id].searchsorted(ids)]
    return Lines(ranking, places, new.ranked)


@lru_cache(maxsize=2)
def _answers(board: Board, lexicon: Lexicon, query: str) -> Ids:
    return _matching(board.candidates, lexicon, query)


def _measured_matches(position: Position, query: str) -> Generator[Ranking | None, None, None]:
    """A search also finds the words that the strategy left out."""
    allowed = np.flatnonzero(position.allowed())
    matches = allowed[_matching(allowed, position.lexicon, query)]
    ranking = yield from measured(position, most_promising(position, matches, FEWEST_GUESSES))
    yield replace(ranking, score=ranking.expected_guesses).take(np.argsort(-ranking.bits))


def _matching(ids: Ids, lexicon: Lexicon, query: str) -> Ids:
    if not (text := lexicon.alphabet.fold(query.strip())):
        return np.arange(len(ids))
    return np.flatnonzero(np.strings.find(lexicon.words[ids], text) >= 0)
