"""First suggestions: shipped ones, and a cache of those searched on this computer."""

import json
from contextlib import suppress
from functools import cache
from typing import Any

from wordelper_gui.engine.errors import InputError
from wordelper_gui.engine.search.book import Page
from wordelper_gui.engine.words.lexicon import Lexicon
from wordelper_gui.storage.files import read_text, write_text
from wordelper_gui.storage.paths import shipped, stored

FORMAT = 1
SHIPPED_PATH = shipped("dictionaries", "openers.json")


@cache
def shipped_pages() -> dict[str, Any]:
    pages: dict[str, Any] = json.loads(SHIPPED_PATH.read_text("utf-8"))["pages"]
    return pages


class OpenerBook:
    """A cache that can't be read or written only costs another search, so it fails quietly."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon

    def read(self, key: str) -> Page | None:
        if entry := shipped_pages().get(key):
            return self._page(entry)
        with suppress(ValueError, TypeError, KeyError, RecursionError):
            entry = json.loads(read_text(stored("openers", f"{key}.json")))
            return self._page(entry) if entry["format"] == FORMAT else None
        return None

    def write(self, key: str, page: Page) -> None:
        with suppress(InputError):
            entry = {"format": FORMAT, **page._asdict()}
            write_text(stored("openers", f"{key}.json"), json.dumps(entry))

    def _page(self, entry: dict[str, Any]) -> Page | None:
        words = list(entry["words"])
        figures = [[float(guesses), float(wins)] for guesses, wins in entry["figures"]]
        sound = words and all(word in self._lexicon for word in words)
        return (
            Page(words, figures, max(1, int(entry["searched"])))
            if sound and len(figures) in (0, len(words))
            else None
        )
