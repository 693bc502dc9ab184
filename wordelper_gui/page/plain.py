"""Views as JSON."""

import json
from collections.abc import Mapping
from typing import Any

_AS_THEY_ARE = {str, int, float, bool, type(None)}


def plain(value: Any) -> Any:
    if type(value) in _AS_THEY_ARE:
        return value
    if isinstance(value, tuple | list):
        items = [each if type(each) in _AS_THEY_ARE else plain(each) for each in value]
        names = getattr(value, "_fields", None)
        return dict(zip(names, items, strict=True)) if names else items
    if isinstance(value, Mapping):
        return {key: plain(each) for key, each in value.items()}
    return value.item() if hasattr(value, "item") else value  # numpy's numbers; else a StrEnum


def as_json(value: object) -> str:
    return json.dumps(plain(value), separators=(",", ":"), allow_nan=False)
