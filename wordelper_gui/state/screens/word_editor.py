"""What a user can do with their own words, lists and languages. Each change can be undone."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import repeat

from wordelper_gui.engine.errors import InputError
from wordelper_gui.platform.interface import Platform
from wordelper_gui.state.history import Step
from wordelper_gui.state.screens.file_choice import FileChoice
from wordelper_gui.state.screens.game_screen import Surroundings
from wordelper_gui.state.screens.list_offer import ListOffer
from wordelper_gui.state.screens.notes_editor import NotesEditor
from wordelper_gui.storage.importing.given_file import GivenFile
from wordelper_gui.storage.shipped.language import Language
from wordelper_gui.storage.user.list_copies import OwnList
from wordelper_gui.storage.user.screen import Screen
from wordelper_gui.storage.user.words_file import ListKind, Mark, OwnWords
from wordelper_gui.wording import own_words as say
from wordelper_gui.wording.sentence import joined, quoted

OwnChange = Callable[[OwnWords], OwnWords]

_NEWS = {
    Mark.REFUSED: say.NOW_REFUSED,
    Mark.NOT_ANSWER: say.NOW_NOT_ANSWER,
    Mark.ADDED: say.NOW_ADDED,
    None: say.NOW_UNMARKED,
}


class WordEditor:
    def __init__(
        self,
        around: Surroundings,
        screen: Callable[[], Screen],
        switch_to: Callable[[str], None],
        notes: NotesEditor,
    ) -> None:
        """`switch_to` makes a language the current one."""
        self.new_word, self.offer = "", ListOffer(around.configuration)
        self._around, self._screen, self._switch_to = around, screen, switch_to
        self._configuration, self._notes = around.configuration, notes
        platform = around.configuration.platform
        self.file = FileChoice(platform, partial(_read, platform))

    def mark(self, word: str, mark: Mark | None) -> None:
        old = self._configuration.sources.own.marks.get(word)
        self._change(
            self._configuration.spec.language,
            lambda own: own.with_mark(word, mark),
            lambda own: own.with_mark(word, old),
        )
        self._around.notices.offer_undo(
            _NEWS[mark](word=self._around.words.lexicon.alphabet.capitals(word))
        )

    def add_new_word(self) -> None:
        lexicon = self._around.words.lexicon
        try:
            self.mark(lexicon.alphabet.word(self.new_word, lexicon.length), Mark.ADDED)
            self.new_word = ""
        except InputError as error:
            self._around.notices.tell(str(error))

    def remove_list(self, kind: ListKind) -> None:
        """The copy stays, so that this can be undone."""
        code, old = self._configuration.spec.language, self._configuration.sources.own
        if kind not in old.lists:
            return
        if kind == ListKind.LANGUAGE:
            self._switch_to(self._configuration.catalogue.defaults["language"])
        self._set_list(code, kind, None, None)
        self.file.report = ""
        self._around.notices.offer_undo(say.REMOVED(name=quoted(old.lists[kind].name)))

    def tick(self) -> None:
        if file := self.file.tick():
            self.offer.open(file)
        if kept := self.offer.tick():
            new, own = kept
            if own is None:
                words, dates = new.entries.words, new.entries.dates or repeat("")
                self._notes.add_answers(zip(words, dates, strict=False))
                return
            old = self._configuration.words_file.value.get(new.code, OwnWords()).lists.get(new.kind)
            replaces = say.REPLACES(name=quoted(old.name)) if old and old != own else ""
            self._set_list(new.code, new.kind, own, new.language)
            if new.language:
                self._switch_to(new.code)
            kept_as = say.NOW_KEPT(name=quoted(own.name), count=own.words)
            self._around.notices.offer_undo(joined(kept_as, replaces))

    def _set_list(
        self, code: str, kind: ListKind, new: OwnList | None, language: Language | None
    ) -> None:
        old = self._configuration.words_file.value.get(code, OwnWords())
        self._change(
            code,
            lambda own: own.with_list(kind, new, language),
            lambda own: own.with_list(kind, old.lists.get(kind), old.language),
        )

    def _change(self, code: str, change: OwnChange, undo: OwnChange) -> None:
        def make(each: OwnChange) -> None:
            self._configuration.words_file.change(
                lambda stored: {**stored, code: each(stored.get(code, OwnWords()))}
            )
            self._configuration.follow_the_files()

        make(change)
        self._around.history.add(Step(partial(make, undo), partial(make, change), self._screen()))


def _read(platform: Platform, path: str) -> Iterator[GivenFile]:
    yield GivenFile.read(platform, path)
