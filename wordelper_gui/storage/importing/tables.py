"""Words in a table: find its delimiter, its titles and its heading."""

import csv
import re
from collections.abc import Iterator
from itertools import islice

from wordelper_gui.storage.importing.columns import are_all_words
from wordelper_gui.storage.importing.headings import (
    COUNT_HEADING,
    MOST_TITLE_LINES,
    QUOTES,
    WORD_COLUMN,
    is_spelt_as_a_word,
)
from wordelper_gui.storage.importing.rows import Table, number_columns, usual_number_columns
from wordelper_gui.wording import files as say

SAMPLED_LINES = 300
LONGEST_ROW = 10_000  # a longer line is a run of words
_FILLED = re.compile(r"\w")
_QUOTED = re.compile(r'"[^"]*"')
# A line that ends inside a quoted cell, and those that finish its row.
_BROKEN_ROW = re.compile(
    rf"""^(?:[^"\n]*+"[^"\n]*+")*+[^"\n]*+(?<![^,;\t"\n])
    (?:"[^"]{{0,{LONGEST_ROW}}}+"(?![^,;\t"\n])[^"\n]*+)++$""",
    re.MULTILINE | re.VERBOSE,
)


def with_whole_rows(text: str) -> str:
    """A cell's line breaks move behind its row, so that later lines keep their numbers."""

    def mended(found: re.Match[str]) -> str:
        row = found[0]
        if set(_QUOTED.sub("", row)).isdisjoint(",;\t"):
            return row
        return row.replace("\n", " ") + "\n" * row.count("\n")

    return _BROKEN_ROW.sub(mended, text) if '"' in text else text


def table_in(text: str) -> Table | None:
    top = list(islice(_lines(text), SAMPLED_LINES))
    if max(map(len, top)) > LONGEST_ROW:
        return None
    filled = [line for line in top if _FILLED.search(line)]
    return _with_numbers(text, top, filled) or _with_notes(text, filled)


def _with_notes(text: str, filled: list[str]) -> Table | None:
    """Words beside their meanings, classes or the like, where a plain list would take those too."""
    for delimiter in ("\t", ";", "|", ",", " - ", " – ", ": "):
        if 2 * sum(delimiter in line for line in filled) <= max(2, len(filled)):
            continue
        rows = _split(filled, delimiter)
        titles = next(at for at, line in enumerate(filled) if delimiter in line)
        titles += _titles_over_a_heading(rows[titles:])
        first, body = rows[titles], rows[titles + 1 :]
        is_headed = _is_a_heading(first)
        # A grid of words may start with "words".
        is_headed &= not (len(first) > 2 and len({len(c) for r in rows for c in r if c}) == 1)
        is_keyed = sum(is_spelt_as_a_word(row[0]) for row in body) >= 0.8 * len(body)
        if is_headed or (is_keyed and not are_all_words(body) and not _are_runs(body)):
            skipped = filled[: titles + is_headed]
            return _table(text, delimiter, len(skipped), first if is_headed else [], skipped)
    return None


def _is_a_heading(row: list[str]) -> bool:
    names = {cell.lower() for cell in row if cell}
    return len(names) > 1 and any(map(WORD_COLUMN.fullmatch, names))


def _titles_over_a_heading(rows: list[list[str]]) -> int:
    """A spreadsheet pads its titles with empty cells."""
    for at, row in enumerate(rows[:MOST_TITLE_LINES]):
        if _is_a_heading(row) and (all(row) or not at):
            return at
        if all(row):
            break
    return 0


def _are_runs(rows: list[list[str]]) -> bool:
    """Words of one length, between spaces as well."""
    return len({len(word) for row in rows for cell in row for word in cell.split()}) == 1


def _table(text: str, delimiter: str, skipped: int, heading: list[str], titles: list[str]) -> Table:
    def rows() -> Iterator[tuple[int, list[str]]]:
        body = islice(_numbered_rows(text, delimiter), skipped, None)
        return ((number, row) for number, row in body if row != heading)

    return Table(rows, heading, delimiter, say.ON_LINE, titles)


def _numbered_rows(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    numbered = enumerate(_lines(text), 1)
    return ((n, cells_of(line, delimiter)) for n, line in numbered if _FILLED.search(line))


def _with_numbers(text: str, top: list[str], filled: list[str]) -> Table | None:
    if not any(digit in text for digit in "0123456789"):
        return None
    shapes = (
        (delimiter, [row for row in _split(filled, delimiter) if _is_data(row, delimiter)])
        for delimiter in "\t;|,:= "
    )
    delimiter, data = max(shapes, key=lambda shape: len(shape[1]))
    titles = next(
        (n for n, row in enumerate(_split(filled, delimiter)) if _is_data(row, delimiter)), 0
    )
    if not data or 2 * len(data) <= len(filled) - min(titles, 3, len(data)):
        return None
    columns = usual_number_columns(data)
    start = list(islice(_numbered_rows(text, delimiter), SAMPLED_LINES))
    first = next(at for at, (_, row) in enumerate(start) if number_columns(row) == columns)
    while first and _lacks_only_its_count(start[first - 1][1], start[first][1], first):
        first -= 1
    heading = start[first - 1][1] if first else []
    titles_above = [top[number - 1] for number, _ in start[:first]]
    return _table(text, delimiter, first, heading, titles_above)


def _lines(text: str) -> Iterator[str]:
    """A stretch at a time: as one list, the lines of a big file take several times its size."""
    start = 0
    while (end := text.find("\n", start + 100_000)) >= 0:
        yield from text[start:end].split("\n")
        start = end + 1
    yield from text[start:].split("\n")


def _lacks_only_its_count(row: list[str], below: list[str], rows_above: int) -> bool:
    """A row whose word is like the one below it has a bad count; it is not a heading."""
    column = next((column for column, cell in enumerate(below) if _is_wordy(cell)), 0)
    own, word = "".join(row[column : column + 1]), below[column]
    alike = is_spelt_as_a_word(own) and len(own) == len(word) and own.islower() == word.islower()
    names = [cell.lower() for cell in row]
    heads = any(WORD_COLUMN.fullmatch(name) or COUNT_HEADING.match(name) for name in names)
    return rows_above > MOST_TITLE_LINES or (alike and not heads and len(row) <= len(below))


def _split(lines: list[str], delimiter: str) -> list[list[str]]:
    return [cells_of(line, delimiter) for line in lines]


def cells_of(line: str, delimiter: str) -> list[str]:
    cells = line.split(None if delimiter == " " else delimiter)
    if '"' in line and len(delimiter) == 1 and len(line) < csv.field_size_limit():
        cells = next(csv.reader([line.strip(" ")], delimiter=delimiter, skipinitialspace=True))
    return [cell.strip().strip(QUOTES).strip() for cell in cells]


def _is_wordy(cell: str) -> bool:
    return cell[:1].isalpha() and not re.search(r"[\s,;]", cell)


def _is_data(row: list[str], delimiter: str) -> bool:
    most = 3 if delimiter == " " else 12  # more, between spaces, are a sentence
    return 0 < sum(map(_is_wordy, row)) <= most and bool(number_columns(row))
