"""A stored JSON file with a format version, safe against crashes and other windows."""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, Generic, TypeVar

from wordelper_gui.engine.errors import InputError
from wordelper_gui.storage.files import keep_aside, named, read_text, unwritable, write_text
from wordelper_gui.storage.paths import stored

T = TypeVar("T")
Warn = Callable[[str], None]

LOCK_SECONDS = 5
DAMAGE = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError)


class NewerFormatError(ValueError):
    pass


class JsonFile(Generic[T]):
    """`load` turns the JSON into a value and raises on anything wrong; `dump` is its inverse."""

    def __init__(
        self,
        name: str,
        version: int,
        load: Callable[[Any], T],
        dump: Callable[[T], dict[str, Any]],
        empty: Callable[[], T],
    ) -> None:
        self._name, self._version = name, version
        self._load, self._dump, self._empty = load, dump, empty

    def peek(self) -> T:
        """Like read, but a damaged file is left for a caller that can tell the user."""
        try:
            return self._parse()
        except DAMAGE:
            return self._empty()

    def read(self, warn: Warn) -> T:
        try:
            return self._parse()
        except DAMAGE:
            pass
        try:
            with self._locked():
                return self._parse_or_keep_aside(warn)
        except InputError as error:
            warn(f"{named(stored(self._name))} can't be used, and is left as it is. {error}")
            return self._empty()

    def update(self, change: Callable[[T], T], warn: Warn) -> T:
        """Change what is on disk now, not what this window last saw. Raises if it can't save."""
        with self._locked():
            value = change(self._parse_or_keep_aside(warn))
            content = {"format": self._version, **self._dump(value)}
            write_text(stored(self._name), json.dumps(content, ensure_ascii=False))
        return value

    def _parse(self) -> T:
        if not os.path.exists(path := stored(self._name)):
            return self._empty()
        content = json.loads(read_text(path))
        if content["format"] > self._version:
            raise NewerFormatError
        return self._load(content)

    def _parse_or_keep_aside(self, warn: Warn) -> T:
        try:
            return self._parse()
        except DAMAGE as error:
            cause = "from a newer Wordelper" if isinstance(error, NewerFormatError) else "damaged"
            aside = keep_aside(stored(self._name))
            warn(f"{self._name} is {cause}, so a new one is started. It is kept as {named(aside)}.")
            return self._empty()

    @contextmanager
    def _locked(self) -> Iterator[None]:
        from filelock import FileLock

        path = stored(".lock")
        lock = FileLock(path, timeout=LOCK_SECONDS)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            lock.acquire()
        except OSError as error:
            raise unwritable(path, error) from None
        try:
            yield
        finally:
            lock.release()


def typed(value: Any, kind: type[T]) -> T:
    if type(value) is not kind:
        raise TypeError(f"{value!r} is not a {kind.__name__}")
    return value
