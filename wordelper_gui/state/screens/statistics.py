"""A player's record in one game and length."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

from wordelper_gui.storage.user.results_file import Result

MOST_EMPTY_BARS = 10


@dataclass(frozen=True)
class Statistics:
    """Replays are counted apart, as the word was known. Hinted and restarted games count."""

    played: int
    won: int
    streak: int
    best_streak: int
    hinted: int
    restarted: int
    replays: int
    guesses: Counter[int]  # of the games won
    hinted_guesses: Counter[int]

    @classmethod
    def of(cls, results: Iterable[Result], game: str, length: int) -> "Statistics":
        own = [result for result in results if (result.game, result.length) == (game, length)]
        fresh = [result for result in own if not result.replay]
        wins = [result for result in fresh if result.won]
        streaks = [len(list(run)) if won else 0 for won, run in groupby(r.won for r in fresh)] or [
            0
        ]
        return cls(
            len(fresh),
            len(wins),
            streaks[-1],
            max(streaks),
            sum(result.hinted for result in fresh),
            sum(result.restarted for result in fresh),
            len(own) - len(fresh),
            Counter(result.guesses for result in wins),
            Counter(result.guesses for result in wins if result.hinted),
        )

    def bars(self, boards: int, tries: int) -> list[int]:
        return sorted({*range(min(boards, tries), tries + 1)[:MOST_EMPTY_BARS], *self.guesses})
