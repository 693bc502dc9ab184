"""Real games are data: the settings that each one sets, and any rules of its own."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from wordelper_gui.storage.paths import shipped


@dataclass(frozen=True, eq=False)
class Game:
    code: str
    name: str
    order: int
    settings: Mapping[str, object]
    restart_key: str = ""
    answers_need: str = ""
    dictionary_answers: bool = False

    @property
    def has_own_rules(self) -> bool:
        """Whether it is more than its settings, and so has to be chosen by name."""
        return bool(self.restart_key or self.answers_need or self.dictionary_answers)


@cache
def games() -> dict[str, Game]:
    paths = shipped("settings", "games").glob("*.toml")
    found = [Game(path.stem, **tomllib.loads(path.read_text("utf-8"))) for path in paths]
    return {game.code: game for game in sorted(found, key=lambda game: game.order)}
