"""One list of steps to undo: rows, tiles, marks, lists and switches of game."""

from collections.abc import Callable
from typing import NamedTuple

from wordelper_gui.state.notices import Notices
from wordelper_gui.storage.user.screen import Screen


class Step(NamedTuple):
    undo: Callable[[], None]
    redo: Callable[[], None]
    screen: Screen


class History:
    """The helper can undo every step. Another screen undoes only what was just done on it."""

    def __init__(self, notices: Notices) -> None:
        self._notices = notices
        self._done: list[Step] = []
        self._undone: list[Step] = []

    def add(self, step: Step) -> None:
        self._notices.forget_undo_offers()
        self._done.append(step)
        self._undone.clear()

    def leave_to_the_helper(self) -> None:
        """After a guess in Play, which can't be taken back, nor can what came before it."""
        self._notices.forget_undo_offers()
        for steps in (self._done, self._undone):
            steps[-1:] = [step._replace(screen=Screen.HELPER) for step in steps[-1:]]

    def can_undo(self, screen: Screen) -> bool:
        return bool(self._done) and screen in (Screen.HELPER, self._done[-1].screen)

    def can_redo(self, screen: Screen) -> bool:
        return bool(self._undone) and screen in (Screen.HELPER, self._undone[-1].screen)

    def undo(self) -> None:
        self._notices.forget_news()
        self._done[-1].undo()
        self._undone.append(self._done.pop())

    def redo(self) -> None:
        self._notices.forget_news()
        self._undone[-1].redo()
        self._done.append(self._undone.pop())
