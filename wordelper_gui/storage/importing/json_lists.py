"""Words in JSON."""

import json
from collections.abc import Collection
from typing import Any

from wordelper_gui.engine.errors import InputError
from wordelper_gui.storage.importing.entries import Entries, check_size
from wordelper_gui.storage.importing.rows import from_rows
from wordelper_gui.wording import files as say


def from_json(text: str) -> Entries:
    check_size(text.count(",") // 2)
    try:
        data = json.loads(text)
    except RecursionError:
        raise InputError(say.JSON_TOO_DEEP()) from None
    except ValueError as error:
        raise InputError(say.JSON_BROKEN(cause=error)) from None
    if isinstance(data, dict):
        inner = [value for value in data.values() if isinstance(value, list | dict)]
        data = inner[0] if len(inner) == 1 else data
    check_size(len(data))
    items: Collection[Any] = (
        data.items() if isinstance(data, dict) else [item for item in data if item is not None]
    )
    if all(isinstance(item, str | int | float) for item in items):
        return Entries([str(item).strip() for item in items])
    records = isinstance(data, list) and all(isinstance(item, dict) for item in items)
    heading = list(next(iter(items))) if records else []
    rows = ([item.get(name) for name in heading] if records else item for item in items)
    return from_rows(enumerate(map(_cells, rows), 1), heading, ",", say.IN_ENTRY)


def _cells(row: Any) -> list[str]:
    if not isinstance(row, list | tuple) or not row or any(isinstance(c, list | dict) for c in row):
        raise InputError(say.JSON_NESTED())
    return list(map(_cell, row))


def _cell(cell: Any) -> str:
    if isinstance(cell, float):
        return f"{cell:.15e}"  # the exponent says that the point is a decimal one
    return "" if cell is None else str(cell).strip()
