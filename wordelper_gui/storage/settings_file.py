"""The user's settings file: commented TOML that they may also edit by hand."""

import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from wordelper_gui.engine.errors import InputError
from wordelper_gui.storage.files import keep_aside, named, read_text, stamp_of, write_text
from wordelper_gui.storage.games import games
from wordelper_gui.storage.paths import stored
from wordelper_gui.storage.settings import Settings, checked, defaults, defaults_text
from wordelper_gui.wording.sentence import quoted

FORMAT = 1


class BrokenSettingsError(InputError):
    """The file can't be understood, so it is left alone."""


def settings_path() -> Path:
    return stored("settings.toml")


def settings_stamp() -> int:
    return stamp_of(settings_path())


def load_settings() -> tuple[Settings, list[InputError]]:
    """The defaults with the user's valid values on top, and what was wrong with the rest."""
    try:
        _, values = _read()
    except BrokenSettingsError as error:
        return defaults(), [error]
    good, problems = {}, []
    for key, value in values.items():
        name = key.strip().lower().replace("-", "_")
        try:
            if name != "format":
                good[name] = checked(name, value)
        except InputError as error:
            problems.append(InputError(f"In {named(settings_path())}, {error} It is ignored."))
    game = games().get(good.get("game", ""))
    if game and not defaults().changed(good).suits(game):
        good |= game.settings
        conflict = f'game = "{game.code}" overrides the language and rules; game = "" would not.'
        problems.append(InputError(f"In {named(settings_path())}, {conflict}"))
    return defaults().changed(good), problems


def save_settings(changes: Mapping[str, object]) -> None:
    """Write these values only, keeping the file's comments and its other values."""
    import tomlkit

    text, _ = _read()
    document = tomlkit.parse(text or defaults_text())
    for name, value in {"format": FORMAT, **changes}.items():
        document[name] = value
    write_text(settings_path(), tomlkit.dumps(document))


def set_broken_settings_aside() -> Path:
    return keep_aside(settings_path())


def _read() -> tuple[str, dict[str, Any]]:
    path = settings_path()
    if not settings_stamp():
        return "", {}
    try:
        # Word processors curl quotes.
        text = read_text(path).replace("“", '"').replace("”", '"').replace("\xa0", " ")
        values = tomllib.loads(text)
        if str(values.get("format", FORMAT)).strip() != str(FORMAT):
            raise InputError(f"its format, {quoted(values['format'])}, is from a newer Wordelper")
    except (ValueError, RecursionError) as error:
        raise BrokenSettingsError(
            f"The settings file {named(path)} can't be used: {str(error).rstrip('.')}. It is left "
            "as it is, and no setting is read or saved until you mend or remove it."
        ) from None
    return text, values
