"""The user's own words, lists and languages."""

from itertools import islice
from typing import Any, NamedTuple

from wordelper_gui.state.actions import Actions, action, action_awaiting
from wordelper_gui.state.screens.file_choice import FileChoice
from wordelper_gui.state.session import Session
from wordelper_gui.state.views.notes import NotedWordView
from wordelper_gui.state.views.parts import Button, Look, Text, TextField, Tone
from wordelper_gui.storage.user.list_copies import OwnList
from wordelper_gui.storage.user.words_file import ListKind, Mark
from wordelper_gui.wording import board as say_board
from wordelper_gui.wording import own_words as say
from wordelper_gui.wording.foreign import in_our_words

_MARKS = {Mark.REFUSED: say.REFUSED, Mark.NOT_ANSWER: say.NOT_ANSWER, Mark.ADDED: say.ADDED}
KINDS = {
    ListKind.ANSWERS: say.ANSWERS,
    ListKind.ACCEPTED: say.ACCEPTED,
    ListKind.PAST: say.PAST,
    ListKind.LANGUAGE: say.NEW_LANGUAGE,
}


class MarksView(NamedTuple):
    heading: str
    new_word: TextField
    add: Button
    marks: int
    note: str


class KeptListView(NamedTuple):
    text: str
    remove: Button


class OwnListsView(NamedTuple):
    heading: str
    kept: list[KeptListView]
    note: str
    fields: list[TextField]
    buttons: list[Button]
    report: Text


def marks_view(session: Session) -> MarksView:
    sources, typed = session.configuration.sources, session.word_editor.new_word
    add = Button("Add", say.ADD(), action(Actions.add_new_word), enabled=bool(typed.strip()))
    typing = action_awaiting(Actions.type_new_word)
    return MarksView(
        say.YOUR_WORDS(language=in_our_words(sources.language.name)),
        TextField(
            "new word", say.NEW_WORD_HINT(), typed, typing, add.action if add.enabled else None
        ),
        add,
        len(sources.own.marks),
        "" if sources.own.marks else say.NO_MARKS(),
    )


def mark_rows(session: Session, start: int, stop: int) -> list[NotedWordView]:
    """Latest first."""
    marks, undo = list(session.configuration.sources.own.marks.items()), say_board.UNDO()
    return [
        NotedWordView(
            session.words.lexicon.alphabet.capitals(word),
            _MARKS[mark](),
            [Button(f"unmark {word}", undo, action(Actions.mark, word, None), undo)],
        )
        for word, mark in islice(reversed(marks), start, stop)
    ]


def own_lists_view(session: Session) -> OwnListsView:
    file, start = session.word_editor.file, action(Actions.import_list)
    typing = action_awaiting(Actions.type_list_path)
    return OwnListsView(
        say.YOUR_LISTS(),
        [_kept_list(kind, own) for kind, own in session.configuration.sources.own.lists.items()],
        say.LISTS_NOTE(),
        [TextField("path", say.PATH_HINT(), file.path, typing, start)],
        [
            Button("Browse", say.BROWSE(), action(Actions.browse), enabled=not file.picking),
            Button("Import", say.IMPORT(), start, enabled=not file.reading, look=Look.PRIMARY),
        ],
        file_report(file),
    )


def file_report(file: FileChoice[Any]) -> Text:
    return Text(file.report, Tone.WARNING if file.failed else Tone.GOOD)


def _kept_list(kind: ListKind, own: OwnList) -> KeptListView:
    role = say.THIS_LANGUAGE if kind == ListKind.LANGUAGE else KINDS[kind]
    return KeptListView(
        say.KEPT_LIST(kind=role(), name=own.name, count=own.words),
        Button(f"remove {kind}", say.REMOVE(), action(Actions.remove_list, kind), say.REMOVE()),
    )
