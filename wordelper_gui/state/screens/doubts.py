"""The tiles of a copied game that may have been misread."""

from typing import NamedTuple

from wordelper_gui.engine.game.copied_game import CopiedGame
from wordelper_gui.engine.game.position import Tile
from wordelper_gui.storage.user.game import Game


class _Copy(NamedTuple):
    game_id: str
    copied: CopiedGame
    settled: set[Tile]


class Doubts:
    """They follow from the copy that a game is most like, so Undo need not know of them."""

    def __init__(self) -> None:
        self._copies: list[_Copy] = []
        self._chosen: Tile | None = None

    def add(self, copied: CopiedGame, game: Game) -> None:
        self._copies.insert(0, _Copy(game.id, copied, set()))
        self._chosen = None

    def on(self, game: Game) -> list[Tile]:
        copy = self._copy_of(game)
        return [tile for tile in copy.copied.doubts if tile not in copy.settled] if copy else []

    def chosen(self, game: Game) -> Tile | None:
        """The tile whose letter the next key gives."""
        return self._chosen if self._chosen and self._chosen in self.on(game) else None

    def choose(self, tile: Tile, game: Game) -> bool:
        """A first click on a doubtful letter chooses it. Any other click is for the colour."""
        copy = self._copy_of(game)
        if copy and tile in copy.copied.doubted_letters - copy.settled:
            is_first, self._chosen = self._chosen != tile, tile
            return is_first
        self.settle(game, tile)
        return False

    def settle(self, game: Game, *tiles: Tile) -> None:
        if copy := self._copy_of(game):
            copy.settled.update(tiles)
        self._chosen = None

    def _copy_of(self, game: Game) -> _Copy | None:
        def differences(copy: _Copy) -> int:
            ours, theirs = ("".join(map(str, each.rows)) for each in (game, copy.copied))
            return sum(a != b for a, b in zip(ours, theirs, strict=False))

        own = (
            c for c in self._copies if (c.game_id, len(c.copied.rows)) == (game.id, len(game.rows))
        )
        return min(own, key=differences, default=None)
