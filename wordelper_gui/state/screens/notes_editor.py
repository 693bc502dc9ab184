"""What a user can do with past answers and openers. Each change can be undone."""

from collections.abc import Callable
from functools import partial

from wordelper_gui.state.history import Step
from wordelper_gui.state.screens.game_screen import Surroundings
from wordelper_gui.storage.user.screen import Screen
from wordelper_gui.wording import notes as say


class NotesEditor:
    def __init__(self, around: Surroundings, screen: Callable[[], Screen]) -> None:
        self._around, self._screen = around, screen

    def forget_answer(self, word: str) -> None:
        notebook, spec = self._around.notebook, self._around.configuration.spec
        if entries := [past for past in notebook.past(spec) if past.word == word]:
            self._take_step(
                partial(notebook.change_past, spec, removed=entries),
                partial(notebook.change_past, spec, added=entries),
                say.FORGOTTEN(word=self._shown(word)),
            )

    def set_opener(self, word: str, is_favourite: bool) -> None:
        notebook, spec = self._around.notebook, self._around.configuration.spec
        if is_favourite != (word in notebook.openers(spec)):
            self._take_step(
                partial(notebook.set_opener, spec, word, is_favourite),
                partial(notebook.set_opener, spec, word, not is_favourite),
                (say.OPENER_SAVED if is_favourite else say.OPENER_REMOVED)(word=self._shown(word)),
            )

    def _shown(self, word: str) -> str:
        return self._around.words.lexicon.alphabet.capitals(word)

    def _take_step(self, make: Callable[[], None], undo: Callable[[], None], news: str) -> None:
        make()
        self._around.history.add(Step(undo, make, self._screen()))
        self._around.notices.offer_undo(news)
