"""Where the next typed digit goes."""

from wordelper_gui.engine.game.position import Tile


class ColourCursor:
    """It runs along the tiles of the word being typed, across the open boards."""

    def __init__(self) -> None:
        self._at = 0
        self._typed: list[int] = []
        self._has_arrived = False  # a separator has followed the last digit

    def tile(self, tiles: list[Tile]) -> Tile | None:
        return tiles[self._at] if self._at < len(tiles) else None

    def has_coloured(self, tiles: list[Tile]) -> list[Tile]:
        return [tiles[at] for at in self._typed if at < len(tiles)]

    def advance(self) -> None:
        self._typed.append(self._at)
        self._at, self._has_arrived = self._at + 1, False

    def go_back(self, tiles: list[Tile]) -> Tile | None:
        """To the tile of the last digit typed."""
        self._typed = [at for at in self._typed if at < len(tiles)]
        self._at = self._typed.pop() if self._typed else -1
        if self._at < 0:
            self._at = 0
            return None
        return tiles[self._at]

    def go_to(self, board: int, tiles: list[Tile]) -> None:
        self._at = next((at for at, tile in enumerate(tiles) if tile.board == board), self._at)

    def skip(self, tiles: list[Tile]) -> None:
        """To the next board, unless the digits just typed have led there."""
        here = self.tile(tiles)
        if (
            here
            and here.place == 0
            and self._typed[-1:] == [self._at - 1]
            and not self._has_arrived
        ):
            self._has_arrived = True
        elif here:
            self._at = next((at for at, tile in enumerate(tiles) if tile.board > here.board), 0)

    def keep(self, count: int) -> None:
        """The word has changed after so many letters."""
        self._typed = [at for at in self._typed if at < count]
        self._at = min(self._at, count) if self._typed else 0
