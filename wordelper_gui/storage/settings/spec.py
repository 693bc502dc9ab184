"""The two kinds of setting: those that belong to a game, and those that belong to the player."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, NamedTuple

from wordelper_gui.engine.game.rules import CLUE_RULES, Mode, Rules, Twist
from wordelper_gui.engine.strategies import STRATEGIES, Strategy

Values = Mapping[str, Any]  # settings by name, as the file and the flags spell them

SPEC_NAMES = (
    "game",
    "language",
    "length",
    "accents",
    "tries",
    "colouring",
    "mode",
    "boards",
    "twist",
)


class ListIds(NamedTuple):
    """The lists given for one run: by content, never by file name."""

    answers: str = ""
    guesses: str = ""


@dataclass(frozen=True)
class GameSpec:
    """All that makes two games the same game. It is saved with each one."""

    game: str  # only a real game with rules of its own is named
    language: str
    length: int
    accents: str
    rules: Rules
    lists: ListIds

    @classmethod
    def of(cls, values: Values, lists: ListIds) -> "GameSpec":
        rule, mode = CLUE_RULES[values["colouring"]], Mode(values["mode"])
        rules = Rules(values["tries"], rule, mode, values["boards"], Twist(values["twist"]))
        words = values["game"], values["language"], values["length"], values["accents"]
        return cls(*words, rules, lists)

    @property
    def values(self) -> dict[str, Any]:
        return {
            "game": self.game,
            "language": self.language,
            "length": self.length,
            "accents": self.accents,
            "tries": self.rules.tries,
            "colouring": self.rules.clue_rule.name,
            "mode": self.rules.mode.value,
            "boards": self.rules.boards,
            "twist": self.rules.twist.value,
        }

    def takes_rows_of(self, other: "GameSpec") -> bool:
        """Whether only the tries, the mode or the meaning of the same colours differ."""
        ours, theirs = self.rules, other.rules
        return replace(self, rules=theirs) == other and ours.boards == theirs.boards


class Vocabulary(StrEnum):
    """Which words may be suggested. It never limits the candidates."""

    AUTOMATIC = "auto"  # everyday, unless the user gives the accepted words
    EVERYDAY = "everyday"
    ALL = "all"


class Preferences(NamedTuple):
    strategy: Strategy
    vocabulary: str
    all_columns: bool
    list_size: int
    gentle: bool
    theme: str
    high_contrast: bool
    text_size: int
    motion: bool
    compact: bool
    on_top: bool

    @classmethod
    def of(cls, values: Values) -> "Preferences":
        typed = {**values, "strategy": STRATEGIES[values["strategy"]]}
        return cls(*(typed[name] for name in cls._fields))
