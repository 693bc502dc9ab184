"""How the user has asked to see the lists: searched, sorted, and how far down."""

from functools import lru_cache

import numpy as np

from wordelper_gui.engine.advice import Advice
from wordelper_gui.engine.lexicon import Ids, Lexicon
from wordelper_gui.engine.position import Board
from wordelper_gui.state.columns import Column, columns_for


class Listing:
    def __init__(self) -> None:
        self.query = ""
        self.sort: Column | None = None  # None: the strategy's own order
        self.reverse = False
        self.pages = 1

    def sort_by(self, column: Column | None) -> None:
        self.reverse = column is not None and column == self.sort and not self.reverse
        self.sort = column

    def show_more(self) -> None:
        self.pages *= 2

    def guesses(self, advice: Advice) -> Ids:
        """Places in the ranking, in the order to show."""
        sort = self.sort if self.sort in columns_for(advice.strategy) else None
        return _guesses(advice, self.query, sort, self.reverse)

    def answers(self, board: Board, lexicon: Lexicon) -> Ids:
        """Places in the board's candidates."""
        return _answers(board, lexicon, self.query)


@lru_cache(maxsize=2)
def _guesses(advice: Advice, query: str, sort: Column | None, reverse: bool) -> Ids:
    places = _matching(advice.ranking.ids, advice.position.lexicon, query)
    if sort is None:
        return places
    values = getattr(advice.ranking, sort.figure)[places]
    return places[np.argsort(-values if sort.high_is_good != reverse else values, kind="stable")]


@lru_cache(maxsize=2)
def _answers(board: Board, lexicon: Lexicon, query: str) -> Ids:
    return _matching(board.candidates, lexicon, query)


def _matching(ids: Ids, lexicon: Lexicon, query: str) -> Ids:
    if not (text := lexicon.alphabet.fold(query.strip())):
        return np.arange(len(ids))
    return np.flatnonzero(np.strings.find(lexicon.words[ids], text) >= 0)
