"""What a user can do with past answers and openers. Each change can be undone."""

from collections.abc import Callable, Iterable
from functools import partial

from wordelper_gui.state.game_names import game_title
from wordelper_gui.state.history import Step
from wordelper_gui.state.screens.game_screen import Surroundings
from wordelper_gui.storage.user.notes_file import GameNotes, PastAnswer
from wordelper_gui.storage.user.screen import Screen
from wordelper_gui.wording import notes as say


class NotesEditor:
    def __init__(self, around: Surroundings, screen: Callable[[], Screen]) -> None:
        self._around, self._screen = around, screen

    def add_answers(self, answers: Iterable[tuple[str, str]]) -> None:
        """Each word with its day, or with "" if that is not known."""
        before = GameNotes(self._around.notebook.past(self._around.configuration.spec))
        old = set(before.past)
        after = before.with_past(PastAnswer(word, date, "") for word, date in answers).past
        added, redated = [past for past in after if past not in old], list(old.difference(after))
        configuration = self._around.configuration
        game = game_title(configuration.catalogue, configuration.spec)
        self._change_past(added, redated, say.ADDED(count=len(added), game=game, total=len(after)))

    def forget_answer(self, word: str, date: str | None) -> None:
        past = self._around.notebook.past(self._around.configuration.spec)
        if entries := [each for each in past if each.word == word and date in (None, each.date)]:
            self._change_past([], entries, say.FORGOTTEN(word=self._shown(word)))

    def forget_all_answers(self) -> None:
        if past := list(self._around.notebook.past(self._around.configuration.spec)):
            self._change_past([], past, say.ALL_FORGOTTEN(count=len(past)))

    def _change_past(self, added: list[PastAnswer], removed: list[PastAnswer], news: str) -> None:
        change = partial(self._around.notebook.change_past, self._around.configuration.spec)
        self._take_step(partial(change, added, removed), partial(change, removed, added), news)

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
