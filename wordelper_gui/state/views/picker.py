"""The games and the modes, a click away."""

from typing import NamedTuple

from wordelper_gui.engine.game.rules import Mode
from wordelper_gui.state.action import Action
from wordelper_gui.state.actions import Actions, action
from wordelper_gui.state.session import Session
from wordelper_gui.state.views.parts import Button, Look
from wordelper_gui.storage.settings.spec import Values
from wordelper_gui.storage.shipped.catalogue import Catalogue
from wordelper_gui.wording import board as say
from wordelper_gui.wording.foreign import in_our_words

MOST_RECENT = 4

_MODES = {Mode.NORMAL: say.NORMAL_MODE, Mode.HARD: say.HARD_MODE, Mode.STRICT: say.STRICT_MODE}


class PicksView(NamedTuple):
    heading: str
    buttons: list[Button]


class GamesView(NamedTuple):
    groups: list[PicksView]


class _Pick(NamedTuple):
    label: str
    action: Action
    heading: str


def games_view(session: Session) -> GamesView:
    catalogue, values = session.configuration.catalogue, session.configuration.choices.values
    picks, current = _picks(catalogue), _id_of(catalogue, values)

    def look(is_current: bool) -> Look:
        return Look.PRIMARY if is_current else Look.PLAIN

    groups: dict[str, list[Button]] = {}
    # The current game alone is no history.
    if played := [id for id in _played(session) if id in picks and id != current]:
        groups[say.RECENT()] = [
            Button(f"recent {id}", picks[id].label, picks[id].action, look=look(id == current))
            for id in [current, *played][:MOST_RECENT]
            if id in picks
        ]
    modes = [
        Button(
            f"switch to {mode}",
            title(),
            action(Actions.change, "mode", mode.value),
            look=look(mode == values["mode"]),
        )
        for mode, title in _MODES.items()
    ]
    if "mode" not in session.configuration.limits:
        groups[say.MODES()] = modes
    for id, pick in picks.items():
        button = Button(f"switch to {id}", pick.label, pick.action, look=look(id == current))
        groups.setdefault(pick.heading, []).append(button)
    return GamesView([PicksView(*group) for group in groups.items()])


def _picks(catalogue: Catalogue) -> dict[str, _Pick]:
    """Every real game, then every language that has none."""
    picks, others = {}, dict(catalogue.languages)
    for code, game in catalogue.games.items():
        language = catalogue.languages[game.settings["language"]]
        heading = in_our_words(language.name)
        picks[code] = _Pick(game.name, action(Actions.change, "game", code), heading)
        others.pop(language.code, None)
    for language in sorted(others.values(), key=lambda language: language.name):
        choose = action(Actions.choose_language, language.code)
        picks[f"language {language.code}"] = _Pick(language.name, choose, say.MORE_LANGUAGES())
    return picks


def _id_of(catalogue: Catalogue, values: Values) -> str:
    real = catalogue.real_game(values)
    return real.code if real else f"language {values['language']}"


def _played(session: Session) -> list[str]:
    """Latest first."""
    catalogue, games = session.configuration.catalogue, session.games.value.games.values()
    specs = dict.fromkeys(game.spec for game in reversed(games) if game.rows)
    known = (spec for spec in specs if spec.game in ("", *catalogue.games))
    return list(dict.fromkeys(_id_of(catalogue, spec.values) for spec in known))
