"""Earlier rows, to respell or remove, and letters that are known without a row."""

from typing import NamedTuple

from wordelper_gui.state.actions import Actions, action, action_awaiting
from wordelper_gui.state.session import Session
from wordelper_gui.state.views.parts import Button, Text, TextField, Tone
from wordelper_gui.wording import board as say


class RowEditView(NamedTuple):
    word: TextField
    remove: Button


class RowEditorView(NamedTuple):
    note: str
    rows: list[RowEditView]
    known_label: str
    known: TextField
    complaint: Text


def row_editor_view(session: Session) -> RowEditorView:
    game, alphabet = session.helper.game, session.helper.alphabet
    rows = [
        RowEditView(
            TextField(
                f"row {index}",
                "",
                alphabet.capitals(row.guess),
                action_awaiting(Actions.respell_row, index),
            ),
            Button(
                f"remove row {index}",
                say.REMOVE_ROW(),
                action(Actions.remove_row, index, row.guess),
                say.REMOVE_ROW(),
            ),
        )
        for index, row in enumerate(game.rows)
    ]
    hint = say.KNOWN_HINT() if game.spec.rules.boards == 1 else say.KNOWN_HINT_ON_BOARDS()
    known = TextField(
        "known", hint, alphabet.capitals(",".join(game.known)), action_awaiting(Actions.set_known)
    )
    return RowEditorView(
        say.EDIT_NOTE() if rows else "",
        rows,
        say.KNOWN_LETTERS(),
        known,
        Text(session.helper.complaint, Tone.WARNING),
    )
