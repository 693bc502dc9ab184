"""Word files, in the forms that people, programs and spreadsheets save them."""

import csv
import json
import re
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from wordelper_gui.engine.errors import InputError
from wordelper_gui.storage.counts import NUMBER, read_counts
from wordelper_gui.storage.files import named, read_text
from wordelper_gui.wording.sentence import quoted

MOST_ENTRIES = 2_000_000
MOST_TITLE_LINES = 8

_QUOTES = "\"'“”‘’«»`"
_SEPARATORS = ',;|"“”«»'
_COMMENT = re.compile(r"(^|[ \t])\"?(#|//).*|^\"?sep=.*|^```.*", re.MULTILINE)
_WORD_HEADING = re.compile(
    r"words?|wordlist|answers?|guesses|solutions?|palabras?|paraul(a|es)|sanat?|term|lemma"
)
_COUNT_HEADING = re.compile(r"count|fre[qc]|weight|occurr|prob|peso?\b|määrä|paino")
_OTHER_HEADING = re.compile(r"(id|no|nr|number|index|rank|row|year|day|date|len|length)\.?")


@dataclass(frozen=True)
class Entries:
    words: list[str]
    counts: list[float] | None = None
    headings: list[str] = field(default_factory=list)  # lines that were not read as words


def read_entries(path: Path) -> Entries:
    text = read_text(path)
    try:
        return parse_entries(text)
    except InputError as error:
        raise InputError(f"Can't use {named(path)}: {error}") from None


def parse_entries(text: str) -> Entries:
    text = (
        _COMMENT.sub("", text) if any(mark in text for mark in ("#", "//", "sep=", "```")) else text
    )
    if re.match(r'\s*(\{|\[\s*[]["{0-9])', text):
        entries = _from_json(text)
    else:
        _check_size(text.count("\n") - text.count("\n\n") - 1)
        entries = _from_table(text) or _from_plain_text(text)
    _check_size(len(entries.words))
    if not entries.words:
        raise InputError("it is empty. Put one word on each line.")
    return entries


def _check_size(entries: int) -> None:
    if entries > MOST_ENTRIES:
        raise InputError(f"it is over the limit of {MOST_ENTRIES:,} entries. Shorten it.")


