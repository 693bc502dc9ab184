"""Lists in JSON, however deep they lie."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice
from typing import Any

from wordelper_gui.engine.errors import InputError
from wordelper_gui.storage.importing.columns import readings_of_table
from wordelper_gui.storage.importing.dates import is_date
from wordelper_gui.storage.importing.entries import Wanted, check_size
from wordelper_gui.storage.importing.headings import WORD_COLUMN, is_word
from wordelper_gui.storage.importing.several_lists import Named, plain_list
from wordelper_gui.storage.importing.tables import Row, Table
from wordelper_gui.wording import files as say

SAMPLED_RECORDS = 50
MOST_DEPTH, MOST_LISTS, MOST_BOARDS = 12, 200, 32
MOST_NAMED_LISTS = 60  # an object with more members is a dictionary of words
COMMENT = r"(?://|#|--\s|```).*+|/\*(?s:.*?)(?:\*/|\Z)"
_LOOSE = re.compile(
    rf"""(?P<comment>{COMMENT})|"(?:[^"\\\n]|\\.){{0,9999}}+"|\b(?P<constant>True|False|None)\b"""
    rf"""|(?P<quote>['`])(?P<string>(?:(?!(?P=quote))[^\\\n]|\\.){{0,200}}+)(?P=quote)"""
    rf"|\b(?P<key>\w++)(?=:\s*+[-\w\"'`\[{{])|(?P<comma>,)(?=(?:\s|{COMMENT})*+[\]}}])|=>"
)


def as_json(text: str) -> str:
    """As programs and people write it: with comments, other quotes, bare keys or a last comma."""

    def strict(found: re.Match[str]) -> str:
        if found["quote"]:
            return '"{}"'.format(found["string"].replace("\\'", "'").replace('"', "'"))
        if found["key"] or found["constant"]:
            return f'"{found[0]}"' if found["key"] else "null"
        is_dropped = found["comment"] or found["comma"]
        return "\n" * found[0].count("\n") if is_dropped else ":" if found[0] == "=>" else found[0]

    return _LOOSE.sub(strict, text)


def parse_json(text: str) -> Any:
    """It may also have a record on each line."""
    check_size(text.count(",") // 6)
    try:
        with suppress(ValueError):
            return json.loads(text)
        text, joints = re.subn(r"(?<=[\]}])(?=\s*\n\s*+[\[{])", ",", as_json(text).rstrip("; \n"))
        return json.loads(f"[{text}]" if joints else text)
    except RecursionError:
        raise InputError(say.JSON_TOO_DEEP()) from None
    except ValueError as error:
        raise InputError(say.JSON_BROKEN(cause=error)) from None


def lists_in_json(data: Any, wanted: Wanted, name: str = "") -> list[Named]:
    return list(islice(_lists(data, name, wanted, 0), MOST_LISTS))


def _lists(data: Any, name: str, wanted: Wanted, depth: int) -> Iterator[Named]:
    if depth > MOST_DEPTH:
        raise InputError(say.JSON_TOO_DEEP())
    if not _is_nested(data):
        return
    check_size(len(data))
    data = [data] if _is_a_record(data) else data
    keyed = isinstance(data, dict)
    values = [value for value in _members(data) if value is not None]
    if not values:
        return
    if not keyed and 2 * sum(map(_is_nested, values)) < len(values):
        yield plain_list(name, [str(value).strip() for value in values])
    elif table := _as_table(data, values):
        is_a_list = len(values) > MOST_NAMED_LISTS or _is_uniform(values) or _has_dates(data)
        if depth == 0 or not keyed or is_a_list:
            yield Named(name, readings_of_table(table, wanted))
    else:
        for key, value in data.items() if keyed else enumerate(data, 1):
            yield from _lists(value, f"{name}.{key}".lstrip("."), wanted, depth + 1)


def _as_table(data: Any, values: list[Any]) -> Table | None:
    """Rows, records, or an object whose keys are a column too."""
    keyed, sampled = isinstance(data, dict), values[:SAMPLED_RECORDS]
    are_records = all(isinstance(value, dict) for value in values)
    if len(values) <= MOST_NAMED_LISTS and not _has_dates(data):
        holds_lists = any(map(_is_nested, chain.from_iterable(map(_members, sampled))))
        if holds_lists and (keyed or len(values) < 3 or not are_records):
            return None
        if keyed and not are_records and any(map(_is_nested, values)):
            return None
    names = list(dict.fromkeys(chain.from_iterable(values)))[:MOST_LISTS] if are_records else []

    def rows() -> Iterator[Row]:
        members = data.items() if keyed else ((None, value) for value in values)
        for number, (key, value) in enumerate(members, 1):
            cells = [(value or {}).get(each) for each in names] if names else _members(value)
            yield number, list(map(_cell, [key, *cells] if keyed else cells))

    return Table(rows, ["", *names] if keyed and names else names, ",", say.IN_ENTRY)


def _is_a_record(data: Any) -> bool:
    """One alone, such as a day's puzzle."""
    members = data.items() if isinstance(data, dict) and len(data) < MOST_NAMED_LISTS else ()
    named = (value for key, value in members if WORD_COLUMN.fullmatch(key.lower()))
    is_flat = not any(_is_nested(value) for _, value in members)
    return is_flat and any(isinstance(value, str) and is_word(value) for value in named)


def _has_dates(data: Any) -> bool:
    """Whether each member is a day's, so that a short list in it is that day's words."""
    for key, value in islice(data.items() if isinstance(data, dict) else enumerate(data), 3):
        cells = [key, *(_members(value) if _is_nested(value) else ())]
        is_short = all(_cell(cell) or not isinstance(cell, list) for cell in cells)
        if not (is_short and any(is_date(_cell(cell)) for cell in cells)):
            return False
    return True


def _is_uniform(values: list[Any]) -> bool:
    """Counts or records, and not an object of settings."""
    return all(type(v) in (int, float) for v in values) or all(type(v) is dict for v in values)


def _is_nested(value: Any) -> bool:
    return isinstance(value, list | dict)


def _members(value: Any) -> list[Any]:
    return (
        list(value.values()) if isinstance(value, dict) else value if _is_nested(value) else [value]
    )


def _cell(cell: Any) -> str:
    if isinstance(cell, float):
        return f"{cell:.15e}"  # the exponent says that the point is a decimal one
    if isinstance(cell, list) and len(cell) <= MOST_BOARDS:
        return " ".join(each for each in cell if isinstance(each, str))
    return (
        "" if cell is None or isinstance(cell, bool | list | dict) else " ".join(str(cell).split())
    )
