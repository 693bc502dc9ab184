"""The rules of a game."""

from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from wordelper_gui.engine.game.clue_rule import ClueRule, Colours
from wordelper_gui.engine.game.count_rule import WORD500
from wordelper_gui.engine.game.demands import Demand, Fits
from wordelper_gui.engine.game.letter_rules import LENIENT, LETTER_RULES, STANDARD
from wordelper_gui.engine.game.lying_rule import FIBBLE
from wordelper_gui.engine.game.tile_rules import TILE_RULES

CLUE_RULES: dict[str, ClueRule] = {
    rule.name: rule for rule in (*LETTER_RULES, WORD500, FIBBLE, *TILE_RULES)
}
COLOURINGS = (STANDARD, LENIENT)  # any game may have these; the others belong to their own


class Mode(StrEnum):
    NORMAL = "normal"
    HARD = "hard"
    STRICT = "strict"


class Twist(StrEnum):
    NONE = "none"
    FIRST_LETTER = "first-letter"  # it is given, and every guess starts with it
    SEQUENCE = "sequence"  # a board is hidden until the one before it is solved
    ADVERSARY = "adversary"  # no word is chosen, and there is no limit of tries


@dataclass(frozen=True)
class Rules:
    tries: int = 6
    clue_rule: ClueRule = STANDARD
    mode: Mode = Mode.NORMAL
    boards: int = 1
    twist: Twist = Twist.NONE

    def tries_after(self, rows: int) -> int:
        return self.tries if self.twist == Twist.ADVERSARY else self.tries - rows

    @property
    def given_rows(self) -> int:
        """A game that lies plays the first word itself."""
        return int(self.clue_rule.lies)

    @property
    def has_openers(self) -> bool:
        """Whether a player can start every game with the same word."""
        return not self.given_rows and self.twist != Twist.FIRST_LETTER


@lru_cache(maxsize=8192)
def demands_after(guess: str, colours: Colours, rules: Rules) -> tuple[Demand, ...]:
    """What one coloured guess asks of every later one."""
    if rules.mode == Mode.HARD:
        return rules.clue_rule.hard_demands(guess, colours)
    return (Fits(guess, colours, rules.clue_rule),) if rules.mode == Mode.STRICT else ()
