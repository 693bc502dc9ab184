"""A game's past answers and openers, and an opener's cheat sheet."""

from typing import NamedTuple

from wordelper_gui.engine.analysis.cheat_sheet import has_a_sheet
from wordelper_gui.engine.game.position import Row
from wordelper_gui.engine.game.rules import Twist
from wordelper_gui.state.action import Action
from wordelper_gui.state.actions import Actions, action
from wordelper_gui.state.game_names import game_name
from wordelper_gui.state.session import Session
from wordelper_gui.state.views.answer import WordView
from wordelper_gui.state.views.parts import Button
from wordelper_gui.storage.user.screen import Screen
from wordelper_gui.wording import notes as say
from wordelper_gui.wording.numbers import figure


class NotedWordView(NamedTuple):
    word: str
    remark: str
    buttons: list[Button]


class NotesView(NamedTuple):
    """A part that the game has no use for has no heading."""

    openers_heading: str
    openers_note: str
    openers: list[NotedWordView]
    past_heading: str
    past_note: str
    past: int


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


def notes_view(session: Session) -> NotesView:
    spec, capitals = session.configuration.spec, session.helper.alphabet.capitals
    game = game_name(session.configuration.catalogue, spec).partition(" · ")[0]
    openers = [
        NotedWordView(
            capitals(word),
            "",
            [
                Button(
                    f"remove opener {word}",
                    say.REMOVE_OPENER(),
                    action(Actions.set_opener, word, False),
                    say.REMOVE_OPENER(),
                ),
                *sheet_buttons(session, word),
            ],
        )
        for word in session.notebook.openers(spec)
    ]
    past = len(session.notebook.past(spec))
    return NotesView(
        say.YOUR_OPENERS(game=game) if spec.rules.has_openers else "",
        "" if openers else say.NO_OPENERS(),
        openers,
        "" if spec.rules.twist == Twist.ADVERSARY else say.PAST_ANSWERS(game=game),
        say.PAST_NOTE(),
        past,
    )


def past_rows(session: Session, start: int, stop: int) -> list[NotedWordView]:
    """Latest first."""
    return [
        NotedWordView(
            session.helper.alphabet.capitals(past.word),
            past.date,
            [
                Button(
                    f"remove past {number}",
                    say.FORGET(),
                    action(Actions.forget_answer, past.word),
                    say.FORGET(),
                )
            ],
        )
        for number, past in enumerate(
            session.notebook.past(session.configuration.spec)[::-1][start:stop], start
        )
    ]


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
