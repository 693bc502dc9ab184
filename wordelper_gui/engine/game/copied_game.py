"""Rows that came from a picture or a text, all at once."""

from typing import NamedTuple

from wordelper_gui.engine.game.position import Row, Tile


class CopiedGame(NamedTuple):
    rows: tuple[Row, ...]
    typed: str = ""  # a word that was not yet submitted
    doubted_letters: frozenset[Tile] = frozenset()
    doubted_colours: frozenset[Tile] = frozenset()

    @property
    def length(self) -> int:
        return len(self.rows[0].guess)

    @property
    def boards(self) -> int:
        return len(self.rows[0].colours)

    @property
    def doubts(self) -> list[Tile]:
        return sorted(self.doubted_letters | self.doubted_colours)
