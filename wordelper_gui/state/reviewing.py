"""The game under review."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from wordelper_gui.engine.analysis.review import Grade, review
from wordelper_gui.engine.errors import InputError
from wordelper_gui.engine.game.position import Position, Row
from wordelper_gui.state.background import Derived, Task
from wordelper_gui.state.columns import capitals
from wordelper_gui.state.table import Table
from wordelper_gui.state.workspace import Workspace
from wordelper_gui.storage.opener_book import OpenerBook
from wordelper_gui.wording.sentence import counted

SKILL = "100 for the best guess, down to 0 for one that wastes a whole guess on average."
LUCK = "How often the same guess would have left more words, out of 100. Even luck is 50."


def game_of(start: Position, words: Iterable[str], answer: str | None) -> tuple[Position, str]:
    """The one-board game that these words make. Without an answer, the last word is it."""
    lexicon = start.lexicon
    guesses = [lexicon.alphabet.word(word, lexicon.length) for word in words]
    if not guesses:
        raise InputError("There are no guesses to review. List the words played, in order.")
    answer = lexicon.alphabet.word(answer, lexicon.length) if answer else guesses[-1]
    if answer in guesses[:-1]:
        raise InputError(f"{capitals(answer)} is the answer, so no guess can follow it.")
    game = Position(
        lexicon, replace(start.rules, boards=1, tries=max(start.rules.tries, len(guesses)))
    )
    for guess in guesses:
        game = game.after(game.reply(guess, (answer,)))
    return game, answer


def grades_of(game: Position, answer: str | None) -> Iterator[list[Grade] | None]:
    return review(game, answer, OpenerBook(game.lexicon))


def verdict(grades: list[Grade]) -> str:
    skill = round(sum(grade.skill for grade in grades) / len(grades))
    luck = round(sum(grade.luck for grade in grades) / len(grades))
    return f"{counted(len(grades), 'guess', 'guesses')}: skill {skill}, luck {luck}"


class Reviewing:
    def __init__(self, workspace: Workspace) -> None:
        self.words = self.answer = self.complaint = ""
        self.job = Derived(grades_of, workspace.wake)
        self._workspace = workspace
        self._subject: tuple[Position, str | None] | None = None

    @property
    def game(self) -> Position | None:
        """None also once another list has replaced the one that the game was played with."""
        current = self._subject and self._subject[0].lexicon is self._workspace.lexicon
        return self._subject[0] if self._subject and current else None

    def task(self) -> Task[list[Grade]] | None:
        return self.job.task(*self._subject) if self._subject and self.game else None

    def take_table(self, table: Table, board: int) -> None:
        position = table.position
        rows = tuple(Row(guess, (colours,)) for guess, colours in position.clues(board))
        known = table.answers[board : board + 1] or [rows[-1].guess] * position.is_solved(board)
        answer = known[0] if known else None
        self._subject = Position(position.lexicon, replace(position.rules, boards=1), rows), answer
        self.words, self.answer = " ".join(row.guess for row in rows), answer or ""
        self.complaint = ""

    def take_typed(self) -> None:
        start = Position(self._workspace.lexicon, self._workspace.settings.rules)
        try:
            self._subject = game_of(start, re.findall(r"[^\s,;]+", self.words), self.answer.strip())
            self.complaint = ""
        except InputError as error:
            self.complaint = str(error)
