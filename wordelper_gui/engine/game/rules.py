"""The rules of a game."""

from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from wordelper_gui.engine.game.clue_rule import ClueRule, Colours
from wordelper_gui.engine.game.demands import Demand, Fits
from wordelper_gui.engine.game.letter_rules import LENIENT, STANDARD

CLUE_RULES: dict[str, ClueRule] = {rule.name: rule for rule in (STANDARD, LENIENT)}


class Mode(StrEnum):
    NORMAL = "normal"
    HARD = "hard"
    STRICT = "strict"


@dataclass(frozen=True)
class Rules:
    tries: int = 6
    clue_rule: ClueRule = STANDARD
    mode: Mode = Mode.NORMAL
    boards: int = 1


@lru_cache(maxsize=8192)
def demands_after(guess: str, colours: Colours, rules: Rules) -> tuple[Demand, ...]:
    """What one coloured guess asks of every later one."""
    if rules.mode == Mode.HARD:
        return rules.clue_rule.hard_demands(guess, colours)
    return (Fits(guess, colours, rules.clue_rule),) if rules.mode == Mode.STRICT else ()
