"""Brings one language's files up to date."""

import gc
from pathlib import Path

from . import catalan, common, english, finnish, spanish, storage
from .build import build_files
from .described import PROJECT, described
from .licences import licence_files
from .sources import Sources

OWN_RECIPES = {"english": english, "spanish": spanish, "catalan": catalan, "finnish": finnish}


def rebuild(code: str, cache: Path, check: bool) -> list[Path]:
    """The files that were not current."""
    gc.disable()  # Millions of long-lived objects and few cycles: collecting only costs time.
    language = described(code)
    sources = Sources(cache, language.sources)
    if own := language.recipe.get("own"):
        files = build_files(OWN_RECIPES[own].RECIPE, sources)
    else:
        files = build_files(common.recipe_for(language), sources)
        for name, text in licence_files(language, sources).items():
            files[Path("dictionaries", code, name)] = text
    changed = [path for path in files if not storage.is_current(PROJECT / path, files[path])]
    for path in () if check else changed:
        storage.write(PROJECT / path, files[path])
    return changed
