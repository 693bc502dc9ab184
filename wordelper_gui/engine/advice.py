"""Advice for a position: one generator that the window, the terminal and the tests all drive."""

from collections.abc import Generator, Iterable
from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from wordelper_gui.engine.position import Position
from wordelper_gui.engine.ranking import Ranking, Work, cost_of_a_guess, measured
from wordelper_gui.engine.strategies import ONE_STEP

T = TypeVar("T")

STRATEGIES = (*ONE_STEP,)

# In colourings. The full budget covers the original Wordle's empty board exactly.
FULL_BUDGET = 45_000_000
PREVIEW_BUDGET = 4_000_000


@dataclass(frozen=True, eq=False)
class Advice:
    position: Position
    strategy: str
    ranking: Ranking
    exact: bool = True  # no candidates or guesses were sampled
    letters: tuple[str, ...] = ()
    progress: float = 1.0  # below 1: a better result will follow

    @property
    def words(self) -> list[str]:
        return self.position.lexicon.spell(self.ranking.ids)


def advise(
    position: Position, strategy: str, top: int, *, live: bool = False
) -> Generator[Advice | None, None, None]:
    """Better and better advice, with None for a pause. To cancel, stop asking.

    Live advice starts with a quick preview, and lists every ranked guess, not just the top.
    """
    if not position.live_boards:
        yield Advice(position, strategy, (yield from _nothing(position)))
        return
    rank, most = ONE_STEP[strategy], None if live else top
    if live and cost_of_a_guess(position) * len(position.lexicon) > PREVIEW_BUDGET:
        ranked = yield from rank(position, PREVIEW_BUDGET, most)
        yield Advice(position, strategy, *ranked, progress=0.1)
    ranked = yield from rank(position, FULL_BUDGET, most)
    yield Advice(position, strategy, *ranked)


def _nothing(position: Position) -> Work[Ranking]:
    return measured(position, np.zeros(0, np.intp))


def last(results: Iterable[T | None]) -> T:
    """The final result of a generator of better and better ones."""
    latest = None
    for result in results:
        latest = latest if result is None else result
    assert latest is not None
    return latest
