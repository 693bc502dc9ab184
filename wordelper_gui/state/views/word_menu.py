"""What can be done with one word."""

from typing import NamedTuple

from wordelper_gui.state.actions import Actions, action
from wordelper_gui.state.session import Session
from wordelper_gui.state.views.parts import Button
from wordelper_gui.state.views.sheet import sheet_buttons
from wordelper_gui.storage.user.screen import Screen
from wordelper_gui.storage.user.words_file import Mark
from wordelper_gui.wording import notes as say_notes
from wordelper_gui.wording import own_words as say
from wordelper_gui.wording.sentence import Sentence

MOST_OPENING_ROWS = 3


class MenuView(NamedTuple):
    heading: str
    choices: list[Button]


def word_menu(session: Session, word: str) -> MenuView:
    lexicon = session.words.lexicon
    choices: dict[Mark | None, Sentence] = {}
    if word in lexicon:
        choices |= {Mark.REFUSED: say.MARK_REFUSED, Mark.NOT_ANSWER: say.MARK_NOT_ANSWER}
    if lexicon.could_add(word):
        choices[Mark.ADDED] = say.MARK_ADDED
    if word in session.configuration.sources.own.marks:
        choices[None] = say.UNMARK
    buttons = [Button("look up", say_notes.LOOK_UP(), action(Actions.look_up, word))]
    buttons = [] if lexicon.alphabet.spells_sums else buttons
    is_opener = word in session.notebook.openers(session.configuration.spec)
    could_open = session.screen == Screen.HELPER and session.configuration.spec.rules.has_openers
    if is_opener or (could_open and len(session.helper.game.rows) < MOST_OPENING_ROWS):
        label = say_notes.REMOVE_OPENER() if is_opener else say_notes.SAVE_OPENER()
        buttons.append(Button("my opener", label, action(Actions.set_opener, word, not is_opener)))
    if is_opener or (session.screen == Screen.HELPER and not session.helper.game.rows):
        buttons += sheet_buttons(session, word)
    buttons += [
        Button(f"mark {m or 'none'}", label(), action(Actions.mark, word, m))
        for m, label in choices.items()
    ]
    return MenuView(lexicon.alphabet.capitals(word), buttons)
