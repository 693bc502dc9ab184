"""Let a strategy play games."""

import random
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from wordelper_gui.engine.advice import Advice
from wordelper_gui.engine.game.position import Position, Row

RANDOM_GAMES = 500


class PlayedGame(NamedTuple):
    secrets: tuple[str, ...]
    guesses: tuple[str, ...]
    won: bool


def simulate(
    start: Position,
    adviser: Callable[[Position], Advice],
    games: Iterable[tuple[str, ...]],
    opener: str | None = None,
) -> Iterator[PlayedGame]:
    """Play the first suggestion until each game ends. The adviser sees only the rows."""
    chosen: dict[tuple[Row, ...], str | None] = {(): opener} if opener else {}
    for secrets in games:
        position = start
        while not position.over:
            if position.rows not in chosen:
                chosen[position.rows] = next(iter(adviser(position).words), None)
            if (guess := chosen[position.rows]) is None:
                break
            position = position.after(position.reply(guess, secrets))
        yield PlayedGame(secrets, tuple(row.guess for row in position.rows), position.solved)


def default_games(start: Position, seed: str = "") -> list[tuple[str, ...]]:
    """Every answer once; with several boards, a seeded draw, as there are too many to play."""
    lexicon, boards = start.lexicon, start.rules.boards
    ids = np.flatnonzero(lexicon.weights)
    answers = lexicon.spell(ids)
    if boards == 1:
        return [(answer,) for answer in answers]
    chance, weights = random.Random(seed), lexicon.weights[ids].cumsum().tolist()
    draws = (chance.choices(answers, cum_weights=weights, k=boards) for _ in range(RANDOM_GAMES))
    return list(dict.fromkeys(map(tuple, draws)))


@dataclass(frozen=True)
class Results:
    plays: list[PlayedGame]

    @property
    def distribution(self) -> dict[int, int]:
        return dict(sorted(Counter(len(play.guesses) for play in self.plays if play.won).items()))

    @property
    def won(self) -> int:
        return sum(play.won for play in self.plays)

    @property
    def total_guesses(self) -> int:
        return sum(len(play.guesses) for play in self.plays if play.won)

    @property
    def mean(self) -> float | None:
        return self.total_guesses / self.won if self.won else None
