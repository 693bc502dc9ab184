"""Around every screen: the look, the top bar with its menus, and the notices."""

import json
import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from wordelper_gui.state.board import sentences as say_board
from wordelper_gui.state.board.shades import ShadeView, shade_views
from wordelper_gui.state.frame import sentences as say
from wordelper_gui.state.frame.picker import GamesView
from wordelper_gui.state.game_names import game_name
from wordelper_gui.state.helper.screen import HelperScreen
from wordelper_gui.state.notices import Notices, Remedy
from wordelper_gui.state.openers import sentences as say_openers
from wordelper_gui.state.parts import (
    Button,
    Icon,
    Look,
    Text,
    Tone,
    action,
    icon_button,
)
from wordelper_gui.state.paste.paste import Paster
from wordelper_gui.state.session import Session
from wordelper_gui.state.watch import sentences as say_watch
from wordelper_gui.state.watch.tints import TINTS, Tint
from wordelper_gui.state.watch.watcher import Watcher
from wordelper_gui.storage.shipped.words import files_of
from wordelper_gui.storage.user.game import Screen
from wordelper_gui.storage.user.window_file import Place
from wordelper_gui.wording import files as say_files
from wordelper_gui.wording.sentence import Sentence
from wordelper_gui.wording.translation import spoken_code

MOST_NOTICES = 3

_TITLES = {
    Screen.HELPER: say.HELPER,
    Screen.PLAY: say.PLAY,
    Screen.REVIEW: say_board.REVIEW,
    Screen.JOURNAL: say.JOURNAL,
    Screen.OPENERS: say_openers.OPENERS,
}


_REMEDIES: dict[Remedy, tuple[Sentence, Callable[[Any], None]]] = {
    Remedy.UNDO: (say_board.UNDO, Session.undo),
    Remedy.TRUST_THE_TILES: (say.TILES_MATCH, HelperScreen.trust_the_tiles),
    Remedy.SWAP_BLUE_AND_ORANGE: (say.SWAP, Paster.swap_blue_and_orange),
    Remedy.SWAP_WATCHED_COLOURS: (say.SWAP, Watcher.swap_watched_colours),
    Remedy.STOP_WATCHING: (say_watch.STOP, Watcher.stop_watching),
    Remedy.NEXT_PASTED_GAME: (say.NEXT_GAME, Paster.next_pasted_game),
    Remedy.SET_SETTINGS_ASIDE: (say_files.SET_ASIDE, Session.set_settings_aside),
}


class GameName(NamedTuple):
    """Which game is on show. A front end that may lag behind sends it back with each action."""

    screen: Screen
    settings: str = "{}"  # as JSON, which the front end never looks into
    id: str = ""  # none for a blank board that is not kept


class LookView(NamedTuple):
    screen: Screen
    theme: str
    high_contrast: bool
    text_size: int
    motion: bool
    compact: bool
    on_top: bool
    place: Place
    shades: dict[str, ShadeView]  # by the clue rule's digits, in order
    right_to_left: bool
    interface: str
    command_key: str
    taken_chords: tuple[str, ...]
    tints: Mapping[str, Tint]  # by theme, while the screen is watched


class TopBarView(NamedTuple):
    tabs: list[Button]
    game: Text
    buttons: list[Button]


class NoticeView(NamedTuple):
    text: Text
    dismiss: Button
    remedy: Button | None


def game_name_view(session: Session) -> GameName:
    game = session.board.game
    id = game.id if game.id in session.games.value.games else ""
    return GameName(session.screen, json.dumps(game.spec.values), id)


def look_view(session: Session) -> LookView:
    look, rule = session.preferences, session.board.game.spec.rules.clue_rule
    if session.screen == Screen.REVIEW and session.review.reviewed:
        rule = session.review.reviewed.position.rules.clue_rule
    elif session.screen == Screen.JOURNAL:
        rule = session.journal.games.spec.rules.clue_rule
    return LookView(
        screen=session.screen,
        theme=look.theme,
        high_contrast=look.high_contrast,
        text_size=look.text_size,
        motion=look.motion,
        compact=look.compact,
        on_top=look.on_top,
        place=session.place.value,
        shades=shade_views(rule, look.high_contrast),
        right_to_left=session.board.alphabet.is_right_to_left,
        interface=spoken_code(),
        command_key=session.platform.command_key,
        taken_chords=session.platform.taken_chords,
        tints=TINTS if session.watcher.is_on else {},
    )


def top_bar_view(session: Session) -> TopBarView:
    screen, history, reviewed = session.screen, session.history, session.review.reviewed
    can_undo = history.can_undo(screen) or bool(screen == Screen.PLAY and session.play.game_left)
    tabs = [
        Button(
            each,
            title(),
            action(Session.show, each),
            look=Look.PRIMARY if each == screen else Look.QUIET,
            icon=Icon.BOOK if each == Screen.JOURNAL else Icon.NONE,
        )
        for each, title in _TITLES.items()
    ]
    buttons = [
        icon_button(
            Icon.UNDO, "Undo", say_board.UNDO(), action(Session.undo), can_undo, Look.QUIET
        ),
        icon_button(
            Icon.REDO,
            "Redo",
            say.REDO(),
            action(Session.redo),
            history.can_redo(screen),
            Look.QUIET,
        ),
        Button(
            "New",
            say.NEW(),
            action(Session.new_game),
            say_board.NEW_GAME_TIP(),
            screen.has_a_board,
            Look.QUIET,
            Icon.PLUS,
        ),
    ]
    spec = reviewed.played_as if reviewed and screen == Screen.REVIEW else session.board.game.spec
    return TopBarView(
        tabs,
        Text(game_name(session.catalogue, spec), tip=say.SWITCH_TIP()),
        buttons,
    )


def notice_views(session: Session) -> list[NoticeView]:
    return [
        NoticeView(
            Text(notice.text, Tone.WARNING if notice.fades_at is None else Tone.PLAIN),
            icon_button(
                Icon.CLOSE,
                f"dismiss {n}",
                say.DISMISS(),
                action(Notices.dismiss, notice.text),
                look=Look.QUIET,
            ),
            _remedy(f"remedy {n}", notice.remedy),
        )
        for n, notice in enumerate(session.notices.current[-MOST_NOTICES:])
    ]


def _remedy(id: str, remedy: Remedy | None) -> Button | None:
    return remedy and Button(id, _REMEDIES[remedy][0](), action(_REMEDIES[remedy][1]))


def games_view(session: Session) -> GamesView:
    return session.picker.view()


class ProgressView(NamedTuple):
    """For a front end that must know when to come back, and what to fetch."""

    words_are_busy: bool
    would_blink: bool  # the words are loading again, and will not take long
    would_refuse_a_guess: bool
    is_saved: bool
    waits: bool  # for a notice to fade, or to try something again
    word_files: Sequence[str]


def progress_view(session: Session) -> ProgressView:
    words = session.words
    sources = session.configuration.sources
    is_saved = not session.syncer.unsaved
    fades = any(0 < (notice.fades_at or 0) < math.inf for notice in session.notices.current)
    return ProgressView(
        words.busy,
        words.loading and not words.may_be_long,
        words.busy and session.screen == Screen.PLAY,
        is_saved,
        fades or words.will_retry or not is_saved or session.watcher.waits,
        () if sources.own.language else files_of(sources.language.folder, sources.length),
    )