def _from_json(text: str) -> Entries:
    _check_size(text.count(",") // 2)
    try:
        data = json.loads(text)
    except RecursionError:
        raise InputError("its JSON is nested too deeply. Use a flat list of words.") from None
    except ValueError as error:
        raise InputError(f"its JSON is broken ({error}). Mend it, or list plain words.") from None
    if isinstance(data, dict):
        inner = [value for value in data.values() if isinstance(value, list | dict)]
        data = inner[0] if len(inner) == 1 else data
    items: list[Any] = [list(item) for item in data.items()] if isinstance(data, dict) else data
    items = [item for item in items if item is not None]
    if all(isinstance(item, str | int | float) for item in items):
        return Entries([str(item).strip() for item in items])
    if all(isinstance(item, dict) for item in items):
        heading = list(items[0])
        items = [[item.get(name) for name in heading] for item in items]
    else:
        heading = []
    if not all(isinstance(item, list) and item and all(map(_is_flat, item)) for item in items):
        raise InputError("its JSON is nested. Use a list of words, or an object of word to count.")
    rows = [["" if cell is None else _json_cell(cell) for cell in item] for item in items]
    return _from_rows(rows, list(range(1, len(rows) + 1)), heading, ",", "entry")


def _is_flat(cell: Any) -> bool:
    return not isinstance(cell, list | dict)


def _json_cell(cell: Any) -> str:
    # The exponent says that the point is a decimal one.
    return f"{cell:.15e}" if isinstance(cell, float) else str(cell).strip()


def _from_table(text: str) -> Entries | None:
    """Rows of a word and numbers, or None if the text is not such a table."""
    if not any(digit in text for digit in "0123456789"):
        return None
    lines = text.split("\n")
    filled = [line for line in lines[:300] if re.search(r"\w", line)]
    shapes = (
        (delimiter, [row for row in _split(filled, delimiter) if _is_data(row)])
        for delimiter in "\t;|,:= "
    )
    delimiter, data = max(shapes, key=lambda shape: len(shape[1]))
    titles = next((n for n, row in enumerate(_split(filled, delimiter)) if _is_data(row)), 0)
    if not data or 2 * len(data) <= len(filled) - min(titles, 3, len(data)):
        return None
    columns = _usual_number_columns(data)
    numbered = [(n, row) for n, row in enumerate(_split(lines, delimiter), 1) if any(row)]
    first = next(at for at, (_, row) in enumerate(numbered) if _number_columns(row) == columns)
    while first and _lacks_only_its_count(numbered[first - 1][1], numbered[first][1], first):
        first -= 1
    heading = numbered[first - 1][1] if first else []
    body = [(n, row) for n, row in numbered[first:] if row != heading]
    entries = _from_rows([row for _, row in body], [n for n, _ in body], heading, delimiter, "line")
    return Entries(entries.words, entries.counts, [lines[n - 1] for n, _ in numbered[:first]])


def _lacks_only_its_count(row: list[str], below: list[str], rows_above: int) -> bool:
    """A row whose word is like the one below it has a bad count; it is not a heading."""
    column = next((column for column, cell in enumerate(below) if _is_wordy(cell)), 0)
    own, word = "".join(row[column : column + 1]), below[column]
    alike = own.isalpha() and len(own) == len(word) and own.islower() == word.islower()
    names = [cell.lower() for cell in row]
    heads = any(_WORD_HEADING.fullmatch(name) or _COUNT_HEADING.match(name) for name in names)
    return rows_above > MOST_TITLE_LINES or (alike and not heads and len(row) <= len(below))


def _split(lines: list[str], delimiter: str) -> list[list[str]]:
    return [_cells(line, delimiter) for line in lines]


def _cells(line: str, delimiter: str) -> list[str]:
    cells = line.split(None if delimiter == " " else delimiter)
    if '"' in line and len(line) < csv.field_size_limit():
        cells = next(csv.reader([line.strip(" ")], delimiter=delimiter, skipinitialspace=True))
    return [cell.strip().strip(_QUOTES).strip() for cell in cells]


def _is_wordy(cell: str) -> bool:
    return cell[:1].isalpha() and not re.search(r"[\s,;]", cell)


def _number_columns(row: list[str]) -> tuple[int, ...]:
    return tuple(column for column, cell in enumerate(row) if NUMBER.fullmatch(cell))


def _is_data(row: list[str]) -> bool:
    return 0 < sum(map(_is_wordy, row)) <= 3 and bool(_number_columns(row))


def _from_rows(
    rows: list[list[str]], numbers: list[int], heading: list[str], delimiter: str, unit: str
) -> Entries:
    names = [name.lower() for name in heading]
    wordy = [column for column, cell in enumerate(rows[0]) if cell[:1].isalpha()] or [0]
    named_words = [c for c in wordy if c < len(names) and _WORD_HEADING.fullmatch(names[c])]
    word_column = (named_words or wordy)[0]
    columns = _usual_number_columns(rows[:300])
    count_column = _count_column(rows, columns, names, word_column)
    if count_column is None and len(wordy) > 1 and not heading:
        return Entries([cell for row in rows for cell in row if cell[:1].isalpha()])

    def column(index: int) -> list[str]:
        return [row[index] if index < len(row) else "" for row in rows]

    def place(index: int) -> str:
        return f"{unit} {numbers[index]}"

    # A spreadsheet's last row may sum the others.
    if len(rows) > 2 and re.fullmatch(r"(grand )?totals?:?|sum:?", column(word_column)[-1].lower()):
        rows = rows[:-1] if _is_sum(column(count_column or 0)) else rows
    if count_column is None:
        return Entries(column(word_column))
    usual = len(columns)
    for index, row in enumerate(rows):
        if len(row) > len(rows[0]) and len(_number_columns(row)) > usual:
            raise InputError(
                f"{place(index)}: {quoted(delimiter.join(row))} has more numbers than the other "
                "rows. Write the counts without separators."
            )
    return Entries(column(word_column), read_counts(column(count_column), delimiter, place))


def _is_sum(cells: list[str]) -> bool:
    digits = [int(re.sub("[^0-9]", "", cell)[:30] or 0) for cell in cells]
    return digits[-1] == sum(digits[:-1])


def _usual_number_columns(rows: list[list[str]]) -> tuple[int, ...]:
    return Counter(map(_number_columns, rows)).most_common(1)[0][0]


def _count_column(
    rows: list[list[str]], columns: tuple[int, ...], names: list[str], word_column: int
) -> int | None:
    name_of = dict(enumerate(names))
    if counts := [c for c in columns if _COUNT_HEADING.search(name_of.get(c, ""))]:
        return counts[0]
    left = [
        c
        for c in columns
        if not _OTHER_HEADING.fullmatch(name_of.get(c, ""))
        and not (c < word_column and _numbers_the_rows(rows, c))
    ]
    if len(left) > 1:
        raise InputError("it has several columns of numbers. Head the one to use with 'count'.")
    return left[0] if left else None


def _numbers_the_rows(rows: list[list[str]], column: int) -> bool:
    cells = [row[column].rstrip(".") for row in rows[:50] if column < len(row)]
    return any(cells == [str(start + n) for n in range(len(cells))] for start in (0, 1))


def _from_plain_text(text: str) -> Entries:
    *top, rest = text.strip().split("\n", MOST_TITLE_LINES)
    lines = [line for line in top + rest[:5000].split("\n")[:200] if _tokens(line)]
    titles = _title_lines(lines)
    for line in lines[:titles]:
        text = text[text.index(line) + len(line) :]
    return Entries(_tokens(text), None, lines[:titles])


def _tokens(text: str) -> list[str]:
    for separator in _SEPARATORS:
        text = text.replace(separator, " ")
    tokens = text.split(None, MOST_ENTRIES + 1)
    if any(mark in text for mark in "'‘’`[]"):
        return [word for token in tokens if (word := token.strip(_QUOTES + "[]"))]
    return tokens


def _title_lines(lines: list[str]) -> int:
    """How many of the first lines are a title or heading, judged by the lines below them."""
    body = lines[max(1, min(MOST_TITLE_LINES, len(lines) // 2)) : -1] or lines[1:][-1:]
    lengths = {len(token) for line in body for token in _tokens(line)}
    spaced = any(_has_spaces(line) for line in body)

    def is_title(line: str) -> bool:
        odd = [token for token in _tokens(line) if len(token) not in lengths or not token.isalpha()]
        cased_apart = not spaced and line != line.lower() and line != line.upper()
        prose = _has_spaces(line) and (
            cased_apart or (bool(odd) and (not spaced or len(lengths) == 1))
        )
        return prose or line.rstrip().endswith(":")

    candidates = lines[: min(MOST_TITLE_LINES, len(lines) - 1)]
    titles = next((n for n, line in enumerate(candidates) if not is_title(line)), len(candidates))
    words = [token.lower() for line in lines[titles:] for token in _tokens(line)]
    if len(words) == 2 and _WORD_HEADING.fullmatch(words[0]) and _COUNT_HEADING.match(words[1]):
        return len(lines)
    heads = titles < len(lines) - 1 and len(_tokens(lines[titles])) == 1
    return titles + bool(heads and _WORD_HEADING.fullmatch(words[0]) and words != sorted(words))


def _has_spaces(line: str) -> bool:
    return bool(re.search(r"\w[:.]? +\w", line))
