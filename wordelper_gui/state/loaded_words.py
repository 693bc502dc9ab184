"""The lexicon that the settings choose, loaded by the worker."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from wordelper_gui.engine.errors import InputError
from wordelper_gui.engine.words.lexicon import Lexicon
from wordelper_gui.engine.work import Work, final
from wordelper_gui.platform.interface import Platform
from wordelper_gui.state.background import Task
from wordelper_gui.state.notices import Notices
from wordelper_gui.state.syncing import RETRY_SECONDS
from wordelper_gui.storage.lexicons import Sources, load_lexicon
from wordelper_gui.storage.shipped.words import files_of
from wordelper_gui.storage.user.list_copies import ListOutOfReachError
from wordelper_gui.wording import files as say
from wordelper_gui.wording.sentence import joined


class _Loaded(NamedTuple):
    lexicon: Lexicon
    news: list[str]
    error: InputError | None  # with a list, which was left out


class LoadedWords:
    def __init__(self, platform: Platform, notices: Notices, sources: Sources) -> None:
        self._platform, self._notices = platform, notices
        self._loader: Task[_Loaded] | None = None
        self._sources, self._retry_at = sources, math.inf
        self._load(sources)

    @property
    def busy(self) -> bool:
        return self._loader is not None

    @property
    def may_be_long(self) -> bool:
        return bool(self._sources.own.lists)

    @property
    def will_retry(self) -> bool:
        return self._retry_at < math.inf

    @property
    def keyboard(self) -> list[str]:
        return self._sources.language.keys(self.lexicon.alphabet)

    def follow(self, sources: Sources) -> None:
        now = self._platform.clock.seconds()
        if sources is not self._sources and sources != self._sources:
            self._load(sources)
        elif self._loader and self._loader.done:
            self._take(self._loader, now)
        elif now >= self._retry_at:
            self._retry_at = math.inf
            self._loader = Task(self._platform, _loaded(sources, self._platform))
        self._sources = sources

    def _load(self, sources: Sources) -> None:
        if self._loader:
            self._loader.cancel()
        # A stand-in lets the player type while the real one loads.
        self._sources, self.lexicon = sources, Lexicon.empty(sources.alphabet, sources.length)
        self.loading, self.problem, self._retry_at = True, "", math.inf
        self._loader = Task(self._platform, _loaded(sources, self._platform))

    def _take(self, loader: Task[_Loaded], now: float) -> None:
        loaded = loader.latest or _Loaded(self.lexicon, [], loader.error)
        if isinstance(loaded.error, ListOutOfReachError):
            self._retry_at = now + RETRY_SECONDS
        if self.loading or not loaded.error:
            self.lexicon = loaded.lexicon
            self._notices.tell(*loaded.news)
        meanwhile = say.OWN_LIST_MEANWHILE() if loader.latest else ""
        self.problem = joined(str(loaded.error), meanwhile) if loaded.error else ""
        # With no words at all yet, "no word fits" would mislead.
        self._loader, self.loading = None, self.loading and self.will_retry and not loader.latest


def lexicon_if_at_hand(sources: Sources, platform: Platform) -> Work[Lexicon]:
    try:
        return (yield from final(_loaded(sources, platform))).lexicon
    except InputError:
        return Lexicon.empty(sources.alphabet, sources.length)


def _loaded(sources: Sources, platform: Platform) -> Iterator[_Loaded | None]:
    language = sources.language
    try:
        if not sources.own.language:
            yield from platform.shipped.fetch(files_of(language.folder, sources.length))
    except OSError:
        raise ListOutOfReachError(say.NOT_FETCHED(language=language.name)) from None
    try:
        loaded = _Loaded(*load_lexicon(sources, platform), None)
    except InputError as error:
        loaded = _Loaded(*load_lexicon(sources.without_lists(), platform), error)
    # Fill the lexicon's caches here, so that no frame has to.
    lexicon = loaded.lexicon
    _ = lexicon.places, lexicon.by_familiarity, lexicon.typical_weight
    yield loaded
