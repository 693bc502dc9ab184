"""From rows of cells to words and their counts."""

import re
from array import array
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

import numpy as np

from wordelper_gui.engine.errors import InputError
from wordelper_gui.engine.words.lexicon import Array
from wordelper_gui.storage.importing.counts import NUMBER, read_counts
from wordelper_gui.storage.importing.entries import Entries
from wordelper_gui.storage.importing.headings import (
    COUNT_HEADING,
)
from wordelper_gui.wording import files as say
from wordelper_gui.wording.sentence import Sentence, quoted

SAMPLED_ROWS = 300
CHUNK = 5000
_TOTAL = re.compile(r"(grand )?totals?:?|sum:?")


class Table(NamedTuple):
    rows: Callable[[], Iterator[tuple[int, list[str]]]]  # each with its number; they are not kept
    heading: list[str]
    delimiter: str
    where: Sentence  # puts a row's number to a problem
    titles: Sequence[str] = ()

    def name_of(self, column: int) -> str:
        return cell_of(self.heading, column).lower()

    def title_of(self, column: int) -> str:
        return quoted(name, 20) if (name := cell_of(self.heading, column)) else str(column + 1)


def number_columns(row: list[str]) -> tuple[int, ...]:
    return tuple(column for column, cell in enumerate(row) if NUMBER.fullmatch(cell))


def usual_number_columns(rows: list[list[str]]) -> tuple[int, ...]:
    return Counter(map(number_columns, rows)).most_common(1)[0][0]


def read_every_column(table: Table) -> Entries:
    words = [cell for _, row in table.rows() for cell in row if cell[:1].isalpha()]
    return Entries(words, None, list(table.titles))


def read_column(
    table: Table, sampled: list[list[str]], word_at: int, count_at: int | None
) -> Entries:
    """Only two cells of each row are kept."""
    rows, titles = table.rows(), list(table.titles)
    if count_at is None:
        words = [cell_of(row, word_at) for _, row in rows]
        has_total = len(words) > 2 and words[-1] != words[-1].lower() and _is_total(words)
        return Entries(words[:-1] if has_total else words, None, titles)
    words, numbers, parts = [], array("L"), []
    usual = len(usual_number_columns(sampled))
    while chunk := list(islice(rows, CHUNK)):
        for number, row in chunk:
            if len(row) > len(sampled[0]) and len(number_columns(row)) > usual:
                problem = say.TOO_MANY_NUMBERS(row=quoted(table.delimiter.join(row)))
                raise InputError(table.where(number=number, problem=problem))
        words += (cell_of(row, word_at) for _, row in chunk)
        numbers.extend(number for number, _ in chunk)
        # As numpy's strings, they take a quarter of the memory.
        cells = [_encodable(cell_of(row, count_at)) for _, row in chunk]
        parts.append(np.array(cells, np.dtypes.StringDType()))
    column = np.concatenate(parts)
    del parts

    def refusal(index: int, problem: str) -> InputError:
        return InputError(table.where(number=numbers[index], problem=problem))

    # A spreadsheet's last row may sum the others.
    if len(words) > 2 and _TOTAL.fullmatch(words[-1].lower()) and _is_sum(column):
        words, column = words[:-1], column[:-1]
    counts = read_counts(column, table.delimiter, refusal)
    if not COUNT_HEADING.search(table.name_of(count_at)) and _is_shuffled_numbering(counts):
        return Entries(words, None, titles)
    return Entries(words, counts, titles)


def _is_total(words: list[str]) -> bool:
    """Written unlike the words above it."""
    return bool(_TOTAL.fullmatch(words[-1].lower())) and words[-2].islower()


def _is_shuffled_numbering(counts: Sequence[float]) -> bool:
    """As in a long list of past answers in alphabetical order."""
    numbers = np.asarray(counts)
    is_dense = len(numbers) > SAMPLED_ROWS and np.ptp(numbers) < 1.1 * len(numbers)
    return bool(is_dense and not (numbers % 1).any() and len(set(counts)) > 0.98 * len(numbers))


def cell_of(row: list[str], column: int) -> str:
    return row[column] if column < len(row) else ""


def _encodable(cell: str) -> str:
    """JSON can spell half a character, which numpy refuses."""
    return cell if cell.isascii() else cell.encode(errors="replace").decode()


def _is_sum(cells: Array) -> bool:
    """With any marks read as thousands, or else as decimals that were rounded."""
    digits = [int(re.sub("[^0-9]", "", cell)[:30] or 0) for cell in cells]
    with suppress(ValueError):
        *parts, total = (float(cell.replace(",", ".").rstrip("% ")) for cell in cells)
        if abs(sum(parts) - total) <= 0.01 * total:
            return True
    return digits[-1] == sum(digits[:-1])
