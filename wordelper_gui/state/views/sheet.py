"""An opener's cheat sheet."""

from typing import NamedTuple

from wordelper_gui.engine.analysis.cheat_sheet import has_a_sheet
from wordelper_gui.engine.game.position import Row
from wordelper_gui.state.action import Action
from wordelper_gui.state.actions import Actions, action
from wordelper_gui.state.session import Session
from wordelper_gui.state.views.answer import WordView
from wordelper_gui.state.views.parts import Button
from wordelper_gui.storage.user.screen import Screen
from wordelper_gui.wording import notes as say
from wordelper_gui.wording.numbers import figure


class SheetView(NamedTuple):
    heading: str
    note: str
    progress: float
    buttons: list[Button]
    close: Action
    lines: int


class SheetLineView(NamedTuple):
    opener: str
    colours: str
    guess: WordView
    likely: str
    is_on_board: bool


def sheet_buttons(session: Session, word: str) -> list[Button]:
    if not has_a_sheet(session.configuration.spec.rules):
        return []
    return [
        Button(
            f"sheet {word}", say.CHEAT_SHEET(), action(Actions.open_sheet, word), say.SHEET_TIP()
        )
    ]


def sheet_view(session: Session) -> SheetView | None:
    """Only the helper has one: in Play it would be a hint."""
    opener = session.sheet.opener
    if opener is None or session.screen != Screen.HELPER:
        return None
    task = session.sheet.task()
    sheet = task.latest if task else None
    ready = bool(task and task.done and sheet)
    return SheetView(
        say.SHEET_HEADING(word=session.helper.alphabet.capitals(opener)),
        str(task.error) if task and task.error else say.SHEET_NOTE(),
        sheet.progress if sheet else 0,
        [
            Button("copy sheet", say.COPY(), action(Actions.copy_sheet), enabled=ready),
            Button("save sheet", say.SAVE(), action(Actions.save_sheet), say.SAVE_TIP(), ready),
        ],
        action(Actions.close_sheet),
        len(sheet.lines) if sheet else 0,
    )


def sheet_rows(session: Session, start: int, stop: int) -> list[SheetLineView]:
    task, capitals = session.sheet.task(), session.helper.alphabet.capitals
    if not (task and (sheet := task.latest)):
        return []
    return [
        SheetLineView(
            capitals(sheet.opener),
            line.colours,
            WordView(line.guess, capitals(line.guess), say.LIKELY_ANSWERS(count=line.likely)),
            figure(line.likely),
            session.helper.game.rows[:1] == (Row(sheet.opener, (line.colours,)),),
        )
        for line in sheet.lines[start:stop]
    ]
