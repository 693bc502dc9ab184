"""What a language's file in settings/languages says of its letters, sources and recipe."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from wordelper_gui.storage.shipped.language import Language

from .sources import Source

PROJECT = Path(__file__).resolve().parents[2]
FOLDER = PROJECT / "settings" / "languages"
CODES = sorted(path.stem for path in FOLDER.glob("*.toml"))


@dataclass(frozen=True)
class Described:
    language: Language  # as the program reads it
    sources: list[Source]
    recipe: dict[str, Any]


@cache
def described(code: str) -> Described:
    content = tomllib.loads((FOLDER / f"{code}.toml").read_text("utf-8"))
    sources = [Source(**each) for each in content["sources"]]
    return Described(Language.described(code, content, {}), sources, content["recipe"])
