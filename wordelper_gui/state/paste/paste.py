"""Whatever the player pastes, drops or picks: work out what it is, and put it where it belongs."""

import codecs
import re
from collections.abc import Iterator
from itertools import zip_longest
from pathlib import PurePath
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import unquote

from wordelper_gui.engine.errors import InputError
from wordelper_gui.engine.rules.clue_rule import tiles_of
from wordelper_gui.engine.rules.demands import UNKNOWN
from wordelper_gui.engine.rules.letter_rules import GREEN, GREY, STANDARD
from wordelper_gui.engine.rules.position import Position, Row
from wordelper_gui.engine.text.adding_up import added_up, row_in_common
from wordelper_gui.engine.text.copied_game import CopiedGame
from wordelper_gui.engine.text.pasted import Paste, Pasted, parse_paste, parse_shared
from wordelper_gui.engine.work import as_result
from wordelper_gui.platform.interface import Clipboard
from wordelper_gui.state.configuration import Configuration
from wordelper_gui.state.feature import Feature
from wordelper_gui.state.file_choice import FileChoice
from wordelper_gui.state.notices import Remedy
from wordelper_gui.state.parts import user_action
from wordelper_gui.state.paste import sentences as say
from wordelper_gui.state.paste.screenshots import (
    boards_shown,
    changed_settings,
    clipboard_file,
    game_in_file,
    is_a_picture,
    is_part_of,
    meaning_of_blue,
)
from wordelper_gui.storage.importing.given_file import GivenFile, read_bytes
from wordelper_gui.storage.settings.spec import GameSpec
from wordelper_gui.storage.text import tidied
from wordelper_gui.storage.user.game import Game, Screen
from wordelper_gui.storage.user.words_file import ListKind
from wordelper_gui.wording import rules as say_rules
from wordelper_gui.wording.sentence import printable

if TYPE_CHECKING:
    from wordelper_gui.state.session import Session


Found = CopiedGame | Paste | GivenFile
LONGEST_HEADING = 48
_PICTURES_LINK = re.compile(r"(https?|blob|data):\S+")
# As a file manager copies a file.
_PATH = re.compile(r"(?:copy\s+)?(?:file://(/[^\n]+)|\"?((?:~?/|[A-Za-z]:\\)[^\n\"]+\.\w+)\"?)\s*")


class _Several(NamedTuple):
    """The games of one paste."""

    games: list[Pasted]
    played: tuple[Row, ...]  # what was on the board then
    opened: dict[int, Game]  # by their place among the games


