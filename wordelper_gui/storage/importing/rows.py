"""From rows of cells to words and their counts."""

import re
from array import array
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice

import numpy as np

from wordelper_gui.engine.errors import InputError
from wordelper_gui.engine.words.lexicon import Array
from wordelper_gui.storage.importing.counts import NUMBER, read_counts
from wordelper_gui.storage.importing.entries import Entries
from wordelper_gui.storage.importing.headings import COUNT_HEADING, OTHER_HEADING, WORD_HEADING
from wordelper_gui.wording import files as say
from wordelper_gui.wording.sentence import Sentence, quoted

SAMPLED_ROWS = 300
CHUNK = 5000
_TOTAL = re.compile(r"(grand )?totals?:?|sum:?")


def from_rows(
    numbered: Iterator[tuple[int, list[str]]], heading: list[str], delimiter: str, where: Sentence
) -> Entries:
    """Only two cells of each row are kept. `where` puts a row's number to a problem."""
    start = list(islice(numbered, SAMPLED_ROWS))
    sampled, names = [row for _, row in start], [name.lower() for name in heading]
    wordy = [column for column, cell in enumerate(sampled[0]) if cell[:1].isalpha()] or [0]
    named_words = [c for c in wordy if c < len(names) and WORD_HEADING.fullmatch(names[c])]
    word_column, columns = (named_words or wordy)[0], usual_number_columns(sampled)
    count_column = _count_column(sampled, columns, names, word_column)
    rows = chain(start, numbered)
    if count_column is None and len(wordy) > 1 and not heading:
        return Entries([cell for _, row in rows for cell in row if cell[:1].isalpha()])

    words: list[str] = []
    numbers, parts = array("L"), []
    while chunk := list(islice(rows, CHUNK)):
        for number, row in chunk if count_column is not None else ():
            if len(row) > len(sampled[0]) and len(number_columns(row)) > len(columns):
                problem = say.TOO_MANY_NUMBERS(row=quoted(delimiter.join(row)))
                raise InputError(where(number=number, problem=problem))
        words += (_cell(row, word_column) for _, row in chunk)
        numbers.extend(number for number, _ in chunk)
        # As numpy's strings, they take a quarter of the memory.
        counts = [_encodable(_cell(row, count_column or 0)) for _, row in chunk]
        parts.append(np.array(counts, np.dtypes.StringDType()))
    cells = np.concatenate(parts)
    del parts
    # A spreadsheet's last row may sum the others.
    if len(words) > 2 and _TOTAL.fullmatch(words[-1].lower()) and _is_sum(cells):
        words, cells = words[:-1], cells[:-1]
    if count_column is None:
        return Entries(words)

    def refusal(index: int, problem: str) -> InputError:
        return InputError(where(number=numbers[index], problem=problem))

    return Entries(words, read_counts(cells, delimiter, refusal))


def _cell(row: list[str], column: int) -> str:
    return row[column] if column < len(row) else ""


def number_columns(row: list[str]) -> tuple[int, ...]:
    return tuple(column for column, cell in enumerate(row) if NUMBER.fullmatch(cell))


def _encodable(cell: str) -> str:
    """JSON can spell half a character, which numpy refuses."""
    return cell if cell.isascii() else cell.encode(errors="replace").decode()


def _is_sum(cells: Array) -> bool:
    digits = [int(re.sub("[^0-9]", "", cell)[:30] or 0) for cell in cells]
    return digits[-1] == sum(digits[:-1])


def usual_number_columns(rows: list[list[str]]) -> tuple[int, ...]:
    return Counter(map(number_columns, rows)).most_common(1)[0][0]


def _count_column(
    rows: list[list[str]], columns: tuple[int, ...], names: list[str], word_column: int
) -> int | None:
    name_of = dict(enumerate(names))
    if counts := [c for c in columns if COUNT_HEADING.search(name_of.get(c, ""))]:
        return counts[0]
    left = [
        c
        for c in columns
        if not OTHER_HEADING.fullmatch(name_of.get(c, ""))
        and not (c < word_column and _numbers_the_rows(rows, c))
    ]
    if len(left) > 1:
        raise InputError(say.SEVERAL_NUMBER_COLUMNS())
    return left[0] if left else None


def _numbers_the_rows(rows: list[list[str]], column: int) -> bool:
    cells = [row[column].rstrip(".") for row in rows[:50] if column < len(row)]
    return any(cells == [str(start + n) for n in range(len(cells))] for start in (0, 1))
