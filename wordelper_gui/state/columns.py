"""The columns of a ranked list, in a player's words."""

from collections.abc import Callable
from math import isnan
from typing import NamedTuple

from wordelper_gui.state.remarks import percent


class Column(NamedTuple):
    figure: str  # a field of Ranking
    heading: str
    explanation: str
    spell: Callable[[float], str]
    high_is_good: bool = False


def _whole(value: float) -> str:
    return "" if isnan(value) else f"{value:,.0f}"


def _hundredths(value: float) -> str:
    return "" if isnan(value) else f"{value:.2f}"


def _average(value: float) -> str:
    return f"{value:,.{0 if value >= 1000 else 1}f}"


WORST = Column("worst_case", "Worst", "The most words that could be left after this guess.", _whole)
LEFT = Column("expected_left", "Average", "Words left after this guess, on average.", _average)
CHANCE = Column(
    "chance",
    "Chance",
    "The chance that this word is the answer.",
    lambda chance: percent(chance) if chance else "–",
    True,
)
GUESSES = Column(
    "expected_guesses",
    "Guesses",
    "The guesses still needed on average, this one included. Lower is better.",
    _hundredths,
)
WINS = Column(
    "win_chance",
    "Wins",
    "The chance of finding the answer within the tries left.",
    lambda chance: "" if isnan(chance) else percent(chance),
    True,
)
_SCORES = {
    "entropy": Column(
        "score",
        "Score",
        "What the colours will tell you, in bits (each bit halves the words left), plus the "
        "chance of winning now. Higher is better.",
        _hundredths,
        True,
    ),
    "letters": Column(
        "score", "Score", "How common the word's letters are. Higher is better.", _whole, True
    ),
}


def columns_for(strategy: str) -> tuple[Column, ...]:
    """The score comes first. For the worst-case strategies, the worst case is the score."""
    if strategy == "best":
        return (GUESSES, WINS, WORST, LEFT, CHANCE)
    score = (_SCORES[strategy],) if strategy in _SCORES else ()
    return (*score, WORST, LEFT, CHANCE)
