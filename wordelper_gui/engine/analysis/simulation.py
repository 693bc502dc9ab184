"""Let a strategy play games."""

import random
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from wordelper_gui.engine.advice import Advice
from wordelper_gui.engine.game.clue_rule import Colours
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
    first = _Turn(start, None if start.rows else opener)
    for secrets in games:
        turn = first
        while not turn.over:
            if turn.guess is None:
                turn.guess = next(iter(adviser(turn.position).words), None)
            if turn.guess is None:
                break
            turn = turn.after(turn.position.reply(turn.guess, secrets))
        end = turn.position
        yield PlayedGame(secrets, tuple(row.guess for row in end.rows), end.solved)


class _Turn:
    """A position that games pass through, and the guess that was chosen there."""

    def __init__(self, position: Position, guess: str | None = None) -> None:
        self.position, self.guess, self.over = position, guess, position.over
        self._later: dict[Row, _Turn] = {}

    def after(self, row: Row) -> "_Turn":
        if turn := self._later.get(row):
            return turn
        turn = _Turn(self.position.after(row))
        if not turn.over:
            turn.guess = self._last_words.get(row.colours)
            # No other game comes the way of a last word, so its turn is not kept.
            if turn.guess is None:
                self._later[row] = turn
        return turn

    @cached_property
    def _last_words(self) -> dict[tuple[Colours | None, ...], str]:
        """By reply, the word that it alone leaves. Every strategy plays it, so none is asked."""
        position, lexicon = self.position, self.position.lexicon
        if position.rules.boards > 1 or self.guess is None:
            return {}
        rule, candidates = position.rules.clue_rule, position.boards[0].candidates
        codes = rule.codes_for(self.guess, lexicon, candidates).tolist()
        counts = Counter(codes)
        return {
            (rule.colours_of(code, lexicon.length),): word
            for code, word in zip(codes, lexicon.spell(candidates), strict=True)
            if counts[code] == 1
        }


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
