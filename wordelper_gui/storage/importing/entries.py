"""What a word file holds, before any game has judged it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from wordelper_gui.engine.errors import InputError
from wordelper_gui.wording import files as say

MOST_ENTRIES = 2_000_000


@dataclass(frozen=True)
class Entries:
    words: list[str]
    counts: Sequence[float] | None = None
    headings: list[str] = field(default_factory=list)  # lines that were not read as words


def check_size(entries: int) -> None:
    if entries > MOST_ENTRIES:
        raise InputError(say.TOO_MANY_ENTRIES(most=MOST_ENTRIES))
