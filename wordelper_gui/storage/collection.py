"""The user's own words, lists and languages: an index, and our copy of each list."""

import hashlib
import json
from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, field, replace
from functools import lru_cache
from pathlib import Path
from typing import Any, Literal, get_args

from wordelper_gui.engine.errors import InputError
from wordelper_gui.engine.words.alphabet import LENGTHS, MOST_LETTERS
from wordelper_gui.storage.files import MOST_BYTES, read_text, stamp_of, write_text
from wordelper_gui.storage.json_file import DAMAGE, JsonFile, Warn, typed
from wordelper_gui.storage.language import Language
from wordelper_gui.storage.paths import stored
from wordelper_gui.storage.word_files import Entries
from wordelper_gui.wording.sentence import quoted

Mark = Literal["refused", "not-answer", "added"]
Kind = Literal["answers", "accepted", "past", "language"]

LIST_FORMAT = 1


@dataclass(frozen=True)
class OwnList:
    name: str  # of the file that it came from
    words: int
    copy: str  # named after its content, so a copy is never overwritten by another

    def entries(self) -> Entries:
        try:
            content = json.loads(read_text(stored("lists", self.copy), 4 * MOST_BYTES))
            words, counts = content["words"].split("\n"), content["counts"]
            if content["format"] != LIST_FORMAT or (counts and len(counts) != len(words)):
                raise ValueError
            return Entries(words, counts and list(map(float, counts)))
        except DAMAGE:
            raise InputError(
                f"The copy of {quoted(self.name)} is missing, damaged or from a newer Wordelper. "
                "Import the list again, or remove it, in the settings."
            ) from None

    @classmethod
    def copied(cls, name: str, words: list[str], counts: list[float] | None) -> "OwnList":
        content = {"format": LIST_FORMAT, "words": "\n".join(words), "counts": counts}
        text = json.dumps(content, ensure_ascii=False)
        copy = f"{hashlib.sha256(text.encode()).hexdigest()[:16]}.json"
        write_text(stored("lists", copy), text)
        return cls(name, len(words), copy)


@dataclass(frozen=True)
class Shelf:
    """What the user has added for one language."""

    marks: Mapping[str, Mark] = field(default_factory=dict)
    lists: Mapping[Kind, OwnList] = field(default_factory=dict)
    language: Language | None = None  # if the language itself is theirs

    def with_mark(self, word: str, mark: Mark | None) -> "Shelf":
        others = {other: old for other, old in self.marks.items() if other != word}
        return replace(self, marks={**others, word: mark} if mark else others)

    def with_list(self, kind: Kind, own: OwnList | None) -> "Shelf":
        others = {other: old for other, old in self.lists.items() if other != kind}
        return replace(self, lists={**others, kind: own} if own else others)


def _shelf(entry: dict[str, Any]) -> Shelf:
    marks, lists, described = typed(entry["marks"], dict), entry["lists"], entry["language"]
    known = set(marks.values()) <= set(get_args(Mark)) and set(lists) <= set(get_args(Kind))
    if not known or not all(map(str.isalpha, marks)):
        raise ValueError("an unknown mark or kind of list")
    language = described and Language(**described)
    if language and not (
        typed(language.name, str)
        and 0 < len(typed(language.letters, str)) <= MOST_LETTERS
        and language.lengths
        and set(language.lengths) <= set(LENGTHS)
        and language.keys(language.alphabet(False))
    ):
        raise ValueError("not a language")
    own = {
        k: OwnList(typed(v["name"], str), typed(v["words"], int), Path(v["copy"]).name)
        for k, v in lists.items()
    }
    return Shelf(marks, own, language)


_FILE: JsonFile[dict[str, Shelf]] = JsonFile(
    "words.json",
    1,
    lambda content: {code: _shelf(entry) for code, entry in content["languages"].items()},
    lambda shelves: {"languages": {code: asdict(shelf) for code, shelf in shelves.items()}},
    dict,
)


def shelves() -> dict[str, Shelf]:
    """By language code, as the file stands now."""
    path = stored("words.json")
    return _shelves(path, stamp_of(path))


@lru_cache(maxsize=1)
def _shelves(_path: Path, _stamp: int) -> dict[str, Shelf]:
    return _FILE.peek()


def check_shelves(warn: Warn) -> None:
    _FILE.read(warn)


def change_shelf(code: str, change: Callable[[Shelf], Shelf], warn: Warn) -> None:
    _FILE.update(lambda old: {**old, code: change(old.get(code, Shelf()))}, warn)
    _shelves.cache_clear()
