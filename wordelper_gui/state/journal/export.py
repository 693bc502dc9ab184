"""The journal for other programs: as JSON, and as CSV."""

import csv
import re
from collections.abc import Iterable
from io import StringIO
from operator import attrgetter
from typing import Any

from wordelper_gui.state.journal.record import Record, counts
from wordelper_gui.storage.importing.dates import is_date
from wordelper_gui.storage.user.journal_file import Entry, Grades

COLUMNS = [
    *("game", "date", "number", "player", "won", "guesses", "words", "colours", "answer", "hard"),
    *("helped", "skill", "luck", "source", "counted", "id"),
]
_HARMLESS = {"date": r"[\d-]{10}", "colours": r"[\d ]+", "id": r"\w*[a-df]\w*"}


def entry_json(entry: Entry, record: Record) -> dict[str, Any]:
    grades = entry.grades or Grades()
    return {
        "game": record.label_of(entry.spec),
        "date": entry.date or None,
        "number": entry.number,
        "player": entry.player or None,
        "won": entry.won,
        "guesses": entry.guesses,
        "words": entry.words or None,
        "colours": entry.colours or None,
        "answer": entry.answer or None,
        "hard": entry.hard,
        "helped": None if entry.player else entry.helped,
        "skill": grades.skill,
        "luck": grades.luck,
        "source": entry.source.value,
        "counted": counts(entry),
        "id": entry.id,
    }


def every_game(record: Record) -> list[Entry]:
    """Oldest first."""
    entries = (entry for entry in (*record.own, *record.friends) if not entry.totals)
    return sorted(entries, key=attrgetter("date"))


def as_csv(record: Record, entries: Iterable[Entry]) -> str:
    table = csv.DictWriter(text := StringIO(), COLUMNS, lineterminator="\n")
    table.writeheader()
    for entry in entries:
        fields = entry_json(entry, record).items()
        table.writerow({name: _cell(value, _HARMLESS.get(name, "")) for name, value in fields})
    return text.getvalue()


def _cell(value: object, harmless: str) -> object:
    """An apostrophe keeps a spreadsheet from taking a text for a formula, a number or a date."""
    if isinstance(value, bool):
        return str(value).lower()
    text = " ".join(value) if isinstance(value, list) else value
    if not isinstance(text, str) or re.fullmatch(harmless, text):
        return text
    is_plain = text[:1].isalpha() and text.lower() not in ("true", "false") and not is_date(text)
    # Where a spreadsheet splits at semicolons, what follows one starts a cell.
    return re.sub(r"([;\t])(?=\s*[-=+@])", r"\1'", text if is_plain else f"'{text}")
