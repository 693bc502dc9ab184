"""Which of a table's columns hold the words, their counts and their dates."""

import re
from array import array
from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import islice

from wordelper_gui.engine.errors import InputError
from wordelper_gui.storage.importing.counts import NUMBER, are_surely_counts, is_sum, read_counts
from wordelper_gui.storage.importing.dates import days_of, is_date
from wordelper_gui.storage.importing.entries import Entries, Reading, Use, Wanted, distinct
from wordelper_gui.storage.importing.headings import (
    COUNT_HEADING,
    OTHER_HEADING,
    WORD_COLUMN,
    is_word,
    shape_of,
    use_named,
)
from wordelper_gui.storage.importing.tables import SAMPLED_ROWS, Table
from wordelper_gui.wording import files as say
from wordelper_gui.wording.sentence import joined_by_commas, quoted

MOST_COLUMNS, MOST_OFFERED = 100, 6
_FLAGS = {"true", "false", "yes", "no", "y", "n", "x"}
_DATE_HEADING = re.compile(r"((print|puzzle).?)?(dat[ea]|datum|fecha|päivä(määrä)?)")
_TOTAL = re.compile(r"(grand )?totals?:?|sum:?", re.IGNORECASE)


class _Column:
    def __init__(self, table: Table, rows: list[list[str]], at: int) -> None:
        heading = _cell(table.heading, at)
        self.at, self.name = at, heading.lower()
        self.title = quoted(heading, 20) if heading else str(at + 1)
        self.cells = [cell for row in rows if (cell := _cell(row, at))]
        self.shape = Counter(map(shape_of, self.cells or [""])).most_common(1)[0][0]
        self.is_varied = 2 * len(set(self.cells)) > len(self.cells)

    def is_mostly(self, test: Callable[[str], object]) -> bool:
        return 2 * sum(map(bool, map(test, self.cells))) >= len(self.cells) > 0


def readings_of_table(table: Table, wanted: Wanted) -> list[Reading]:
    """The likeliest words with their counts, if any; then the other columns."""
    rows = [row for _, row in islice(table.rows(), SAMPLED_ROWS)]
    width = min(max(map(len, [[""], table.heading, *rows])), MOST_COLUMNS)
    columns = [_Column(table, rows, at) for at in range(width)]
    dated = [c for c in columns if c.is_mostly(is_date) and not COUNT_HEADING.search(c.name)]
    dated = dated or [c for c in columns if _DATE_HEADING.fullmatch(c.name) and c.shape[0] > 4]
    # Of several that may be the words' own, none is trusted.
    dates = [c for c in dated if _DATE_HEADING.fullmatch(c.name)]
    dates = dates or [c for c in dated if c.is_varied] or dated
    wordy = _word_columns([c for c in columns if c not in dated] or columns, wanted)
    numeric = [c for c in columns if c.is_mostly(NUMBER.fullmatch) and c not in (*dated, wordy[0])]
    counts = _count_column(numeric, wordy[0], is_dated=bool(dates))

    def reading(words: list[_Column], counts: _Column | None = None) -> Reading:
        name = joined_by_commas(column.title for column in words)
        title = say.THE_COLUMN(name=name) if len(words) == 1 else say.THE_COLUMNS(names=name)
        title = say.WITH_COUNTS(name=name, counts=counts.title) if counts else title
        return Reading(title, partial(_read, table, words, counts, dates), bool(dates))

    others = () if wanted.use == Use.PAST else numeric[:MOST_OFFERED]  # those have no weights
    readings = [reading(wordy[:1], each) for each in (counts, None, *others)]
    readings += [reading([each]) for each in wordy[1:MOST_OFFERED]]
    if len(wordy) > 1:
        in_order = sorted(wordy, key=lambda column: column.at)
        alike = [each for each in in_order if _go_together(each, wordy[0])]
        readings = [*([] if counts else [reading(alike)]), *readings, reading(in_order)]
    return distinct(readings)


