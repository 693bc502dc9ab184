"""Beside the helper's board: what remains, and what to do about it."""

from typing import NamedTuple

from wordelper_gui.state.actions import Actions, action, action_awaiting
from wordelper_gui.state.advice.adviser import Adviser
from wordelper_gui.state.advice.hints import Hint
from wordelper_gui.state.advice.remarks import headline, on_board, troubles
from wordelper_gui.state.session import Session
from wordelper_gui.state.views.parts import Button, Look, Text, TextField, Tone
from wordelper_gui.state.views.ways_out import WaysOutView, ways_out_view
from wordelper_gui.wording import advice as say

_NEXT_HINT = {
    Hint.NONE: say.ASK_COUNT,
    Hint.COUNT: say.ASK_LETTERS,
    Hint.LETTERS: say.ASK_ONE_LETTER,
    Hint.ONE_LETTER: say.ASK_LIST,
}


class HintsView(NamedTuple):
    buttons: list[Button]
    hints: list[str]


class ListsView(NamedTuple):
    """The tabs over the guesses, the answers and the reasons."""

    titles: tuple[str, str]  # where the reasons have room below them
    short_titles: tuple[str, str, str]
    search: TextField


class AdviceView(NamedTuple):
    hints: HintsView | None = None
    heading: Text | None = None
    troubles: tuple[Text, ...] = ()
    ways_out: WaysOutView | None = None
    note: str = ""
    lists: ListsView | None = None


def advice_view(session: Session) -> AdviceView:
    adviser, position = session.adviser, session.board.position
    if session.words.loading:
        return AdviceView(heading=Text(say.LOADING()))
    hints = None
    if adviser.waits_to_be_asked and position.live_boards and not position.stuck:
        hints = hints_view(session)
        if session.board.hint != Hint.LIST:
            return AdviceView(hints)
    heading = on_board(
        position, adviser.board_number, headline(adviser.board, position.lexicon.alphabet)
    )
    if position.won and position.rules.boards > 1:
        heading = say.ALL_SOLVED()
    ways = adviser.ways_out()
    return AdviceView(
        hints=hints,
        heading=Text(heading, Tone.GOOD if adviser.board.won else Tone.PLAIN, say.LIKELY_TIP()),
        troubles=tuple(Text(trouble, Tone.WARNING) for trouble in troubles(position)),
        ways_out=ways_out_view(ways, session.configuration.sources.own.marks) if ways else None,
        note=say.WELL_PLAYED() if position.won else "",
        lists=_lists_view(adviser) if position.live_boards else None,
    )


def hints_view(session: Session) -> HintsView:
    hint = session.board.hint
    toggle = action(Actions.hide_hints if hint == Hint.LIST else Actions.show_hints)
    button = Button("Hints", say.HINTS(), toggle, say.HINTS_TIP(), look=Look.PRIMARY)
    if hint == Hint.LIST:
        return HintsView([button], [])
    nudge = Button("Nudge", _NEXT_HINT[hint](), action(Actions.nudge), say.NUDGE_TIP())
    return HintsView([button, nudge], session.adviser.gentle_hints())


def _lists_view(adviser: Adviser) -> ListsView:
    return ListsView(
        (say.BEST_GUESSES(), say.POSSIBLE_ANSWERS()),
        (say.GUESSES(), say.ANSWERS(), say.WHY()),
        TextField("search", say.SEARCH(), adviser.listing.query, action_awaiting(Actions.search)),
    )
