"""From rows of cells to words and their counts."""

import re
from array import array
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import NamedTuple

import numpy as np

from wordelper_gui.engine.errors import InputError
from wordelper_gui.engine.words.lexicon import Array
from wordelper_gui.storage.importing.counts import NUMBER, read_counts
from wordelper_gui.storage.importing.entries import Entries, Wanted, Way
from wordelper_gui.storage.importing.headings import (
    COUNT_HEADING,
    OTHER_HEADING,
    WORD_COLUMN,
    is_spelt_as_a_word,
    use_named,
)
from wordelper_gui.storage.importing.histories import DATE
from wordelper_gui.wording import files as say
from wordelper_gui.wording.sentence import Sentence, quoted

SAMPLED_ROWS = 300
CHUNK = 5000
MOST_COLUMNS = 6  # that are offered, of words and of numbers
# A short run such as 3, 2, 1 may well be counts.
FEWEST_NUMBERED, LOWEST_PUZZLE_NUMBER = 8, 20
_FLAGS = {"", "true", "false", "yes", "no", "y", "n", "x"}
_TOTAL = re.compile(r"(grand )?totals?:?|sum:?")


class Table(NamedTuple):
    rows: Callable[[], Iterator[tuple[int, list[str]]]]  # each with its number; they are not kept
    heading: list[str]
    delimiter: str
    where: Sentence  # puts a row's number to a problem
    titles: Sequence[str] = ()

    def name_of(self, column: int) -> str:
        return _cell(self.heading, column).lower()

    def title_of(self, column: int) -> str:
        return quoted(name, 20) if (name := _cell(self.heading, column)) else str(column + 1)


def column_ways(table: Table, wanted: Wanted) -> list[Way]:
    """The likeliest column of words with its counts, if any; then the other columns."""
    sampled = [row for _, row in islice(table.rows(), SAMPLED_ROWS)]
    wordy = _word_columns(table, sampled, wanted)
    numeric = usual_number_columns(sampled)
    is_dated = any(DATE.search(cell) for cell in sampled[len(sampled) // 2])
    counts = _count_column(table, sampled, numeric, wordy[0], is_dated)

    def way(words: int, counts: int | None) -> Way:
        title = say.THE_COLUMN(name=table.title_of(words))
        if counts is not None:
            title = say.WITH_COUNTS(name=table.title_of(words), counts=table.title_of(counts))
        return Way(title, partial(_read, table, sampled, words, counts), is_dated)

    others = [each for each in (None, *numeric[:MOST_COLUMNS]) if each != counts]
    ways = [way(wordy[0], each) for each in (counts, *others)]
    ways += [way(each, None) for each in wordy[1:MOST_COLUMNS]]
    if len(wordy) > 1:
        every = Way(say.EVERY_COLUMN(), partial(_read_all, table), is_dated)
        is_a_grid = counts is None and not table.heading and are_all_words(sampled)
        ways.insert(0 if is_a_grid else len(ways), every)
    return ways


def are_all_words(rows: list[list[str]]) -> bool:
    """Whether the cells with letters are single words, and not notes or a few classes."""
    cells = [cell for row in rows for cell in row if cell[:1].isalpha()]
    later = [cell for row in rows for cell in [c for c in row if c[:1].isalpha()][1:]]
    is_varied = len(set(later)) > 0.7 * len(later) or not later
    return is_varied and sum(" " in cell for cell in cells) <= 0.1 * len(cells)


def number_columns(row: list[str]) -> tuple[int, ...]:
    return tuple(column for column, cell in enumerate(row) if NUMBER.fullmatch(cell))


def usual_number_columns(rows: list[list[str]]) -> tuple[int, ...]:
    return Counter(map(number_columns, rows)).most_common(1)[0][0]


def _word_columns(table: Table, rows: list[list[str]], wanted: Wanted) -> list[int]:
    """The likeliest first."""
    width = min(max(map(len, rows)), 100)
    cells = {column: [_cell(row, column) for row in rows] for column in range(width)}

    def unlikeliness(column: int) -> tuple[bool, ...]:
        name, filled = table.name_of(column), list(filter(None, cells[column]))
        return (
            use_named(name) != wanted.use or bool(OTHER_HEADING.search(name)),
            not WORD_COLUMN.fullmatch(name),
            2 * sum(map(is_spelt_as_a_word, filled)) < len(filled),
            2 * len(set(filled)) <= len(filled),
        )

    wordy = [c for c in cells if 4 * sum(cell[:1].isalpha() for cell in cells[c]) > len(rows)]
    is_flag = [c for c in wordy if {cell.lower() for cell in cells[c]} <= _FLAGS]
    return sorted([c for c in wordy if c not in is_flag], key=unlikeliness) or [0]


def _count_column(
    table: Table, rows: list[list[str]], columns: Sequence[int], words: int, is_dated: bool
) -> int | None:
    # Logarithms of chances are no counts.
    columns = [c for c in columns if not all(_cell(row, c).startswith("-") for row in rows)]
    if named := [c for c in columns if COUNT_HEADING.search(table.name_of(c))]:
        return named[0]
    left = [
        c
        for c in columns
        if not OTHER_HEADING.search(table.name_of(c))
        and not _is_numbering([_cell(row, c).rstrip(".") for row in rows], leads=c < words)
    ]
    return left[0] if len(left) == 1 and not is_dated else None


def _is_numbering(cells: list[str], *, leads: bool) -> bool:
    """Whether nearly every number is next to another, as those of rows or puzzles are."""
    numbers = [int(cell) for cell in cells if cell.isdecimal() and len(cell) < 10]
    if len(numbers) < 0.9 * len(cells) or len(set(numbers)) < 0.98 * len(numbers):
        return False
    steps = np.diff(numbers)
    if len(numbers) >= FEWEST_NUMBERED:
        return bool((abs(steps) == 1).mean() > 0.9 or np.ptp(numbers) < 1.1 * len(numbers))
    counts_up = bool((steps == 1).all()) and numbers[0] <= int(leads)
    is_run = len(numbers) > 2 and bool((abs(steps) == 1).all())
    return counts_up or (is_run and min(numbers) >= LOWEST_PUZZLE_NUMBER)


def _read_all(table: Table) -> Entries:
    words = [cell for _, row in table.rows() for cell in row if cell[:1].isalpha()]
    return Entries(words, None, list(table.titles))


def _read(table: Table, sampled: list[list[str]], word_at: int, count_at: int | None) -> Entries:
    """Only two cells of each row are kept."""
    rows, titles = table.rows(), list(table.titles)
    if count_at is None:
        words = [_cell(row, word_at) for _, row in rows]
        has_total = len(words) > 2 and words[-1] != words[-1].lower() and _is_total(words)
        return Entries(words[:-1] if has_total else words, None, titles)
    words, numbers, parts = [], array("L"), []
    usual = len(usual_number_columns(sampled))
    while chunk := list(islice(rows, CHUNK)):
        for number, row in chunk:
            if len(row) > len(sampled[0]) and len(number_columns(row)) > usual:
                problem = say.TOO_MANY_NUMBERS(row=quoted(table.delimiter.join(row)))
                raise InputError(table.where(number=number, problem=problem))
        words += (_cell(row, word_at) for _, row in chunk)
        numbers.extend(number for number, _ in chunk)
        # As numpy's strings, they take a quarter of the memory.
        cells = [_encodable(_cell(row, count_at)) for _, row in chunk]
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


def _cell(row: list[str], column: int) -> str:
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