class Paster(Feature):
    def __init__(self, session: "Session") -> None:
        super().__init__(session)
        self._helper, self._offer = session.helper, session.offer
        self.file: FileChoice[Found] = FileChoice(self.platform, self._read)
        self._several: _Several | None = None
        self._picture: tuple[CopiedGame, tuple[Row, ...]] | None = None  # and the rows before it

    @property
    def busy(self) -> bool:
        return self.file.reading

    @property
    def _is_for_review(self) -> bool:
        return self.session.screen == Screen.REVIEW

    @user_action
    def paste(self) -> None:
        if not (clipboard := self.platform.clipboard):
            return
        text = tidied(clipboard.paste()).strip()
        is_text = bool(text) and not _PICTURES_LINK.fullmatch(text)
        if path := _PATH.fullmatch(text):
            self.take_file(path[2] or unquote(path[1]).strip())
        elif self.session.screen == Screen.JOURNAL:
            self.session.importer.take_pasted(text if is_text else "", clipboard)
        elif not is_text:
            self._start(_from_clipboard(self.configuration, self._helper.position, clipboard))
        else:
            try:
                self._take_text(text)
            except InputError as error:
                (self.session.review if self._is_for_review else self._helper).complaint = str(
                    error
                )

    @user_action
    def paste_list(self, kind: str) -> None:
        """However short it is. With no kind, the list decides."""
        if clipboard := self.platform.clipboard:
            if not (text := tidied(clipboard.paste()).strip()):
                raise InputError(say.COPY_A_LIST())
            self._offer.open(
                GivenFile.of(say.PASTED_TEXT(), text), ListKind(kind) if kind else None
            )

    @user_action
    def take_file(self, path: str) -> None:
        self.take_files([path])

    @user_action
    def take_files(self, paths: list[str]) -> None:
        """Only the journal has a use for more than one."""
        if self.session.screen == Screen.JOURNAL:
            self.session.importer.read_history(paths)
        elif paths:
            self._start(self._read(paths[0]))

    @user_action
    def browse_for_picture(self) -> None:
        self.file.browse(say.PICKER_TITLE())

    def tick(self) -> None:
        found = self.file.tick()
        if self.file.report and not self.file.reading:
            self.notices.dismiss(say.READING())
            self.notices.warn_until_news(self.file.report)
            self.file.report = ""
        if found:
            self.notices.dismiss(say.READING())
        if isinstance(found, GivenFile):
            self._offer.open(found)
        elif found:
            with self.notices.catching():
                if self._is_for_review and isinstance(found, Paste):
                    self.session.review.take_pasted(found.games[0])
                elif self._is_for_review and isinstance(found, CopiedGame):
                    self.session.review.take_copy(found)
                elif isinstance(found, Paste):
                    self._take_games(found)
                else:
                    self._take_picture(found, self._helper.game.rows)

    @user_action
    def swap_blue_and_orange(self) -> None:
        """In the last picture, and in those of the same game from now on."""
        if self._picture:
            copied, before = self._picture[0].swapped(), self._picture[1]
            blue = self.configuration.with_blue(copied.blue_means == GREEN)
            self.configuration.change({"blue_is_right": blue})
            self._take_picture(copied, before)

    @property
    def which_game(self) -> str:
        """Says which of several pasted games is on the board, if one is."""
        if not self._several or (at := self._place_among(self._several)) is None:
            return ""
        heading, games = printable(self._several.games[at].heading), len(self._several.games)
        if len(heading) > LONGEST_HEADING:
            heading = "…" + heading[-LONGEST_HEADING:].split(" ", 1)[-1]
        return f"{say.ONE_OF_THE_GAMES(games=games, number=at + 1)}\n{heading}".strip()

    @user_action
    def next_pasted_game(self) -> None:
        if self._several and (at := self._place_among(self._several)) is not None:
            self._open_one_of(self._several, (at + 1) % len(self._several.games))

    def _start(self, results: Iterator[Found | None]) -> None:
        self.file.start(results)
        self._helper.complaint = ""
        self.notices.tell(say.READING())

    def _read(self, path: str) -> Iterator[Found | None]:
        return _from_file(self.configuration, self._helper.position, path)

    def _take_text(self, text: str) -> None:
        helper = self._helper
        word = helper.alphabet.fold(text)
        is_one = len(word) == helper.game.spec.length
        if is_one and helper.alphabet.could_spell(word.replace(UNKNOWN, "")):
            paste: Paste | None = Paste([Pasted([word], [])])
        else:
            paste = parse_paste(text, helper.position)
        if paste is None:
            self._offer.open(GivenFile.of(say.PASTED_TEXT(), text), ListKind.PAST)
        elif self._is_for_review:
            self.session.review.take_pasted(paste.games[0])
        elif len(paste.games[0].words) == 1 and not paste.games[0].grids:
            helper.put_word("")
            helper.type_text(paste.games[0].words[0])
        else:
            self._take_games(paste)

    def _take_games(self, paste: Paste) -> None:
        helper, game, games = self._helper, self._helper.game, paste.games
        # A grid alone, over a game that is won, is the next day's.
        played = () if helper.position.won else game.rows + (game.typing,) * helper.word_is_complete
        if games[1:]:
            self._several = _Several(games, played, {})
            own = (at for at, each in enumerate(games) if _could_be(each, played))
            self._open_one_of(self._several, next(own, 0))
        else:
            if games[0].grids:  # words alone may be for one of several
                self._several = None
            self._take_words_and_colours(games[0], played)
        if paste.left_out:
            self.notices.tell_until_news(say.GRIDS_LEFT_OUT(count=paste.left_out))

    def _place_among(self, several: _Several) -> int | None:
        opened = several.opened.items()
        return next((at for at, game in opened if game.id == self._helper.game.id), None)

    def _open_one_of(self, several: _Several, at: int) -> None:
        """Each is a game of its own. Only one that could be the board's gets the board's words."""
        games, played, opened = several
        if at in opened:
            self.session.open_game(opened[at])
            return
        is_ours = _could_be(games[at], played)
        apart = bool(opened) or not (is_ours or self._helper.game.is_blank)
        self._take_words_and_colours(games[at], played if is_ours else (), apart=apart)
        opened[at] = self._helper.game

    def _take_words_and_colours(
        self, pasted: Pasted, played: tuple[Row, ...], *, apart: bool = False
    ) -> None:
        """What the text lacks comes from the words played, or a grid that was pasted before."""
        helper, game = self._helper, self._helper.game
        grids, words = pasted.grids or helper.expected, pasted.words
        length = len(words[0] if words else grids[0][0])
        if not words and length == game.spec.length:
            words = [row.guess for row in played]
        if grids and len(tiles_of(grids[0][0])) != length:
            grids = []
        grids = list(map(game.spec.rules.clue_rule.from_a_grid, grids))
        depth, boards = max(map(len, grids), default=0), len(grids) or game.spec.rules.boards
        blank = (game.spec.rules.clue_rule.blank(length),) * boards
        rows, coloured = Pasted(words, grids).rows(Row("", blank)), depth
        is_same = words[: len(game.rows)] == [row.guess for row in game.rows]
        if is_same and boards == game.spec.rules.boards and not apart:
            coloured = max(depth, len(game.rows))
            rows = rows[:depth] + game.rows[depth:] + rows[coloured:]
        real = self._game_painted_so(pasted, length)
        spec = self.configuration.spec_holding(length, boards, max(depth, len(rows)), real)
        self._put(CopiedGame(rows), spec, apart=apart)
        helper.expect(grids)
        helper.complaint = ""
        if depth > len(words):
            self.notices.tell(say.GRID_AWAITS_WORDS(count=depth - len(words)))
        elif (depth if pasted.grids else coloured) < len(words):
            self.notices.tell_until_news(say.WORDS_AWAIT_COLOURS())

    def _game_painted_so(self, pasted: Pasted, length: int) -> str:
        """The real game that a grid of another length must be from, if its squares tell."""
        if length == self._helper.game.spec.length or not pasted.painter:
            return ""
        catalogue = self.configuration.catalogue
        games = (
            game.code
            for game in catalogue.games.values()
            if pasted.painter is not STANDARD
            and pasted.painter is catalogue.kind_of(game.code).colourings[0]
            and length in game.limits.get("length", [game.settings["length"]])
        )
        return next(games, "")

    def _take_picture(self, copied: CopiedGame, before: tuple[Row, ...]) -> None:
        spec, whole, told = self.configuration.spec, copied, ""
        known = CopiedGame(before)
        has_its_words = bool(before) and row_in_common(known, copied) is not None
        is_part = is_part_of(copied, spec, has_its_words=has_its_words)
        if is_part or (has_its_words and copied.unseen):
            known = known if has_its_words else CopiedGame(())
            if total := added_up(known, copied, spec.rules, insist=True):
                whole = total.game._replace(typed=copied.typed)
                told = boards_shown(total) if is_part else ""
        fitted = self.configuration.spec_holding(whole.length, whole.boards, len(whole.rows))
        self._put(whole, fitted)
        self._picture, self._several = (copied, before), None
        self._helper.expect([])
        if told:
            self.notices.tell_until_news(told)
        if copied.blue_means:
            self.notices.tell_until_news(meaning_of_blue(copied), Remedy.SWAP_BLUE_AND_ORANGE)
        elif not (copied.doubts or told or fitted != spec):  # those have notices of their own
            self.notices.offer_undo(say.READ(count=len(copied.rows)))

    def _put(self, copied: CopiedGame, spec: GameSpec, *, apart: bool = False) -> None:
        """As one step. A later stage of the game on the board goes on with it; another is new."""
        helper, before = self._helper, self.configuration.spec
        is_later = len(copied.rows) >= len(helper.game.rows)
        goes_on = spec == helper.game.spec and is_later and _has_the_words(copied, helper.game.rows)
        if goes_on and not apart:
            self.session.show(Screen.HELPER)
        else:
            self.session.open_game(helper.fresh_game(spec))
        self.notices.forget_news()
        if copied.rows:
            helper.take_copy(copied, as_a_step=goes_on and not apart)
        if fitted := changed_settings(self.configuration.catalogue, before, spec):
            self.notices.tell_until_news(say.SETTINGS_FITTED(settings=fitted), Remedy.UNDO)


