"""Messages that wait for the user to read them."""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from wordelper_gui.engine.errors import InputError

Remedy = tuple[str, Callable[[], None]]  # a button's label, and what it does

NEWS_SECONDS = 10
MOST_SHOWN = 3


@dataclass(frozen=True)
class Notice:
    text: str
    fades_at: float | None  # None: a problem, which stays until dismissed
    remedy: Remedy | None = None


class Notices:
    def __init__(self) -> None:
        self._notices: dict[str, Notice] = {}
        self._dismissed: set[str] = set()

    @property
    def current(self) -> list[Notice]:
        now = time.monotonic()
        return [n for n in list(self._notices.values()) if (n.fades_at or now) >= now][-MOST_SHOWN:]

    def tell(self, *texts: str, remedy: Remedy | None = None) -> None:
        for text in texts:
            self._notices.pop(text, None)
            self._notices[text] = Notice(text, time.monotonic() + NEWS_SECONDS, remedy)

    def warn(self, text: str, remedy: Remedy | None = None) -> None:
        self._notices[text] = Notice(text, None, remedy)

    def take(self) -> list[str]:
        """For a front end that shows each notice once."""
        notices = list(self._notices.values())
        for notice in notices:
            self.dismiss(notice)
        return [notice.text for notice in notices]

    def forget_news(self) -> None:
        self._notices = {text: n for text, n in self._notices.items() if n.fades_at is None}

    def withdraw(self, texts: Iterable[str]) -> None:
        for text in texts:
            self._notices.pop(text, None)

    def dismiss(self, notice: Notice) -> None:
        self._notices.pop(notice.text, None)
        self._dismissed.add(notice.text)

    @contextmanager
    def catching(self, *, once: bool = False) -> Iterator[None]:
        """Turn bad input into a notice. With `once`, a dismissed one doesn't come back."""
        try:
            yield
        except InputError as error:
            if not (once and str(error) in self._dismissed):
                self.warn(str(error))
