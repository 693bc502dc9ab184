"""Messages that wait for the user to read them."""

import math
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import Enum, auto

from wordelper_gui.engine.errors import InputError
from wordelper_gui.platform.interface import Clock

NEWS_SECONDS = 10


class Remedy(Enum):
    UNDO = auto()
    TRUST_THE_TILES = auto()
    SWAP_BLUE_AND_ORANGE = auto()
    NEXT_PASTED_GAME = auto()
    SET_SETTINGS_ASIDE = auto()


@dataclass(frozen=True)
class Notice:
    text: str
    remedy: Remedy | None = None
    fades_at: float | None = None  # None: a problem, which stays until dismissed
    ends_with_news: bool = False  # it stays too, but only until there is news


class Notices:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._notices: dict[str, Notice] = {}
        self._standing: set[str] = set()

    @property
    def current(self) -> list[Notice]:
        now = self._clock.seconds()
        return [n for n in self._notices.values() if n.fades_at is None or n.fades_at >= now]

    def tell(self, *texts: str, remedy: Remedy | None = None) -> None:
        for text in texts:
            self.dismiss(text)
            self._notices[text] = Notice(text, remedy, self._clock.seconds() + NEWS_SECONDS)

    def offer_undo(self, text: str) -> None:
        self.forget_news()
        self.tell(text, remedy=Remedy.UNDO)

    def warn(self, text: str) -> None:
        self._notices[text] = Notice(text)

    def warn_until_news(self, text: str) -> None:
        self.forget_news()
        self._notices[text] = Notice(text, ends_with_news=True)

    def tell_until_news(self, text: str, remedy: Remedy | None = None) -> None:
        self._notices[text] = Notice(text, remedy, math.inf)

    def follow(self, problems: Iterable[Notice]) -> None:
        """The problems that hold now. Each is told once, and withdrawn when it ends."""
        now = {problem.text: problem for problem in problems}
        for text in self._standing - now.keys():
            self.dismiss(text)
        self._notices |= {text: n for text, n in now.items() if text not in self._standing}
        self._standing = set(now)

    def dismiss(self, text: str) -> None:
        self._notices.pop(text, None)

    def take(self) -> list[str]:
        """For a front end that shows each notice once."""
        texts, self._notices = list(self._notices), {}
        return texts

    def forget_news(self) -> None:
        lasting = (n for n in self._notices.values() if n.fades_at is None and not n.ends_with_news)
        self._notices = {notice.text: notice for notice in lasting}

    def forget_undo_offers(self) -> None:
        self._notices = {text: n for text, n in self._notices.items() if n.remedy != Remedy.UNDO}

    @contextmanager
    def catching(self) -> Iterator[None]:
        """Turn bad input into a notice."""
        try:
            yield
        except InputError as error:
            self.warn(str(error))
