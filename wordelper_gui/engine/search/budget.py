"""How hard a search tries, and how much work it has done.

Work is counted, never timed, so that results repeat. A unit is about a microsecond. It is charged
for what was asked, whether or not a cache had it, so that sharing a cache changes no result.
"""

from typing import NamedTuple

WORK_BETWEEN_PAUSES = 3000  # a tenth of the 30 ms allowed: filling a cache is not counted


class Effort(NamedTuple):
    level: int
    width: int  # guesses tried in each position
    rescue: int  # guesses tried while every one so far loses a game
    screen: int  # words that every guess is screened on; the time grows with its square
    slack: float  # smaller gains, in guesses a game, are not chased


GREEDY = Effort(0, 1, 2, 20, 1e-3)
QUICK = Effort(1, 2, 24, 28, 3e-4)  # about 0.2% above Wordle's optimal totals
CAREFUL = Effort(2, 8, 64, 48, 5e-5)  # within 0.05%
WARY = Effort(3, 24, 400, 64, 2e-5)  # for traps; a width of 16 misses an optimal total in hard mode
BROAD = Effort(4, 48, 64, 64, 0)  # reaches them, as THOROUGH does in more time
THOROUGH = Effort(5, 200, 400, 96, 0)
PROVEN = 9  # the level of a result that no effort could improve


class Budget:
    def __init__(self) -> None:
        self.work = 0.0
        self._next_pause = float(WORK_BETWEEN_PAUSES)

    def pause_is_due(self) -> bool:
        if self.work < self._next_pause:
            return False
        self._next_pause = self.work + WORK_BETWEEN_PAUSES
        return True
