"""Views are built for every frame, so the dear parts remember their last result."""

from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")


class Remembered(Generic[T]):
    def __init__(self) -> None:
        self._last: tuple[tuple[object, ...], T] | None = None

    def of(self, compute: Callable[..., T], *inputs: object, also: object = None) -> T:
        """`also` stands for whatever else the result depends on."""
        if self._last is None or self._last[0] != (also, *inputs):
            self._last = (also, *inputs), compute(*inputs)
        return self._last[1]
