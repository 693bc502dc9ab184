"""What a user can do with their own words, lists and languages."""

import os
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from wordelper_gui.engine.errors import InputError
from wordelper_gui.state.background import Task
from wordelper_gui.state.columns import capitals
from wordelper_gui.state.workspace import Workspace
from wordelper_gui.storage.collection import Kind, Mark, Shelf, change_shelf
from wordelper_gui.storage.importing import import_list
from wordelper_gui.storage.settings import defaults
from wordelper_gui.wording.sentence import quoted

MARK_NAMES: dict[Mark, str] = {
    "refused": "refused",
    "not-answer": "not the answer",
    "added": "added",
}
KIND_NAMES: dict[Kind, str] = {
    "answers": "Answers",
    "accepted": "Accepted words",
    "past": "Past answers",
    "language": "A new language",
}


class OwnWords:
    def __init__(self, workspace: Workspace) -> None:
        self.kind: Kind = "answers"
        self.path = self.name = self.new_word = ""
        self.report, self.failed = "", False
        self._workspace = workspace
        self._import: Task[tuple[str, str]] | None = None

    @property
    def importing(self) -> bool:
        return self._import is not None

    def choices_for(self, word: str) -> dict[Mark | None, str]:
        lexicon = self._workspace.lexicon
        choices: dict[Mark | None, str] = {}
        if word in lexicon:
            choices |= {"refused": "The game refused this word", "not-answer": "Not the answer"}
        if not lexicon.is_answer(word):
            choices["added"] = "Add this word"
        if word in self._workspace.shelf.marks:
            choices[None] = "Undo my mark"
        return choices

    def mark(self, word: str, mark: Mark | None) -> None:
        old = self._workspace.shelf.marks.get(word)
        news = f"{capitals(word)}: {MARK_NAMES[mark] if mark else 'back to normal'}."
        self._change(
            lambda shelf: shelf.with_mark(word, mark),
            news,
            lambda shelf: shelf.with_mark(word, old),
        )

    def add_new_word(self) -> None:
        lexicon = self._workspace.lexicon
        try:
            self.mark(lexicon.alphabet.word(self.new_word, lexicon.length), "added")
            self.new_word = ""
        except InputError as error:
            self._workspace.notices.tell(str(error))

    def remove_list(self, kind: Kind) -> None:
        """The copy stays on disk, so that this can be undone."""
        old = self._workspace.shelf

        def without(shelf: Shelf) -> Shelf:
            return replace(
                shelf.with_list(kind, None), language=None if kind == "language" else shelf.language
            )

        def with_it(shelf: Shelf) -> Shelf:
            return replace(shelf.with_list(kind, old.lists[kind]), language=old.language)

        code, self.report = self._workspace.settings.language, ""
        if kind == "language":
            self._workspace.change({"language": defaults().language})
        self._change(without, f"Removed {quoted(old.lists[kind].name)}.", with_it, code)

    def start_import(self) -> None:
        # A path copied from a file manager may come in quotes.
        text = self.path.strip().strip("\"'").removeprefix("file://")
        if not text:
            self.report, self.failed = "Type a file's path, or browse for one.", True
        elif not self.importing:
            workspace = self._workspace
            task = Path(os.path.expanduser(text)), self.kind, workspace.settings.language, self.name

            def work() -> Iterator[tuple[str, str]]:
                yield import_list(*task, workspace.notices.warn)

            self.report, self.failed, self._import = (
                "Reading the file…",
                False,
                Task(work, workspace.wake),
            )

    def tick(self) -> None:
        if self._import and self._import.done:
            done, self._import = self._import, None
            self.report, self.failed = done.error or "", bool(done.error)
            if done.latest:
                code, self.report = done.latest
                self.path = self.name = ""
                self._workspace.tick()
                if code != self._workspace.settings.language:
                    self._workspace.change({"language": code})

    def wait(self) -> None:
        if self._import:
            self._import.wait()
        self.tick()

    def _change(
        self,
        change: Callable[[Shelf], Shelf],
        news: str,
        undo: Callable[[Shelf], Shelf] | None,
        code: str = "",
    ) -> None:
        notices, code = self._workspace.notices, code or self._workspace.settings.language
        with notices.catching():
            change_shelf(code, change, notices.warn)
            notices.forget_news()
            notices.tell(
                news,
                remedy=("Undo", lambda: self._change(undo, "Undone.", None, code))
                if undo
                else None,
            )
        self._workspace.tick()
