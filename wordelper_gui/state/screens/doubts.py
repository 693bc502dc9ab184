"""The tiles of a copied game that may have been misread."""

from collections.abc import Callable
from dataclasses import replace

from wordelper_gui.engine.game.position import Tile
from wordelper_gui.storage.user.game import Doubted, Game


class Doubts:
    """They are kept in the game, so they outlast a restart."""

    def __init__(self, edit: Callable[[Game], None]) -> None:
        self._edit = edit
        self._chosen: tuple[str, Tile] | None = None  # with its game's id

    def on(self, game: Game) -> list[Tile]:
        doubted = game.doubted
        return sorted(doubted.letters | doubted.colours) if doubted.rows == len(game.rows) else []

    def chosen(self, game: Game) -> Tile | None:
        """The tile whose letter the next key gives."""
        return next((tile for tile in self.on(game) if (game.id, tile) == self._chosen), None)

    def choose(self, tile: Tile, game: Game) -> bool:
        """A first click on a doubtful letter chooses it. Any other click is for the colour."""
        if tile in game.doubted.letters and tile in self.on(game):
            is_first, self._chosen = self._chosen != (game.id, tile), (game.id, tile)
            return is_first
        self.settle(game, tile)
        return False

    def settle(self, game: Game, *tiles: Tile) -> None:
        self._chosen = None
        if set(tiles) & set(self.on(game)):
            old = game.doubted
            left = Doubted(old.rows, old.letters.difference(tiles), old.colours.difference(tiles))
            self._edit(replace(game, doubted=left))
