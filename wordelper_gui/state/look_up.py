"""Look a word up in its language's Wiktionary."""

from collections.abc import Iterator
from urllib.parse import quote

from wordelper_gui.state.background import Task
from wordelper_gui.state.configuration import Configuration
from wordelper_gui.state.notices import Notices
from wordelper_gui.wording import notes as say

# It has words of every language, so it serves for those that users import.
GENERAL_WIKTIONARY = "en"


class LookUp:
    def __init__(self, configuration: Configuration, notices: Notices) -> None:
        self._configuration, self._notices = configuration, notices
        self._opening: Task[str] | None = None

    def page_of(self, word: str) -> str:
        """By its search, which goes straight to the word's page, or finds it with accents."""
        sources = self._configuration.sources
        edition = GENERAL_WIKTIONARY if sources.own.language else sources.language.folder
        name = quote(word)
        if word in sources.alphabet.slurs:  # the address may be printed
            name = "".join(f"%{byte:02X}" for byte in word.encode())
        return f"https://{edition}.wiktionary.org/wiki/Special:Search/{name}"

    def open(self, word: str) -> None:
        self._opening = Task(self._configuration.platform, self._failures(self.page_of(word)))

    def tick(self) -> None:
        if self._opening and self._opening.latest:
            self._notices.warn(self._opening.latest)
            self._opening = None

    def _failures(self, url: str) -> Iterator[str]:
        if not self._configuration.platform.open_page(url):
            yield say.NO_BROWSER(url=url)
