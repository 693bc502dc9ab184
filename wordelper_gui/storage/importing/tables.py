"""Words in a table with numbers: find its delimiter, its titles and its heading."""

import csv
import re
from collections.abc import Iterator
from itertools import chain, islice

from wordelper_gui.storage.importing.entries import Entries
from wordelper_gui.storage.importing.headings import (
    COUNT_HEADING,
    MOST_TITLE_LINES,
    QUOTES,
    WORD_HEADING,
    is_spelt_as_a_word,
)
from wordelper_gui.storage.importing.rows import from_rows, number_columns, usual_number_columns
from wordelper_gui.wording import files as say

SAMPLED_LINES = 300
LONGEST_ROW = 10_000  # a longer line is a run of words


def from_table(text: str) -> Entries | None:
    """Rows of a word and numbers, or None if the text is not such a table."""
    if not any(digit in text for digit in "0123456789"):
        return None
    top = list(islice(_lines(text), SAMPLED_LINES))
    if max(map(len, top)) > LONGEST_ROW:
        return None
    filled = [line for line in top if re.search(r"\w", line)]
    shapes = (
        (delimiter, [row for row in _split(filled, delimiter) if _is_data(row)])
        for delimiter in "\t;|,:= "
    )
    delimiter, data = max(shapes, key=lambda shape: len(shape[1]))
    titles = next((n for n, row in enumerate(_split(filled, delimiter)) if _is_data(row)), 0)
    if not data or 2 * len(data) <= len(filled) - min(titles, 3, len(data)):
        return None
    columns = usual_number_columns(data)
    split = (_cells(line, delimiter) for line in _lines(text))
    numbered = ((number, row) for number, row in enumerate(split, 1) if any(row))
    start = list(islice(numbered, SAMPLED_LINES))
    first = next(at for at, (_, row) in enumerate(start) if number_columns(row) == columns)
    while first and _lacks_only_its_count(start[first - 1][1], start[first][1], first):
        first -= 1
    heading = start[first - 1][1] if first else []
    body = ((number, row) for number, row in chain(start[first:], numbered) if row != heading)
    entries = from_rows(body, heading, delimiter, say.ON_LINE)
    return Entries(entries.words, entries.counts, [top[number - 1] for number, _ in start[:first]])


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
    heads = any(WORD_HEADING.fullmatch(name) or COUNT_HEADING.match(name) for name in names)
    return rows_above > MOST_TITLE_LINES or (alike and not heads and len(row) <= len(below))


def _split(lines: list[str], delimiter: str) -> list[list[str]]:
    return [_cells(line, delimiter) for line in lines]


def _cells(line: str, delimiter: str) -> list[str]:
    cells = line.split(None if delimiter == " " else delimiter)
    if '"' in line and len(line) < csv.field_size_limit():
        cells = next(csv.reader([line.strip(" ")], delimiter=delimiter, skipinitialspace=True))
    return [cell.strip().strip(QUOTES).strip() for cell in cells]


def _is_wordy(cell: str) -> bool:
    return cell[:1].isalpha() and not re.search(r"[\s,;]", cell)


def _is_data(row: list[str]) -> bool:
    return 0 < sum(map(_is_wordy, row)) <= 3 and bool(number_columns(row))
