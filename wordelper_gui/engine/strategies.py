"""The strategies: how each ranks guesses, and what it shows."""

from typing import NamedTuple

from wordelper_gui.engine.rank import one_step
from wordelper_gui.engine.rank.columns import (
    AVERAGE,
    BITS_SCORE,
    CHANCE,
    GUESSES,
    LETTERS_SCORE,
    WINS,
    WORST,
    Column,
)
from wordelper_gui.wording import strategies as say
from wordelper_gui.wording.sentence import Sentence


class Strategy(NamedTuple):
    name: str  # in settings and flags
    title: Sentence
    tip: Sentence
    rank: one_step.OneStep  # with `looks_ahead`, it orders the guesses that were not searched
    columns: tuple[Column, ...]  # the score first
    looks_ahead: bool = False
    tests_letters: bool = False


_GROUPS = (WORST, AVERAGE, CHANCE)

BEST = Strategy(
    "best", say.BEST, say.BEST_TIP, one_step.by_entropy, (GUESSES, WINS, *_GROUPS), looks_ahead=True
)
ENTROPY = Strategy(
    "entropy", say.ENTROPY, say.ENTROPY_TIP, one_step.by_entropy, (BITS_SCORE, *_GROUPS)
)
MINIMAX = Strategy("minimax", say.MINIMAX, say.MINIMAX_TIP, one_step.by_minimax, _GROUPS)
LETTER_SPLIT = Strategy(
    "letter-split",
    say.LETTER_SPLIT,
    say.LETTER_SPLIT_TIP,
    one_step.by_letter_split,
    _GROUPS,
    tests_letters=True,
)
LETTERS = Strategy(
    "letters", say.LETTERS, say.LETTERS_TIP, one_step.by_letters, (LETTERS_SCORE, *_GROUPS)
)

STRATEGIES = {each.name: each for each in (BEST, ENTROPY, MINIMAX, LETTER_SPLIT, LETTERS)}
