"""A game's past answers and openers."""

from typing import NamedTuple

from wordelper_gui.engine.game.rules import Twist
from wordelper_gui.state.actions import Actions, action
from wordelper_gui.state.game_names import game_title
from wordelper_gui.state.session import Session
from wordelper_gui.state.views.parts import Button
from wordelper_gui.state.views.sheet import sheet_buttons
from wordelper_gui.wording import notes as say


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
    forget_all: Button | None


def notes_view(session: Session) -> NotesView:
    spec, capitals = session.configuration.spec, session.helper.alphabet.capitals
    game = game_title(session.configuration.catalogue, spec)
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
        Button("forget all", say.FORGET_ALL(), action(Actions.forget_all_answers))
        if past > 1
        else None,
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
                    action(Actions.forget_answer, past.word, past.date),
                    say.FORGET(),
                )
            ],
        )
        for number, past in enumerate(
            session.notebook.past(session.configuration.spec)[::-1][start:stop], start
        )
    ]
