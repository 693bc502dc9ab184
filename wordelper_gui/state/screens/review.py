"""The game under review."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from wordelper_gui.engine.analysis.review import Review
from wordelper_gui.engine.errors import InputError
from wordelper_gui.state.background import Derived, Task
from wordelper_gui.state.screens.game_screen import GameScreen, Surroundings
from wordelper_gui.state.screens.reviewed import Reviewed


class ReviewScreen:
    def __init__(self, around: Surroundings) -> None:
        self.words = self.answer = self.complaint = ""
        self.reviewed: Reviewed | None = None
        self.grading = Derived(around.configuration.platform, Reviewed.review)
        self.is_typed = False  # so a game that is only looked at must not replace it
        self._around = around
        self._answer_is_typed = False
        self._waiting: Callable[[], None] | None = None  # for the words to load

    def task(self) -> Task[Review] | None:
        return (
            self.grading.task(self.reviewed, self._around.configuration) if self.reviewed else None
        )

    def tick(self) -> None:
        if self._waiting and not self._around.words.loading:
            take, self._waiting = self._waiting, None
            take()

    def type_words(self, text: str) -> None:
        """An answer that came with another game does not belong to these guesses."""
        self.words, self.answer = text, self.answer if self._answer_is_typed else ""
        self.is_typed = bool(text.strip())

    def type_answer(self, text: str) -> None:
        self.answer, self._answer_is_typed = text, True

    def take_board(self, screen: GameScreen, board: int) -> None:
        if self._around.words.loading:
            self._waiting = partial(self.take_board, screen, board)
        elif screen.can_be_reviewed:
            self._take(Reviewed.of_board(screen, board % screen.game.spec.rules.boards))

    def choose_board(self, board: int) -> None:
        if self.reviewed and board in self.reviewed.boards:
            self._take(self.reviewed.on(board))

    def _take(self, reviewed: Reviewed) -> None:
        self.reviewed, game = reviewed, reviewed.position
        rows = (replace(row, guess=game.lexicon.alphabet.masked(row.guess)) for row in game.rows)
        self.words = " ".join(str(row) if game.rules.clue_rule.lies else row.guess for row in rows)
        self.answer = "" if game.solved else reviewed.answer or ""
        self.complaint, self._answer_is_typed, self.is_typed = "", False, False

    def take_typed(self) -> None:
        around = self._around
        if around.words.loading:
            self._waiting = self.take_typed
            return
        words, spec = re.findall(r"[^\s,;]+", self.words), around.configuration.spec
        try:
            reviewed = Reviewed.of_words(around.words.lexicon, spec, words, self.answer.strip())
            self.reviewed = reviewed.with_past(around.notebook)
            self.complaint = ""
        except InputError as error:
            self.complaint = str(error)
