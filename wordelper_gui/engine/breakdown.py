"""Why this word: the groups that a guess would leave."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from wordelper_gui.engine.feedback import Colours, codes_for, colours_of
from wordelper_gui.engine.groups import figures_of
from wordelper_gui.engine.lexicon import Array, Ids
from wordelper_gui.engine.position import Board, Position


class Reply(NamedTuple):
    """One colouring that the game could show, and the candidates that it would leave."""

    colours: Colours
    candidates: Ids
    chance: float


@dataclass(frozen=True, eq=False)
class Breakdown:
    word: str
    board: Board
    codes: Array  # for each candidate
    grouped: Ids  # the candidates, group after group
    group_codes: Array  # these four: for each group, largest first
    starts: Array
    sizes: Array
    chances: Array

    @classmethod
    def of(cls, word: str, board: Board, position: Position) -> "Breakdown":
        codes = codes_for(word, position.lexicon, board.candidates, position.rules.colouring)
        distinct, group_of, sizes = np.unique(codes, return_inverse=True, return_counts=True)
        chances = np.bincount(group_of, board.chances)
        order = np.lexsort((-chances, -sizes))
        grouped, starts = board.candidates[codes.argsort(kind="stable")], sizes.cumsum() - sizes
        groups = (column[order] for column in (distinct, starts, sizes, chances))
        return cls(word, board, codes, grouped, *groups)

    def reply(self, index: int) -> Reply:
        code, start = int(self.group_codes[index]), self.starts[index]
        candidates = self.grouped[start : start + self.sizes[index]]
        return Reply(colours_of(code, len(self.word)), candidates, float(self.chances[index]))

    def figures(self) -> dict[str, float]:
        figures = figures_of(self.codes[None, :], self.board.weights)
        return {name: float(values[0]) for name, values in figures._asdict().items()}
