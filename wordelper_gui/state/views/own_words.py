"""The user's own words, lists and languages."""

from itertools import islice
from typing import NamedTuple

from wordelper_gui.state.actions import Actions, action, action_awaiting
from wordelper_gui.state.session import Session
from wordelper_gui.state.views.notes import sheet_buttons
from wordelper_gui.state.views.parts import Button, Chooser, Look, Text, TextField, Tone
from wordelper_gui.storage.user.list_copies import OwnList
from wordelper_gui.storage.user.screen import Screen
from wordelper_gui.storage.user.words_file import ListKind, Mark
from wordelper_gui.wording import board as say_board
from wordelper_gui.wording import notes as say_notes
from wordelper_gui.wording import own_words as say
from wordelper_gui.wording.sentence import Sentence

MOST_OPENING_ROWS = 3

_MARKS = {Mark.REFUSED: say.REFUSED, Mark.NOT_ANSWER: say.NOT_ANSWER, Mark.ADDED: say.ADDED}
_KINDS = {
    ListKind.ANSWERS: say.ANSWERS,
    ListKind.ACCEPTED: say.ACCEPTED,
    ListKind.PAST: say.PAST,
    ListKind.LANGUAGE: say.NEW_LANGUAGE,
}


class MenuView(NamedTuple):
    heading: str
    choices: list[Button]


class MarkView(NamedTuple):
    word: str
    mark: str
    undo: Button


class MarksView(NamedTuple):
    heading: str
    new_word: TextField
    add: Button
    marks: int
    note: str


class KeptListView(NamedTuple):
    text: str
    remove: Button


class QuestionView(NamedTuple):
    label: str
    chooser: Chooser


class OwnListsView(NamedTuple):
    heading: str
    kept: list[KeptListView]
    kind: Chooser
    letters: list[QuestionView]  # about a new language
    fields: list[TextField]
    buttons: list[Button]
    report: Text


def word_menu(session: Session, word: str) -> MenuView:
    lexicon = session.words.lexicon
    choices: dict[Mark | None, Sentence] = {}
    if word in lexicon:
        choices |= {Mark.REFUSED: say.MARK_REFUSED, Mark.NOT_ANSWER: say.MARK_NOT_ANSWER}
    if not lexicon.is_answer(word):
        choices[Mark.ADDED] = say.MARK_ADDED
    if word in session.configuration.sources.own.marks:
        choices[None] = say.UNMARK
    buttons = [Button("look up", say_notes.LOOK_UP(), action(Actions.look_up, word))]
    is_opener = word in session.notebook.openers(session.configuration.spec)
    if is_opener or (
        session.screen == Screen.HELPER and len(session.helper.game.rows) < MOST_OPENING_ROWS
    ):
        label = say_notes.REMOVE_OPENER() if is_opener else say_notes.SAVE_OPENER()
        buttons.append(Button("my opener", label, action(Actions.set_opener, word, not is_opener)))
    if is_opener or (session.screen == Screen.HELPER and not session.helper.game.rows):
        buttons += sheet_buttons(session, word)
    buttons += [
        Button(f"mark {m or 'none'}", label(), action(Actions.mark, word, m))
        for m, label in choices.items()
    ]
    return MenuView(lexicon.alphabet.capitals(word), buttons)


def marks_view(session: Session) -> MarksView:
    sources, typed = session.configuration.sources, session.word_editor.new_word
    add = Button("Add", say.ADD(), action(Actions.add_new_word), enabled=bool(typed.strip()))
    typing = action_awaiting(Actions.type_new_word)
    return MarksView(
        say.YOUR_WORDS(language=sources.language.name),
        TextField(
            "new word", say.NEW_WORD_HINT(), typed, typing, add.action if add.enabled else None
        ),
        add,
        len(sources.own.marks),
        "" if sources.own.marks else say.NO_MARKS(),
    )


def mark_rows(session: Session, start: int, stop: int) -> list[MarkView]:
    """Latest first."""
    marks, undo = list(session.configuration.sources.own.marks.items()), say_board.UNDO()
    return [
        MarkView(
            session.words.lexicon.alphabet.capitals(word),
            _MARKS[mark](),
            Button(f"unmark {word}", undo, action(Actions.mark, word, None), undo),
        )
        for word, mark in islice(reversed(marks), start, stop)
    ]


def own_lists_view(session: Session) -> OwnListsView:
    editor, file, start = session.word_editor, session.word_editor.file, action(Actions.import_list)
    kinds = {kind.value: title() for kind, title in _KINDS.items()}
    name = TextField("name", say.NAME_HINT(), editor.name, action_awaiting(Actions.type_list_name))
    path = TextField(
        "path", say.PATH_HINT(), file.path, action_awaiting(Actions.type_list_path), start
    )
    return OwnListsView(
        say.YOUR_LISTS(),
        [_kept_list(kind, own) for kind, own in session.configuration.sources.own.lists.items()],
        Chooser(
            "kind",
            kinds[editor.kind],
            editor.kind,
            kinds,
            action_awaiting(Actions.choose_list_kind),
        ),
        _letter_questions(session) if editor.kind == ListKind.LANGUAGE else [],
        [name, path] if editor.kind == ListKind.LANGUAGE else [path],
        [
            Button("Browse", say.BROWSE(), action(Actions.browse), enabled=not file.picking),
            Button("Import", say.IMPORT(), start, enabled=not file.reading, look=Look.PRIMARY),
        ],
        Text(file.report, Tone.WARNING if file.failed else Tone.GOOD),
    )


def _letter_questions(session: Session) -> list[QuestionView]:
    catalogue, (folds, lender) = session.configuration.catalogue, session.word_editor.lettering
    accents, accent = {"keep": say.OWN_TILES(), "fold": say.FOLDED()}, "fold" if folds else "keep"
    keyboards, keyboard = {"": say.ALPHABETICAL()}, lender.code if lender else ""
    keyboards |= {
        c: each.name for c, each in catalogue.languages.items() if catalogue.is_shipped(c)
    }
    choose_accents = action_awaiting(Actions.choose_list_accents)
    choose_keyboard = action_awaiting(Actions.choose_list_keyboard)
    return [
        QuestionView(
            say.ITS_ACCENTS(),
            Chooser("its accents", accents[accent], accent, accents, choose_accents),
        ),
        QuestionView(
            say.ITS_KEYBOARD(),
            Chooser(
                "its keyboard",
                lender.name if lender else keyboards[""],
                keyboard,
                keyboards,
                choose_keyboard,
            ),
        ),
    ]


def _kept_list(kind: ListKind, own: OwnList) -> KeptListView:
    role = say.THIS_LANGUAGE if kind == ListKind.LANGUAGE else _KINDS[kind]
    return KeptListView(
        say.KEPT_LIST(kind=role(), name=own.name, count=own.words),
        Button(f"remove {kind}", say.REMOVE(), action(Actions.remove_list, kind), say.REMOVE()),
    )
