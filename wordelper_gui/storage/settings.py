"""The settings, and the values that each may take."""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, replace
from functools import cache
from typing import Any, get_args

from wordelper_gui.engine.advice import STRATEGIES
from wordelper_gui.engine.alphabet import LENGTHS
from wordelper_gui.engine.feedback import Colouring
from wordelper_gui.engine.messages import InputError, quoted
from wordelper_gui.engine.rules import Mode, Rules
from wordelper_gui.storage.languages import languages
from wordelper_gui.storage.paths import shipped


@dataclass(frozen=True)
class Settings:
    language: str
    length: int
    tries: int
    colouring: Colouring
    accents: str
    boards: int
    mode: Mode
    strategy: str
    list_size: int
    theme: str
    high_contrast: bool
    text_size: int

    @property
    def rules(self) -> Rules:
        return Rules(self.tries, self.colouring, self.mode, self.boards)

    def changed(self, changes: Mapping[str, object]) -> "Settings":
        return replace(self, **{name: checked(name, value) for name, value in changes.items()})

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
    return {
        "colouring": get_args(Colouring),
        "accents": ("fold", "keep"),
        "mode": get_args(Mode),
        "strategy": STRATEGIES,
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