def _word_columns(columns: list[_Column], wanted: Wanted) -> list[_Column]:
    """The likeliest first."""

    def likeliness(column: _Column) -> tuple[bool, ...]:
        use, is_named = use_named(column.name), bool(WORD_COLUMN.fullmatch(column.name))
        has_words = column.is_mostly(is_word) or (is_named and not column.cells)
        suits = use == wanted.use or (use, wanted.use) == (Use.ANSWERS, Use.PAST)
        return (
            has_words and suits and not re.search("puzzle|daily", column.name),
            is_named and use != Use.GUESSES,
            is_named,
            has_words,
            not OTHER_HEADING.search(column.name),
            column.is_varied,
            column.shape[0] == wanted.length,
        )

    def may_be_words(column: _Column) -> bool:
        if not column.cells:  # they may start further down
            return bool(WORD_COLUMN.fullmatch(column.name))
        has_letters = column.is_mostly(lambda cell: cell[0].isalpha() or is_word(cell))
        return has_letters and not {cell.lower() for cell in column.cells} <= _FLAGS

    return sorted(filter(may_be_words, columns), key=likeliness, reverse=True) or columns[:1]


def _go_together(column: _Column, first: _Column) -> bool:
    """As the words of a game with several boards do."""
    if column.name or first.name:
        by_place = re.compile(r"\d+|top|bottom|left|right")
        return by_place.sub("", column.name) == by_place.sub("", first.name)
    return column is first or (column.shape == first.shape and column.is_varied)


def _count_column(numeric: list[_Column], words: _Column, *, is_dated: bool) -> _Column | None:
    # Logarithms of chances are no counts.
    left = [c for c in numeric if not all(cell.startswith("-") for cell in c.cells)]
    left = [c for c in left if not OTHER_HEADING.search(c.name)]
    if named := [c for c in left if COUNT_HEADING.search(c.name)]:
        return named[0]
    unnamed = [] if is_dated or words.name else [c for c in left if not c.name]
    sure = [c for c in unnamed if are_surely_counts(c.cells, before_the_words=c.at < words.at)]
    after = [c for c in unnamed if c.at > words.at]
    if len(after) > 1:  # either may be it, unless the second is only the end of a 1,200
        is_split = len(after[1].cells) < len(after[0].cells) and after[1].shape[0] == 3
        return after[0] if is_split else None
    return sure[0] if len(sure) == 1 and after in ([], sure) else None


def _read(
    table: Table, columns: list[_Column], counts: _Column | None, dates: list[_Column]
) -> Entries:
    words, figures, written, numbers, skipped = [], [], [], array("L"), list(table.comments)
    shared: dict[str, str] = {}  # counts repeat, and each string of its own takes memory
    places = [column.at for column in columns]
    width = len(table.heading) or min((len(row) for _, row in islice(table.rows(), 9)), default=0)
    for number, row in table.rows():
        found = [row[at] for at in places if at < len(row) and row[at]]
        if not (found or counts) and len(row) == 1 and shape_of(row[0]) == columns[0].shape:
            found = list(filter(is_word, row))  # a word alone, added under the table
        figure = _cell(row, counts.at) if counts else ""
        if not found or (counts and not is_word(found[0]) and not NUMBER.fullmatch(figure)):
            skipped.append(table.delimiter.join(row))
            continue
        if counts:
            if len(row) > max(width, counts.at + 1) and NUMBER.fullmatch(row[counts.at + 1]):
                problem = say.TOO_MANY_NUMBERS(row=quoted(table.delimiter.join(row)))
                raise InputError(table.where(number=number, problem=problem))
            figures.append(shared.setdefault(figure, figure))
            numbers.append(number)
        elif dates:
            found = [word for cell in found for word in _words_in(cell)]
        if dates:
            cells = dict.fromkeys(_cell(row, column.at) for column in dates)
            written += [" ".join(c for c in cells if c not in found).strip()] * len(found)
        words += found

    def refusal(index: int, problem: str) -> InputError:
        return InputError(table.where(number=numbers[index], problem=problem))

    # A spreadsheet's last row may sum the others.
    if len(words) > 2 and _TOTAL.fullmatch(words[-1]) and not (written and is_date(written[-1])):
        is_apart = not words[-1].islower() and words[-2].islower()
        if is_sum(figures) if counts else is_apart:
            skipped.append(words.pop())
            del figures[len(words) :], written[len(words) :]
    weights = read_counts(figures, table.delimiter, refusal) if counts else None
    days, unclear = days_of(written) if dates else (None, "")
    return Entries(words, weights, table.titles, days, unclear, skipped)


def _words_in(cell: str) -> list[str]:
    """A day's cell may hold a word for each board."""
    words = re.split(r"[\s,;/|]+", cell)
    return words if len(set(map(len, words))) == 1 and cell[:3].isalpha() else [cell]


def _cell(row: list[str], at: int) -> str:
    return row[at] if at < len(row) else ""
