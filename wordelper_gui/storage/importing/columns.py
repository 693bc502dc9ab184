"""Which of a table's columns holds the words, and which their counts."""

from collections.abc import Sequence
from functools import partial
from itertools import islice

import numpy as np

from wordelper_gui.storage.importing.entries import Wanted, Way
from wordelper_gui.storage.importing.headings import (
    COUNT_HEADING,
    OTHER_HEADING,
    WORD_COLUMN,
    is_spelt_as_a_word,
    use_named,
)
from wordelper_gui.storage.importing.histories import DATE
from wordelper_gui.storage.importing.rows import (
    SAMPLED_ROWS,
    Table,
    cell_of,
    read_column,
    read_every_column,
    usual_number_columns,
)
from wordelper_gui.wording import files as say

MOST_COLUMNS = 6  # that are offered, of words and of numbers
# A short run such as 3, 2, 1 may well be counts.
FEWEST_NUMBERED, LOWEST_PUZZLE_NUMBER = 8, 20
_FLAGS = {"", "true", "false", "yes", "no", "y", "n", "x"}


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
        return Way(title, partial(read_column, table, sampled, words, counts), is_dated)

    others = [each for each in (None, *numeric[:MOST_COLUMNS]) if each != counts]
    ways = [way(wordy[0], each) for each in (counts, *others)]
    ways += [way(each, None) for each in wordy[1:MOST_COLUMNS]]
    if len(wordy) > 1:
        every = Way(say.EVERY_COLUMN(), partial(read_every_column, table), is_dated)
        is_a_grid = counts is None and not table.heading and are_all_words(sampled)
        ways.insert(0 if is_a_grid else len(ways), every)
    return ways


def are_all_words(rows: list[list[str]]) -> bool:
    """Whether the cells with letters are single words, and not notes or a few classes."""
    cells = [cell for row in rows for cell in row if cell[:1].isalpha()]
    later = [cell for row in rows for cell in [c for c in row if c[:1].isalpha()][1:]]
    is_varied = len(set(later)) > 0.7 * len(later) or not later
    return is_varied and sum(" " in cell for cell in cells) <= 0.1 * len(cells)


def _word_columns(table: Table, rows: list[list[str]], wanted: Wanted) -> list[int]:
    """The likeliest first."""
    width = min(max(map(len, rows)), 100)
    cells = {column: [cell_of(row, column) for row in rows] for column in range(width)}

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
    columns = [c for c in columns if not all(cell_of(row, c).startswith("-") for row in rows)]
    if named := [c for c in columns if COUNT_HEADING.search(table.name_of(c))]:
        return named[0]
    left = [
        c
        for c in columns
        if not OTHER_HEADING.search(table.name_of(c))
        and not _is_numbering([cell_of(row, c).rstrip(".") for row in rows], leads=c < words)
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
