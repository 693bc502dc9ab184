"""Let a strategy play games."""

import random
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from wordelper_gui.engine.advice import Advice
from wordelper_gui.engine.game.clue_rule import Colours
from wordelper_gui.engine.game.hidden_words import fit_to_hide, hidden_words
from wordelper_gui.engine.game.opponents import opponent_for
from wordelper_gui.engine.game.position import Position, Row
from wordelper_gui.engine.game.rules import Twist

RANDOM_GAMES, LONG_GAMES = 500, 100
MOST_BOARDS_THAT_REPEAT = 8


class PlayedGame(NamedTuple):
    secrets: tuple[str, ...]
    guesses: tuple[str, ...]
    won: bool


def simulate(
    start: Position,
    adviser: Callable[[Position], Advice],
    games: Iterable[tuple[str, ...]],
    openers: Sequence[str] = (),
    seed: str = "",
) -> Iterator[PlayedGame]:
    """Play the first suggestion until each game ends. The adviser sees only the rows.

    The `openers` come first, in order, for as long as the mode allows them.
    """
    firsts: dict[object, _Turn] = {}
    for secrets in games:
        opponent = opponent_for(start.rules, secrets, " ".join([seed, *secrets]))
        begun = opponent.opening(start)
        turn = firsts.setdefault(
            (begun.rows, begun.known), _Turn(begun, () if begun.rows else openers)
        )
        while not turn.over:
            if turn.guess is None:
                turn.guess = next(iter(adviser(turn.position).words), None)
            if turn.guess is None:
                break
            turn = turn.leading_to(opponent.after(turn.position, turn.guess))
        guesses = tuple(row.guess for row in turn.position.rows)
        yield PlayedGame(secrets or guesses[-1:], guesses, turn.position.solved)


class _Turn:
    """A position that games pass through, and the guess that was chosen there."""

    def __init__(self, position: Position, openers: Sequence[str]) -> None:
        self.position, self.over = position, position.over
        self._openers = () if openers and position.objection(openers[0]) else openers
        self.guess = self._openers[0] if self._openers else None
        self._later: dict[tuple[Row, ...], _Turn] = {}

    def leading_to(self, position: Position) -> "_Turn":
        if turn := self._later.get(position.rows):
            return turn
        turn = _Turn(position, self._openers[1:])
        if not turn.over:
            last_word = self._last_words.get(position.rows[-1].colours)
            turn.guess = turn.guess or last_word
            # No other game comes the way of a last word, or of many boards, so those are not kept.
            if last_word is None and position.rules.boards <= MOST_BOARDS_THAT_REPEAT:
                self._later[position.rows] = turn
        return turn

    @cached_property
    def _last_words(self) -> dict[tuple[Colours | None, ...], str]:
        """By reply, the word that it alone leaves. Every strategy plays it, so none is asked."""
        position, lexicon = self.position, self.position.lexicon
        if position.rules.boards > 1 or position.rules.clue_rule.lies or self.guess is None:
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
    """Every answer once; or a seeded draw, where games have too little in common to play all."""
    lexicon, rules, boards = start.lexicon, start.rules, start.rules.boards
    if rules.twist == Twist.ADVERSARY:
        return [()]
    ids = np.flatnonzero(lexicon.weights)
    answers = lexicon.spell(ids)
    if boards == 1 and (rules.clue_rule.lies or rules.twist == Twist.FIRST_LETTER):
        fit = np.count_nonzero(fit_to_hide(lexicon, RANDOM_GAMES))
        return [(word,) for word in hidden_words(lexicon, min(RANDOM_GAMES, int(fit)), seed)]
    if boards == 1:
        return [(answer,) for answer in answers]
    count = RANDOM_GAMES if boards <= MOST_BOARDS_THAT_REPEAT else LONG_GAMES
    chance, weights = random.Random(seed), lexicon.weights[ids].cumsum().tolist()
    draws = (chance.choices(answers, cum_weights=weights, k=boards) for _ in range(count))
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
