"""Format 1 of games.json kept each game under a key that held part of its settings."""

import re
from collections.abc import Iterator

from wordelper_gui.storage.settings.resolve import resolve
from wordelper_gui.storage.settings.spec import GameSpec, ListIds
from wordelper_gui.storage.shipped.catalogue import Catalogue
from wordelper_gui.storage.user.game import Game
from wordelper_gui.storage.user.saved_games import SavedGames
from wordelper_gui.storage.user.screen import Screen

_KEY = re.compile(
    r"(?:helper|play) (?:(?P<game>\S+) )??(?P<language>\S+) (?P<length>\d+) (?P<accents>fold|keep) "
    r"(?P<boards>\d)(?: (?P<tries>\d+) (?P<colouring>standard|lenient))?(?: left)?"
)


def waiting_for(saved: SavedGames, screen: Screen, spec: GameSpec, answers_name: str) -> list[Game]:
    """The games that these settings would have resumed, the latest first."""
    rules = spec.rules
    parts = [screen.lower(), spec.game, spec.language, spec.length, spec.accents, rules.boards]
    parts += [rules.tries, rules.clue_rule.name] if screen == Screen.PLAY else []
    key = " ".join(str(part) for part in [*parts, answers_name] if part)
    games = (saved.with_spec(each, screen, spec) for each in (key, f"{key} left"))
    return [game for game in games if game]


def all_waiting(saved: SavedGames, screen: Screen, catalogue: Catalogue) -> Iterator[Game]:
    """Each with the usual values for what its key leaves out."""
    for key in saved.without_spec:
        if key.startswith(screen.lower()) and (found := _KEY.fullmatch(key)):
            written = {name: value for name, value in found.groupdict().items() if value}
            values, _, problems = resolve(catalogue, written, {})
            if not problems and (
                game := saved.with_spec(key, screen, GameSpec.of(values, ListIds()))
            ):
                yield game
