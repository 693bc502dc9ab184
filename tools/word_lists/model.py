"""What the sources say about a word, and how that becomes its weight and standing."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum

from .sources import Sources

LAST_STEP = 40
CORPUS = "corpus"  # The class of words that no dictionary lists.
NAME = "name"  # Some games take places and people too.
KINDRED = "kindred"  # Listed only for a sister language, or by a translator's tool.


class Standing(StrEnum):
    SECRET = "s"
    TRUSTED = "t"
    DOUBTFUL = "d"
    CORPUS_ONLY = "c"
    COARSE = "r"
    VULGAR = "v"
    SLUR = "x"


@dataclass(slots=True)
class Evidence:
    """One word's class, further traits, frequency and the base forms it can belong to."""

    word_class: str
    zipf: float = 0.0
    traits: tuple[str, ...] = ()
    lemmas: tuple[str, ...] = ()
    family_zipf: float = 0.0  # orders the rare forms of a list that has to be cut
    spelling: str = ""  # where it is more than the stored letters: Käse, col·legi


def traits_of(checks: Mapping[str, object]) -> tuple[str, ...]:
    """The names of the checks that hold."""
    return tuple(name for name, holds in checks.items() if holds)


@dataclass(frozen=True)
class Prior:
    """How likely a game is to pick a word: its class and traits times a frequency curve."""

    mid: float
    width: float
    floor: float
    classes: Mapping[str, float]
    traits: Mapping[str, float]

    def weight(self, evidence: Evidence) -> float:
        familiarity = 1 / (1 + math.exp((self.mid - evidence.zipf) / self.width))
        weight = self.classes[evidence.word_class] * (self.floor + (1 - self.floor) * familiarity)
        for trait in evidence.traits:
            weight *= self.traits.get(trait, 1.0)
        return weight


@dataclass(frozen=True)
class Recipe:
    """Everything that differs between languages."""

    language: str
    collect: Callable[[Sources], dict[str, Evidence]]
    prior: Prior
    is_trusted: Callable[[Evidence], bool]
    is_common_base_form: Callable[[Evidence], bool]
    is_everyday: Callable[[Evidence], bool]  # of the trusted words: a player knows it
    most_words: int | None = None  # of each length: the likeliest are kept


def weight_step(weight: float) -> int:
    """The step whose weight, 2 ** (-step / 2), is nearest on a log scale."""
    return min(max(round(-2 * math.log2(weight)), 0), LAST_STEP)
