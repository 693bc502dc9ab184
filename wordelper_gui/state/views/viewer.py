"""Views of one session, for a front end that is not given the session itself."""

from collections.abc import Callable
from functools import partial
from typing import Concatenate, ParamSpec, TypeVar

from wordelper_gui.state.session import Session

P = ParamSpec("P")
V = TypeVar("V")


class Viewer:
    def __init__(self, session: Session) -> None:
        self._session = session

    def __call__(
        self, view: Callable[Concatenate[Session, P], V], *args: P.args, **kwargs: P.kwargs
    ) -> V:
        return view(self._session, *args, **kwargs)

    def rows(self, view: Callable[[Session, int, int], V]) -> Callable[[int, int], V]:
        """A long list's rows, by where they start and stop."""
        return partial(view, self._session)
