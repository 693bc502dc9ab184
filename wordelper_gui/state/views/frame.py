"""Around every screen: the look, the top bar and the notices."""

import json
from typing import NamedTuple

from wordelper_gui.state.actions import Actions, action
from wordelper_gui.state.game_names import game_name
from wordelper_gui.state.notices import Remedy
from wordelper_gui.state.session import Session
from wordelper_gui.state.views.parts import Button, Look, Text, Tone
from wordelper_gui.state.views.shades import ShadeView, shade_views
from wordelper_gui.storage.user.screen import Screen
from wordelper_gui.storage.user.window_file import Place
from wordelper_gui.wording import board as say
from wordelper_gui.wording import files as say_files
from wordelper_gui.wording import pictures as say_pictures
from wordelper_gui.wording.sentence import joined
from wordelper_gui.wording.translation import spoken_code

MOST_NOTICES = 3

_TITLES = {Screen.HELPER: say.HELPER, Screen.PLAY: say.PLAY, Screen.REVIEW: say.REVIEW}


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
    only_counts: bool
    right_to_left: bool
    interface: str
    command_key: str
    taken_chords: tuple[str, ...]


class TopBarView(NamedTuple):
    tabs: list[Button]
    game: Text
    buttons: list[Button]
    earlier: str  # the title of the list of earlier games; none on a screen without one


class EarlierView(NamedTuple):
    note: str
    games: list[Button]


class NoticeView(NamedTuple):
    text: Text
    dismiss: Button
    remedy: Button | None


def game_name_view(session: Session) -> GameName:
    game = session.board.game
    id = game.id if game.id in session.games.value.games else ""
    return GameName(session.screen, json.dumps(game.spec.values), id)


def look_view(session: Session) -> LookView:
    look, rule = session.configuration.preferences, session.board.game.spec.rules.clue_rule
    if session.screen == Screen.REVIEW and session.review.reviewed:
        rule = session.review.reviewed.position.rules.clue_rule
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
        only_counts=rule.only_counts,
        right_to_left=session.board.alphabet.is_right_to_left,
        interface=spoken_code(),
        command_key=session.platform.command_key,
        taken_chords=session.platform.taken_chords,
    )


def top_bar_view(session: Session) -> TopBarView:
    screen, history, reviewed = session.screen, session.history, session.review.reviewed
    has_board = screen != Screen.REVIEW
    can_undo = history.can_undo(screen) or bool(screen == Screen.PLAY and session.play.game_left)
    tabs = [
        Button(
            each,
            title(),
            action(Actions.show, each),
            look=Look.PRIMARY if each == screen else Look.QUIET,
        )
        for each, title in _TITLES.items()
    ]
    buttons = [
        Button("Undo", say.UNDO(), action(Actions.undo), say.UNDO(), can_undo, Look.QUIET),
        Button(
            "Redo",
            say.REDO(),
            action(Actions.redo),
            say.REDO(),
            history.can_redo(screen),
            Look.QUIET,
        ),
        Button(
            "New", say.NEW(), action(Actions.new_game), say.NEW_GAME_TIP(), has_board, Look.QUIET
        ),
    ]
    spec = reviewed.played_as if reviewed and not has_board else session.board.game.spec
    return TopBarView(
        tabs,
        Text(game_name(session.configuration.catalogue, spec), tip=say.SWITCH_TIP()),
        buttons,
        say.EARLIER() if has_board else "",
    )


def earlier_view(session: Session) -> EarlierView:
    games = []
    for number, game in enumerate(session.earlier_games):
        name = joined(
            game_name(session.configuration.catalogue, game.spec),
            game.deal.puzzle if game.deal else "",
        )
        capitals = session.configuration.catalogue.alphabet(
            game.spec.language, keep_accents=True
        ).capitals
        words = ", ".join(
            map(capitals, [*filter(None, game.known), *(row.guess for row in game.rows)])
        )
        label = say.EARLIER_GAME(game=name, words=words)
        games.append(Button(f"earlier {number}", label, action(Actions.open_earlier_game, game.id)))
    if hidden := len(session.other_games) - len(games):
        return EarlierView(say.NEED_OTHER_WORDS(count=hidden), games)
    return EarlierView("" if games else say.NO_EARLIER(), games)


def notice_views(session: Session) -> list[NoticeView]:
    return [
        NoticeView(
            Text(notice.text, Tone.WARNING if notice.fades_at is None else Tone.PLAIN),
            Button(
                f"dismiss {n}",
                say.DISMISS(),
                action(Actions.dismiss, notice.text),
                say.DISMISS(),
                look=Look.QUIET,
            ),
            _remedy(f"remedy {n}", notice.remedy),
        )
        for n, notice in enumerate(session.notices.current[-MOST_NOTICES:])
    ]


def _remedy(id: str, remedy: Remedy | None) -> Button | None:
    if remedy == Remedy.UNDO:
        return Button(id, say.UNDO(), action(Actions.undo))
    if remedy == Remedy.TRUST_THE_TILES:
        return Button(id, say.TILES_MATCH(), action(Actions.trust_the_tiles))
    if remedy == Remedy.SWAP_BLUE_AND_ORANGE:
        return Button(id, say_pictures.SWAP(), action(Actions.swap_blue_and_orange))
    if remedy == Remedy.NEXT_PASTED_GAME:
        return Button(id, say.NEXT_GAME(), action(Actions.next_pasted_game))
    if remedy == Remedy.SET_SETTINGS_ASIDE:
        return Button(id, say_files.SET_ASIDE(), action(Actions.set_settings_aside))
    return None
