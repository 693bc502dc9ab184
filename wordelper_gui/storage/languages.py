"""The shipped languages and the user's own."""

import tomllib
from functools import cache

from wordelper_gui.storage.collection import shelves
from wordelper_gui.storage.language import Language
from wordelper_gui.storage.paths import shipped


@cache
def shipped_languages() -> dict[str, Language]:
    languages = {}
    for path in sorted(shipped("settings", "languages").glob("*.toml")):
        shares = tomllib.loads(shipped("frequencies", path.stem, "letters.toml").read_text("utf-8"))
        described = tomllib.loads(path.read_text("utf-8"))
        languages[path.stem] = Language(path.stem, frequencies=shares["letters"], **described)
    return languages


def languages() -> dict[str, Language]:
    own = {code: shelf.language for code, shelf in shelves().items() if shelf.language}
    return {**shipped_languages(), **own}
