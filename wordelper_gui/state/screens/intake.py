"""Whatever the player pastes, drops or picks: work out what it is, and put it where it belongs."""

import re
from collections.abc import Callable, Iterator
from pathlib import PurePath
from urllib.parse import unquote

from wordelper_gui.engine.errors import InputError
from wordelper_gui.engine.game.copied_game import CopiedGame
from wordelper_gui.engine.game.pasted_text import Pasted, parse_paste
from wordelper_gui.engine.game.position import UNKNOWN, Row
from wordelper_gui.platform.interface import Clipboard, Platform
from wordelper_gui.state import screenshots
from wordelper_gui.state.screens.file_choice import FileChoice
from wordelper_gui.state.screens.helper import HelperScreen
from wordelper_gui.state.screens.list_offer import ListOffer
from wordelper_gui.storage.importing.given_file import GivenFile, read_bytes
from wordelper_gui.storage.lexicons import Sources
from wordelper_gui.storage.text import tidied
from wordelper_gui.storage.user.game import Game
from wordelper_gui.storage.user.words_file import ListKind
from wordelper_gui.wording import board as say
from wordelper_gui.wording import pictures as say_pictures
from wordelper_gui.wording.sentence import printable

Found = CopiedGame | GivenFile
# As a file manager copies a file.
_PATH = re.compile(r"(?:copy\s+)?(?:file://(/[^\n]+)|\"?((?:~?/|[A-Za-z]:\\)[^\n\"]+\.\w+)\"?)\s*")


class Intake:
    def __init__(
        self,
        helper: HelperScreen,
        offer: ListOffer,
        open_game: Callable[[Game], None],
        show_helper: Callable[[], None],
    ) -> None:
        self._helper, self._offer = helper, offer
        self._open_game, self._show_helper = open_game, show_helper
        self._configuration, self._notices = helper.around.configuration, helper.around.notices
        self._platform = self._configuration.platform
        self.file: FileChoice[Found] = FileChoice(self._platform, self._read)

    def paste(self) -> None:
        if not (clipboard := self._platform.clipboard):
            return
        text = tidied(clipboard.paste()).strip()
        if path := _PATH.fullmatch(text):
            self.take_file(path[2] or unquote(path[1]).strip())
        elif not text or re.fullmatch(r"(https?|blob|data):\S+", text):  # a copied picture's link
            self._start(_from_clipboard(self._platform, self._configuration.sources, clipboard))
        else:
            try:
                self._take_text(text)
            except InputError as error:
                self._helper.complaint = str(error)

    def take_file(self, path: str) -> None:
        self._start(self._read(path))

    def tick(self) -> None:
        found = self.file.tick()
        if self.file.report and not self.file.reading:
            self._notices.dismiss(say.READING())
            self._notices.warn_until_news(self.file.report)
            self.file.report = ""
        if found:
            self._notices.dismiss(say.READING())
        if isinstance(found, GivenFile):
            self._offer.open(found)
        elif found:
            with self._notices.catching():
                self._put(found)
                self._notices.forget_news()
                if not found.doubts:  # those have a notice of their own
                    self._notices.offer_undo(say_pictures.READ(count=len(found.rows)))

    def _start(self, results: Iterator[Found | None]) -> None:
        self.file.start(results)
        self._helper.complaint = ""
        self._notices.tell(say.READING())

    def _read(self, path: str) -> Iterator[Found | None]:
        return _from_file(self._platform, self._configuration.sources, path)

    def _take_text(self, text: str) -> None:
        helper = self._helper
        word = helper.alphabet.fold(text)
        is_one = len(word) == helper.game.spec.length
        if is_one and helper.alphabet.could_spell(word.replace(UNKNOWN, "")):
            pasted: Pasted | None = Pasted([word], [])
        else:
            pasted = parse_paste(text, helper.position)
        if pasted is None:
            self._offer.open(GivenFile.of(say.PASTED_TEXT(), text), ListKind.PAST)
        elif len(pasted.words) == 1 and not pasted.grids:
            helper.put_word("")
            helper.type_text(pasted.words[0])
        else:
            self._take_words_and_colours(pasted)

    def _take_words_and_colours(self, pasted: Pasted) -> None:
        """What the text lacks comes from the board, or from a grid that was pasted before."""
        helper, game = self._helper, self._helper.game
        played = [row.guess for row in game.rows] + [game.word] * helper.word_is_complete
        grids = pasted.grids or helper.expected
        # A grid alone, over a game that is won, is the next day's.
        words = pasted.words or ([] if helper.position.won else played)
        length = len(words[0]) if words else game.spec.length
        if not pasted.grids and grids and len(grids[0][0]) != length:
            grids = []
        depth = max(map(len, grids), default=0)
        blank = (game.spec.rules.clue_rule.blank(length),) * (len(grids) or game.spec.rules.boards)
        rows = Pasted(words, grids).rows(Row("", blank))
        coloured = depth
        if words[: len(game.rows)] == played[: len(game.rows)]:
            coloured = max(depth, len(game.rows))
            rows = rows[:depth] + game.rows[depth:] + rows[coloured:]
        if rows:
            self._put(CopiedGame(rows))
        elif game.rows:
            self._open_game(helper.fresh_game())
        helper.expect(grids)
        helper.complaint = ""
        if depth > len(words):
            self._notices.tell(say.GRID_AWAITS_WORDS(count=depth - len(words)))
        elif (depth if pasted.grids else coloured) < len(words):
            self._notices.warn_until_news(say.WORDS_AWAIT_COLOURS())

    def _put(self, copied: CopiedGame) -> None:
        """As one step. A later stage of the game on the board goes on with it; another is new."""
        helper, spec = self._helper, self._configuration.spec_holding(copied)
        same = zip(helper.game.rows, copied.rows, strict=False)
        differences = sum(a != b for x, y in same for a, b in zip(x.guess, y.guess, strict=False))
        is_later = len(copied.rows) >= len(helper.game.rows)
        # A letter or two may have been misread before.
        is_same = differences < max(1, len(helper.game.rows))
        goes_on = spec == helper.game.spec and is_later and is_same
        self._notices.forget_news()
        if goes_on:
            self._show_helper()
        else:
            self._open_game(helper.fresh_game(spec))
        helper.take_copy(copied, as_a_step=goes_on)


def _from_file(platform: Platform, sources: Sources, path: str) -> Iterator[Found | None]:
    data = read_bytes(platform, path)
    if screenshots.is_a_picture(data):
        name = printable(PurePath(path).name)
        yield (yield from screenshots.game_in_file(platform, sources, name, data))
    else:
        yield GivenFile.decoded(path, data)


def _from_clipboard(
    platform: Platform, sources: Sources, clipboard: Clipboard
) -> Iterator[Found | None]:
    pasted = screenshots.clipboard_file(clipboard)
    if not pasted:
        raise InputError(say.NOTHING_TO_PASTE())
    if isinstance(pasted, str):
        yield from _from_file(platform, sources, pasted)
    else:
        name = say_pictures.THE_PASTED_PICTURE()
        yield (yield from screenshots.game_in_file(platform, sources, name, pasted))
