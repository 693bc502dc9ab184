"""What the helper shows of watching."""

from typing import Any, NamedTuple

from wordelper_gui.state.game_names import game_name
from wordelper_gui.state.parts import Button, Icon, Look, Text, Tone, action
from wordelper_gui.state.paste.screenshots import doubt_lines, rows_json
from wordelper_gui.state.session import Session
from wordelper_gui.state.watch import sentences as say
from wordelper_gui.state.watch.watcher import Watcher


class WatchView(NamedTuple):
    is_on: bool
    is_reading: bool
    has_a_board: bool  # and its rows are ours
    status: Text  # empty, if the helper's own prompt says more
    regions: list[str]  # of the games to choose from, as --region takes them


class SeenRows(NamedTuple):
    json: dict[str, Any]
    heading: str
    remarks: list[str]


def watch_view(session: Session) -> WatchView:
    watcher = session.watcher
    regions = [",".join(map(str, each.seen.area)) for each in watcher.choices]
    return WatchView(watcher.is_on, watcher.busy, watcher.is_abreast, _status(session), regions)


def seen_rows(session: Session) -> SeenRows:
    game = session.helper.game
    doubts = session.helper.doubts.on(game)
    shown = [row.masked(session.helper.alphabet) for row in game.rows]
    heading = " ".join(map(str, shown)) or session.helper.title
    return SeenRows(
        rows_json(game.rows, doubts), heading, doubt_lines(doubts, game.spec.rules.boards)
    )


def watch_buttons(session: Session) -> list[Button]:
    if session.watcher.is_on:
        stop = action(Watcher.stop_watching)
        return [Button("Watch", say.STOP(), stop, say.STOP(), look=Look.PRIMARY, icon=Icon.WATCH)]
    start = action(Watcher.start_watching)
    offer = Button("Watch", say.WATCH(), start, say.WATCH_TIP(), icon=Icon.WATCH)
    return [offer] if session.watcher.display else []


def game_choices(session: Session) -> list[Button]:
    buttons = []
    for at, sight in enumerate(session.watcher.choices):
        words = [session.helper.alphabet.capitals(row.guess) for row in sight.game.rows]
        label = say.A_GAME(number=at + 1, word=words[-1])
        tip = say.A_GAME_TIP(number=at + 1, words=" ".join(words))
        buttons.append(Button(f"follow {at}", label, action(Watcher.follow_game, at), tip))
    return buttons


def _status(session: Session) -> Text:
    watcher, position = session.watcher, session.helper.position
    if not watcher.is_on:
        return Text("")
    if watcher.choices or watcher.problem:
        return Text(say.WHICH() if watcher.choices else watcher.problem, Tone.WARNING)
    if position.over or position.stuck:
        return Text("")
    if not watcher.area:
        return Text(say.LOOKING(game=game_name(session.catalogue, session.spec)))
    lacks = any(row.colours[b] == "" for row in position.rows for b in position.open_boards)
    return Text(say.SCROLL()) if lacks else Text(say.FOLLOWING(), Tone.MUTED)
