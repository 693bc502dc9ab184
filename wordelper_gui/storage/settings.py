"""The settings, and the values that each may take."""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, replace
from functools import cache
from typing import Any

from wordelper_gui.engine.errors import InputError
from wordelper_gui.engine.game.rules import CLUE_RULES, Mode, Rules
from wordelper_gui.engine.strategies import STRATEGIES
from wordelper_gui.engine.words.alphabet import LENGTHS
from wordelper_gui.storage.games import Game, games
from wordelper_gui.storage.languages import languages, shipped_languages
from wordelper_gui.storage.paths import shipped
from wordelper_gui.wording.sentence import quoted


@dataclass(frozen=True)
class Settings:
    game: str
    language: str
    length: int
    tries: int
    colouring: str
    accents: str
    boards: int
    mode: str
    strategy: str
    list_size: int
    gentle: bool
    theme: str
    high_contrast: bool
    text_size: int
    motion: bool
    compact: bool
    on_top: bool

    @property
    def rules(self) -> Rules:
        return Rules(self.tries, CLUE_RULES[self.colouring], Mode(self.mode), self.boards)

    @property
    def real_game(self) -> Game | None:
        """The game chosen by name, or else the one that these settings amount to."""
        plain = (game for game in games().values() if not game.has_own_rules)
        alike = (g for g in plain if self.suits(g) and g.settings["colouring"] == self.colouring)
        return games()[self.game] if self.game else next(alike, None)

    @property
    def label(self) -> str:
        """What statistics are filed under."""
        game = self.real_game
        return (
            game.code if game else f"{self.language} {self.colouring} {self.accents} {self.boards}"
        )

    def suits(self, game: Game) -> bool:
        names = ["language", "boards"]
        names += ["accents"] if shipped_languages()[str(game.settings["language"])].accents else []
        return all(game.settings[name] == getattr(self, name) for name in names)

    def consequences(self, changes: Mapping[str, object]) -> dict[str, Any]:
        """These changes, checked, with all that follows from them."""
        asked = {name: checked(name, value) for name, value in changes.items()}
        implied: dict[str, Any] = {}
        if game := games().get(asked.get("game", "")):
            implied |= game.settings
        elif "boards" in asked and asked["boards"] != self.boards:
            tries = self.tries + asked["boards"] - self.boards
            implied["tries"] = min(max(tries, RANGES["tries"][0]), RANGES["tries"][-1])
        if "language" in asked and self.length not in (
            lengths := languages()[asked["language"]].lengths
        ):
            implied.setdefault("length", lengths[0])
        values = implied | asked
        # Only a game with rules of its own is kept by name, and only while the settings suit it.
        after = replace(self, **values)
        if after.game and not (
            games()[after.game].has_own_rules and after.suits(games()[after.game])
        ):
            values["game"] = ""
        if self.game and values.get("game", self.game) != self.game:
            left = games()[self.game].settings
            own = [n for n in ("tries", "colouring", "strategy") if left.get(n) == getattr(self, n)]
            values = defaults().pick(own) | values
        return values

    def changed(self, changes: Mapping[str, object]) -> "Settings":
        return replace(self, **self.consequences(changes))

    def pick(self, names: Sequence[str]) -> dict[str, Any]:
        return {name: getattr(self, name) for name in names}


NAMES = tuple(field.name for field in fields(Settings))
RANGES = {
    "length": LENGTHS,
    "tries": range(1, 31),
    "boards": range(1, 9),
    "list_size": range(10, 5001),
    "text_size": range(70, 201),
}
_SWITCH = {"true": True, "yes": True, "on": True, "1": True}
_SWITCH |= {"false": False, "no": False, "off": False, "0": False}


def choices(name: str) -> Sequence[str]:
    if name == "language":
        return list(languages())
    if name == "game":
        return ["", *games()]
    return {
        "colouring": list(CLUE_RULES),
        "accents": ("fold", "keep"),
        "mode": [mode.value for mode in Mode],
        "strategy": list(STRATEGIES),
        "theme": ("dark", "light"),
    }[name]


def checked(name: str, value: object) -> Any:
    """The value in its proper type, forgiving case, spaces and quotes round numbers."""
    if name not in NAMES:
        raise InputError(f"{quoted(name)} is not a setting.")
    text = str(value).strip().lower()
    if name in RANGES:
        span, digits = RANGES[name], text.removesuffix("%").removesuffix(".0")
        if digits.isdecimal() and len(digits) < 9 and int(digits) in span:
            return int(digits)
        wanted = f"a whole number from {span[0]} to {span[-1]}"
    elif isinstance(getattr(defaults(), name), bool):
        if text in _SWITCH:
            return _SWITCH[text]
        wanted = "true or false"
    elif text in choices(name):
        return text
    else:
        wanted = "one of " + ", ".join(filter(None, choices(name)))
    raise InputError(f"{name} must be {wanted}, not {quoted(value)}.")


def defaults_text() -> str:
    return shipped("settings", "defaults.toml").read_text("utf-8")


@cache
def defaults() -> Settings:
    values = tomllib.loads(defaults_text())
    return Settings(**{name: values[name] for name in NAMES})
