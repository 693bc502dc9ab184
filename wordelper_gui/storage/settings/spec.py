"""The two kinds of setting: those that belong to a game, and those that belong to the player."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, NamedTuple

from wordelper_gui.engine.games.kind import Kind
from wordelper_gui.engine.rules.letter_rules import STANDARD
from wordelper_gui.engine.rules.position import Mode, Rules
from wordelper_gui.engine.strategies import STRATEGIES, Strategy

Values = Mapping[str, Any]  # settings by name, as the file and the flags spell them

SPEC_NAMES = ("game", "language", "length", "accents", "tries", "colouring", "mode", "boards")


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
    def of(cls, values: Values, kind: Kind, lists: ListIds) -> "GameSpec":
        """The colouring counts only where the kind of game leaves a choice."""
        own, *others = kind.colourings
        rule = {each.name: each for each in kind.colourings}[values["colouring"]] if others else own
        rules = Rules(values["tries"], rule, Mode(values["mode"]), values["boards"], kind)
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
            "colouring": (
                self.rules.clue_rule if self.rules.kind.colourings[1:] else STANDARD
            ).name,
            "mode": self.rules.mode.value,
            "boards": self.rules.boards,
        }

    def in_mode(self, mode: Mode) -> "GameSpec":
        return replace(self, rules=replace(self.rules, mode=mode))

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
