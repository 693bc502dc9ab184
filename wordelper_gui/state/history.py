"""Undo is a cursor in a list."""

from typing import Generic, TypeVar

T = TypeVar("T")


class History(Generic[T]):
    def __init__(self, first: T) -> None:
        self._states, self._at = [first], 0

    @property
    def now(self) -> T:
        return self._states[self._at]

    @property
    def can_undo(self) -> bool:
        return self._at > 0

    @property
    def can_redo(self) -> bool:
        return self._at < len(self._states) - 1

    def push(self, state: T) -> None:
        self._at += 1
        self._states[self._at :] = [state]

    def amend(self, state: T) -> None:
        """A change too small to be a step of its own, such as a typed letter."""
        self._states[self._at] = state

    def undo(self) -> None:
        self._at -= self.can_undo

    def redo(self) -> None:
        self._at += self.can_redo
