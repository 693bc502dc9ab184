"""Lists in JSON, however deep they lie."""

import json
from collections.abc import Iterator
from itertools import chain, islice
from typing import Any

from wordelper_gui.engine.errors import InputError
from wordelper_gui.storage.importing.columns import column_ways
from wordelper_gui.storage.importing.entries import Wanted, check_size
from wordelper_gui.storage.importing.rows import Table
from wordelper_gui.storage.importing.several_lists import Named, plain_list
from wordelper_gui.wording import files as say

SAMPLED_RECORDS = 50
MOST_DEPTH, MOST_LISTS = 12, 200
MOST_NAMED_LISTS = 60  # an object with more members is a dictionary of words


def parse_json(text: str) -> Any:
    check_size(text.count(",") // 6)
    try:
        return json.loads(text)
    except RecursionError:
        raise InputError(say.JSON_TOO_DEEP()) from None
    except ValueError as error:
        raise InputError(say.JSON_BROKEN(cause=error)) from None


def lists_in_json(data: Any, wanted: Wanted, name: str = "") -> list[Named]:
    return list(islice(_lists(data, name, wanted, 0), MOST_LISTS))


def _lists(data: Any, name: str, wanted: Wanted, depth: int) -> Iterator[Named]:
    if depth > MOST_DEPTH:
        raise InputError(say.JSON_TOO_DEEP())
    if not isinstance(data, list | dict):
        return
    check_size(len(data))
    keyed = isinstance(data, dict)
    members = data.items() if isinstance(data, dict) else enumerate(data, 1)
    values = [v for v in (data.values() if isinstance(data, dict) else data) if v is not None]
    if not values:
        return
    if not keyed and not any(map(_is_nested, values)):
        yield plain_list(name, [str(value).strip() for value in values])
    elif table := _as_table(data, values):
        if depth == 0 or not keyed or len(values) > MOST_NAMED_LISTS or _is_uniform(values):
            yield Named(name, column_ways(table, wanted))
    else:
        for key, value in members:
            yield from _lists(value, f"{name}.{key}".lstrip("."), wanted, depth + 1)


def _as_table(data: Any, values: list[Any]) -> Table | None:
    """Rows, records, or an object whose keys are a column too."""
    keyed, is_long = isinstance(data, dict), len(values) > MOST_NAMED_LISTS
    sampled = values[:SAMPLED_RECORDS]
    inner = chain.from_iterable(v.values() if isinstance(v, dict) else _row(v) for v in sampled)
    holds_lists = any(map(_is_nested, inner))
    if all(isinstance(value, dict) for value in values):
        names = list(dict.fromkeys(chain.from_iterable(sampled)))
        if holds_lists and not is_long and (keyed or len(values) < 3):
            return None
    elif not is_long and (holds_lists or (keyed and any(map(_is_nested, values)))):
        return None
    else:
        names = []

    def rows() -> Iterator[tuple[int, list[str]]]:
        members = data.items() if keyed else ((None, value) for value in values)
        for number, (key, value) in enumerate(members, 1):
            cells = [(value or {}).get(each) for each in names] if names else _row(value)
            yield number, list(map(_cell, [key, *cells] if keyed else cells))

    return Table(rows, ["", *names] if keyed and names else names, ",", say.IN_ENTRY)


def _is_uniform(values: list[Any]) -> bool:
    """Counts or records, and not an object of settings."""
    return all(type(v) in (int, float) for v in values) or all(type(v) is dict for v in values)


def _is_nested(value: Any) -> bool:
    return isinstance(value, list | dict)


def _row(value: Any) -> list[Any]:
    return value if isinstance(value, list) and value else [value]


def _cell(cell: Any) -> str:
    if isinstance(cell, float):
        return f"{cell:.15e}"  # the exponent says that the point is a decimal one
    return "" if cell is None or isinstance(cell, bool | list | dict) else str(cell).strip()
