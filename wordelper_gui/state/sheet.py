"""What is written on the board: the rows entered, and the one being typed."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from wordelper_gui.engine.game.clue_rule import Colours
from wordelper_gui.engine.game.letter_rules import GREY
from wordelper_gui.engine.game.position import Row
from wordelper_gui.storage.settings import Settings

# A board can't outlive a change to its shape. Undoing that change brings its whole setup back.
SHAPE = ("game", "language", "length", "accents", "boards")
SETUP = (*SHAPE, "tries", "colouring")


class Tile(NamedTuple):
    board: int
    row: int
    place: int


@dataclass(frozen=True)
class Sheet:
    settings: Settings
    rows: tuple[Row, ...] = ()
    word: str = ""
    colours: tuple[Colours | None, ...] = ()  # of the word being typed; () until one is set
    digits: int = 0  # colours typed so far, counted across the open boards

    def suits(self, settings: Settings) -> bool:
        return self.settings.pick(SHAPE) == settings.pick(SHAPE)

    @property
    def is_blank(self) -> bool:
        return not self.rows and not self.word

    def row(self, index: int) -> Row:
        """An entered row or, one past them, the row being typed."""
        if index < len(self.rows):
            return self.rows[index]
        return Row(self.word, self.colours or (None,) * self.settings.boards)

    def colours_at(self, board: int, row: int) -> Colours:
        return self.row(row).colours[board] or GREY * self.settings.length

    def with_row(self, index: int, row: Row) -> "Sheet":
        if index == len(self.rows):
            return replace(self, word=row.guess, colours=row.colours)
        return replace(self, rows=(*self.rows[:index], row, *self.rows[index + 1 :]))

    def with_colours(self, board: int, index: int, colours: Colours) -> "Sheet":
        return self.with_row(index, self.row(index).with_colours(board, colours))

    def with_colour(self, tile: Tile, colour: str) -> "Sheet":
        old = self.colours_at(tile.board, tile.row)
        new = old[: tile.place] + colour + old[tile.place + 1 :]
        return self.with_colours(tile.board, tile.row, new)

    def with_word(self, word: str) -> "Sheet":
        """Typing a word; tiles that it shares with the old one keep their colours."""
        pairs = enumerate(zip(word, self.word, strict=False))
        kept = next((at for at, (new, old) in pairs if new != old), min(len(word), len(self.word)))
        colours = tuple(c and c[:kept].ljust(len(c), GREY) for c in self.colours) if kept else ()
        return replace(self, word=word, colours=colours, digits=min(self.digits, kept))

    def with_entered(self, row: Row) -> "Sheet":
        return replace(self.with_word(""), rows=(*self.rows, row))
