"""What a word file holds, before any game has judged it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from wordelper_gui.engine.errors import InputError
from wordelper_gui.wording import files as say

MOST_ENTRIES = 2_000_000


@dataclass(frozen=True)
class Entries:
    words: list[str]
    counts: Sequence[float] | None = None
    headings: Sequence[str] = ()  # the lines above the words
    dates: Sequence[str] | None = None  # each word's day as YYYY-MM-DD, or "" if it is not known
    unclear_date: str = ""  # as written: one of those that could be more than one day
    skipped: Sequence[str] = ()  # any other lines that gave no word


class Reading(NamedTuple):
    """One way to read a file: one of its lists, say, or one of its columns."""

    title: str  # empty where there is nothing to tell
    read: Callable[[], Entries]
    is_dated: bool = False


class Use(Enum):
    ANSWERS = auto()
    GUESSES = auto()
    PAST = auto()
    EVERYTHING = auto()


class Wanted(NamedTuple):
    """What the words are for, which decides among a file's lists."""

    use: Use = Use.ANSWERS
    length: int = 5


def distinct(readings: list[Reading]) -> list[Reading]:
    """A reading is chosen by its title, so the first of each stays."""
    titles = [each.title for each in readings]
    return [each for at, each in enumerate(readings) if titles.index(each.title) == at]


def check_size(entries: int) -> None:
    if entries > MOST_ENTRIES:
        raise InputError(say.TOO_MANY_ENTRIES(most=MOST_ENTRIES))
