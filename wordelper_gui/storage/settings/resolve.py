"""Defaults, the file and flags, as one set of values. All of it is pure."""

from collections.abc import Callable
from typing import Any, NamedTuple

from wordelper_gui.engine.errors import InputError
from wordelper_gui.engine.game.rules import Mode
from wordelper_gui.storage.settings.definitions import TRIES, checked
from wordelper_gui.storage.settings.spec import Values
from wordelper_gui.storage.shipped.catalogue import Catalogue
from wordelper_gui.wording import settings as say

_GO_WITH_THEIR_GAME = ("tries", "colouring", "strategy")


class Resolved(NamedTuple):
    saved: Values  # the defaults and the file
    values: Values  # with the flags on top
    problems: list[str]  # with the file


def resolve(catalogue: Catalogue, written: Values, flags: Values, path: str = "") -> Resolved:
    """`written` is the file, whatever it holds; the flags have been checked."""
    good, problems = {}, []
    for name, value in written.items():
        try:
            good[name] = checked(catalogue, name, value)
        except InputError as error:
            problems.append(say.IGNORED(path=path, problem=error))
    game = catalogue.games.get(good.get("game", ""))
    if game and not catalogue.suits(game, _with(catalogue, catalogue.defaults, good)):
        good |= game.settings
        problems.append(say.GAME_OVERRIDES(path=path, game=game.code))
    saved = _with(catalogue, catalogue.defaults, good)
    # Of the flags, only a game's name brings that game's mode: the others override no more
    # than they say.
    lay_over = changed if flags.get("game") else _with
    return Resolved(saved, lay_over(catalogue, saved, flags), problems)


def changed(catalogue: Catalogue, before: Values, asked: Values) -> Values:
    """The values after the player has chosen these. Each game keeps its own mode."""
    after = _with(catalogue, before, asked)
    left, entered = game_code(catalogue, before), game_code(catalogue, after)
    if left != entered:
        modes = with_mode(before["modes"], left, before["mode"])
        own = modes.pop(entered, Mode.NORMAL.value)
        after |= {"mode": asked.get("mode", own), "modes": modes}
    return after


def usual_game(catalogue: Catalogue, language: str) -> Values:
    """The default settings, in this language."""
    code = checked(catalogue, "language", language)
    names = ("length", "tries", "boards", "colouring", "accents")
    usual = {name: catalogue.defaults[name] for name in names}
    if usual["length"] not in (lengths := catalogue.languages[code].lengths):
        usual["length"] = lengths[0]
    return {**usual, "language": code}


def game_code(catalogue: Catalogue, values: Values) -> str:
    """What a game's mode, past answers and openers are kept under."""
    alike = catalogue.games_like(values)
    return alike[0].code if alike else f"{values['language']}-{values['boards']}"


def with_mode(modes: Values, owner: str, mode: str) -> dict[str, str]:
    return {game: m for game, m in {**modes, owner: mode}.items() if m != Mode.NORMAL}


def pinned(given: Values, target: Values, outcome: Callable[[Values], Values]) -> Values:
    """What to give, at least this, so that nothing which it implies differs from the target."""
    given = dict(given)
    while True:
        got = outcome(given)
        astray = {name: target[name] for name in target.keys() - given if got[name] != target[name]}
        if not astray:
            return given
        given |= astray


def _with(catalogue: Catalogue, before: Values, asked: Values) -> dict[str, Any]:
    """These values, with all that follows from them."""
    implied: dict[str, Any] = {}
    if game := catalogue.games.get(asked.get("game", "")):
        implied |= game.settings
    elif asked.get("boards", before["boards"]) != before["boards"]:
        tries = before["tries"] + asked["boards"] - before["boards"]
        implied["tries"] = min(max(tries, TRIES.span[0]), TRIES.span[-1])
    if "language" in asked:
        lengths = catalogue.languages[asked["language"]].lengths
        if before["length"] not in lengths:
            implied.setdefault("length", lengths[0])
    after = {**before, **implied, **asked}
    # Only a game with rules of its own is kept by name, and only while the settings suit it.
    named = catalogue.games.get(after["game"])
    if named and not (named.has_own_rules and catalogue.suits(named, after)):
        after["game"] = ""
    if before["game"] and after["game"] != before["game"]:
        left = catalogue.games[before["game"]].settings
        for name in _GO_WITH_THEIR_GAME:
            if left.get(name) == before[name] and name not in {**implied, **asked}:
                after[name] = catalogue.defaults[name]
    return after
