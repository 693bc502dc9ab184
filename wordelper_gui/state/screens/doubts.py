"""The tiles of a copied game that may have been misread."""

from wordelper_gui.engine.game.copied_game import CopiedGame
from wordelper_gui.engine.game.position import Tile
from wordelper_gui.storage.user.game import Game


class Doubts:
    """Each lasts while its tile stays as it was read, so Undo and Redo need not know of them."""

    def __init__(self, copied: CopiedGame | None = None, game_id: str = "") -> None:
        self._copied, self._game_id = copied, game_id
        self._settled: set[Tile] = set()
        self._chosen: Tile | None = None

    def on(self, game: Game) -> list[Tile]:
        copied = self._copied
        if not copied or game.id != self._game_id or len(game.rows) != len(copied.rows):
            return []
        return [
            tile
            for tile in copied.doubts
            if tile not in self._settled
            and game.rows[tile.row].guess[tile.place] == copied.rows[tile.row].guess[tile.place]
        ]

    def chosen(self, game: Game) -> Tile | None:
        """The tile whose letter the next key gives."""
        return self._chosen if self._chosen in self.on(game) else None

    def choose(self, tile: Tile, game: Game) -> bool:
        """A first click on a doubtful letter chooses it. Any other click is for the colour."""
        is_letter = self._copied is not None and tile in self._copied.doubted_letters
        if is_letter and tile in self.on(game):
            is_first, self._chosen = self._chosen != tile, tile
            return is_first
        self.settle(tile)
        return False

    def settle(self, *tiles: Tile) -> None:
        self._settled.update(tiles)
        self._chosen = None