def _has_the_words(copied: CopiedGame, rows: tuple[Row, ...]) -> bool:
    """But for a letter or two, which may have been misread before."""
    same = list(zip(rows, copied.rows, strict=False))
    differences = sum(a != b for x, y in same for a, b in zip(x.guess, y.guess, strict=False))
    return differences < max(1, len(same))


def _could_be(pasted: Pasted, played: tuple[Row, ...]) -> bool:
    """Whether it agrees with these rows' words, and with whatever colours have been set."""
    lines = list(zip_longest(*pasted.grids))
    return (
        len(played) <= len(lines)
        and all(word == row.guess for word, row in zip(pasted.words, played, strict=False))
        and all(
            ours == theirs or not (ours or "").strip(GREY)
            for row, line in zip(played, lines, strict=False)
            for ours, theirs in zip(row.colours, line, strict=False)
        )
    )


def _from_file(
    configuration: Configuration, position: Position, path: str
) -> Iterator[Found | None]:
    data = read_bytes(configuration.platform, path)
    if is_a_picture(data):
        yield from as_result(game_in_file(configuration, printable(PurePath(path).name), data))
    else:
        # No code page has the squares, so a chat needs no guessing.
        is_wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        text = tidied(data.decode("utf-16" if is_wide else "utf-8", "replace"))
        yield parse_shared(text, position) or GivenFile.decoded(path, data)


def _from_clipboard(
    configuration: Configuration, position: Position, clipboard: Clipboard
) -> Iterator[Found | None]:
    pasted = clipboard_file(clipboard)
    if not pasted:
        raise InputError(say_rules.NOTHING_TO_PASTE())
    if isinstance(pasted, str):
        yield from _from_file(configuration, position, pasted)
    else:
        yield from as_result(game_in_file(configuration, say.THE_PASTED_PICTURE(), pasted))
