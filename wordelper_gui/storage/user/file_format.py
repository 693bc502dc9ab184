"""How a stored file's bytes become a value, and back."""

import json
from collections.abc import Callable, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

T = TypeVar("T")

# What parsing raises when the content is not what the format says.
DAMAGE = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError)


class NewerFormatError(ValueError):
    pass


class FileFormat(NamedTuple, Generic[T]):
    name: str
    empty: T
    parse: Callable[[bytes], T]
    dump: Callable[[T], bytes]
    edited_by_hand: bool = False  # so a broken one waits for its owner, and is not set aside


def json_format(
    name: str,
    empty: T,
    loaders: Mapping[int, Callable[[Any], T]],
    dump: Callable[[T], dict[str, Any]],
) -> FileFormat[T]:
    """`loaders` has one for every version ever released; `dump` writes the newest."""
    newest = max(loaders)

    def parse(data: bytes) -> T:
        content = json.loads(data)
        if content["format"] > newest:
            raise NewerFormatError
        return loaders[content["format"]](content)

    def to_bytes(value: T) -> bytes:
        return json.dumps({"format": newest, **dump(value)}, ensure_ascii=False).encode()

    return FileFormat(name, empty, parse, to_bytes)


def typed(value: Any, kind: type[T]) -> T:
    if type(value) is not kind:
        raise TypeError(value)
    return value
