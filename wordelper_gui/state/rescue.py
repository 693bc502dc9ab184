"""Ways out of a dead end, in words that the window and the terminal share."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from wordelper_gui.engine.analysis.repair import Repair, other_clue_rule, repairs_for
from wordelper_gui.engine.analysis.spelling import Knowledge, spellings
from wordelper_gui.engine.game.letter_rules import LetterRule
from wordelper_gui.engine.game.position import Position
from wordelper_gui.state.columns import capitals
from wordelper_gui.wording.sentence import counted

MOST_SPELLINGS = 10
NOT_LISTED = "Word-like spellings that fit, not in the dictionary:"


@dataclass(frozen=True)
class Unlisted:
    """A board that no listed word fits."""

    board: int
    knowledge: Knowledge
    spellings: list[str]


@dataclass(frozen=True)
class Rescue:
    position: Position
    repairs: list[Repair] = field(default_factory=list)
    colouring: str | None = None
    unlisted: list[Unlisted] = field(default_factory=list)

    @classmethod
    def of(cls, position: Position) -> "Rescue":
        lexicon, colouring = position.lexicon, position.rules.clue_rule
        unlisted = [
            Unlisted(
                number,
                Knowledge.of(board.clues, colouring),
                spellings(lexicon, board.clues, colouring, MOST_SPELLINGS),
            )
            for number, board in enumerate(position.boards)
            if isinstance(colouring, LetterRule)
            and board.clues
            and not board.solved
            and not len(board.candidates)
        ]
        return cls(
            position,
            repairs_for(position),
            getattr(other_clue_rule(position), "name", None),
            unlisted,
        )

    @property
    def lead(self) -> str:
        if not self.repairs:
            stuck = self.position.stuck and not self.colouring
            return "No single change brings a word back, so several tiles may be wrong." * stuck
        return (
            "One change would bring words back:"
            if self.position.stuck
            else "Only unlikely words fit. Is one tile wrong?"
        )

    def repair_text(self, repair: Repair) -> str:
        change = self.position.rules.clue_rule.colour_names[repair.colour]()
        if repair.letter:
            change = f"{capitals(repair.letter)} ({capitals(repair.mended.guess)})"
        tile = f"ow {repair.row + 1}, tile {repair.place + 1}"
        where = (
            f"Board {repair.board + 1}, r{tile}" if self.position.rules.boards > 1 else f"R{tile}"
        )
        return f"{where} may be {change}: {counted(repair.candidates, 'word')}"

    @property
    def colouring_text(self) -> str:
        return f"With {self.colouring} colouring, these rows would fit." if self.colouring else ""

    def knowledge_text(self, unlisted: Unlisted) -> str:
        known = unlisted.knowledge
        where = f" on board {unlisted.board + 1}" if self.position.rules.boards > 1 else ""
        facts = {
            f"Known{where}": known.pattern(self.position.lexicon.length),
            "Needed": "".join(known.needed),
            "Ruled out": "".join(known.ruled_out),
        }
        return "\n".join(
            f"{name}: {' '.join(capitals(text))}" for name, text in facts.items() if text
        )


def rescue_for(position: Position) -> Iterator[Rescue]:
    yield Rescue.of(position)
