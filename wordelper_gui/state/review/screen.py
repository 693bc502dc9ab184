"""The Review tab: how a game gets there, and which of its rows is open."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from wordelper_gui.engine.analysis.review import Review
from wordelper_gui.engine.errors import InputError
from wordelper_gui.engine.rules.clue_rule import Colours, tiles_of
from wordelper_gui.engine.rules.position import Row
from wordelper_gui.engine.text.copied_game import CopiedGame
from wordelper_gui.engine.text.pasted import Pasted, parse_paste
from wordelper_gui.state.background import Cached, Derived, Task
from wordelper_gui.state.board.screen import GameScreen
from wordelper_gui.state.feature import Feature
from wordelper_gui.state.parts import user_action
from wordelper_gui.state.paste.screenshots import doubt_lines
from wordelper_gui.state.review import sentences as say
from wordelper_gui.state.review.details import AMPLE, BRIEF, Details, row_details
from wordelper_gui.state.review.reviewed import Reviewed
from wordelper_gui.storage.user.game import Screen
from wordelper_gui.storage.user.journal_file import Entry

if TYPE_CHECKING:
    from wordelper_gui.state.session import Session

MOST_DOUBTS = 3


class ReviewScreen(Feature):
    def __init__(self, session: "Session") -> None:
        self.words = self.answer = self.complaint = ""
        self.reviewed: Reviewed | None = None
        self.grading = Derived(session.platform, Reviewed.review)
        self.opened_row: int | None = None
        self.shows_all = False
        self._details = Derived(session.platform, row_details)
        self._grids: list[list[Colours]] = []  # pasted, and waiting for their words
        self.is_typed = False  # so a game that is only looked at must not replace it
        super().__init__(session)
        self._answer_is_typed = False
        self._kept: Entry | None = None  # in the journal, from the words typed last
        self._of_the_board: Cached[Reviewed] = Cached()
        self._waiting: Callable[[], None] | None = None  # for the words to load

    def task(self) -> Task[Review] | None:
        return self.grading.task(self.reviewed, self.configuration) if self.reviewed else None

    def of_the_board(self) -> Reviewed | None:
        screen = self.session.board
        board = screen.chosen_board
        if self.session.words.loading or not screen.position.clues(board):
            return None
        return self._of_the_board.of(Reviewed.of_board, screen, board, also=screen.position)

    def details(self) -> Task[Details] | None:
        task, row = self.task(), self.opened_row
        review = task.latest if task else None
        if row is None or not review or row - review.first not in range(len(review.grades)):
            return None
        grade, room = review.grades[row - review.first], AMPLE if self.shows_all else BRIEF
        return self._details.task(self.reviewed, self.configuration, row, grade, room)

    def stop(self) -> None:
        self.grading.stop()
        self._details.stop()

    @user_action
    def open_row(self, row: int | None) -> None:
        """From a board's own review, it leads to the tab."""
        if row is not None and self.session.screen.has_a_board:
            self.review_game(self.session.screen)
        self.opened_row, self.shows_all = row, False
        self._details.stop()

    @user_action
    def show_all_of_the_row(self) -> None:
        self.shows_all = True

    @user_action
    def copy_summary(self, text: str) -> None:
        self.session.copy(text, say.SUMMARY_COPIED())

    def take_copy(self, copied: CopiedGame) -> None:
        """Its rows go in the field, where they can be corrected."""
        shape = copied.length, copied.boards, len(copied.rows)
        if (spec := self.configuration.spec_holding(*shape)) != self.session.spec:
            self.session.change_settings({n: spec.values[n] for n in ("length", "boards", "tries")})
        alphabet = self.configuration.sources.alphabet
        self.type_review_words(" ".join(str(row.masked(alphabet)) for row in copied.rows))
        self.answer, self._grids = "", []
        self.grade()
        self.notices.forget_news()
        for doubt in doubt_lines(copied.doubts, copied.boards)[:MOST_DOUBTS]:
            self.notices.tell_until_news(doubt)

    def take_pasted(self, pasted: Pasted) -> None:
        """A grid takes the words that were typed, or else waits for them."""
        self._grids = list(map(self.session.spec.rules.clue_rule.from_a_grid, pasted.grids))
        if pasted.words or not self.is_typed:
            self.type_review_words(" ".join(pasted.words))
        self.grade()

    def take_what_waited(self) -> None:
        if self._waiting and not self.session.words.loading:
            take, self._waiting = self._waiting, None
            take()

    @user_action
    def type_review_words(self, text: str) -> None:
        """An answer that came with another game does not belong to these guesses."""
        if not self.session.spec.rules.clue_rule.squares.keys().isdisjoint(text):
            return self._take_squares(text)
        self.words, self.answer = text, self.answer if self._answer_is_typed else ""
        self.is_typed = bool(text.strip())

    @user_action
    def type_review_answer(self, text: str) -> None:
        self.answer, self._answer_is_typed = text, True

    @user_action
    def review_game(self, screen: str) -> None:
        played = self.session.play if screen == Screen.PLAY else self.session.helper
        if played.can_be_reviewed:
            self.session.show(Screen.REVIEW)
            self.take_board(played)

    @user_action
    def try_another_guess(self, row: int) -> None:
        """A new game in the helper. Its settings are only borrowed, as a flag's are."""
        session = self.session
        if reviewed := self.reviewed:
            played, rules = reviewed.played_as, reviewed.position.rules
            name = played.game if played.rules.kind is rules.kind else ""
            spec = session.configuration.spec_for(replace(played, game=name, rules=rules).values)
            game = replace(
                session.helper.fresh_game(spec),
                rows=reviewed.position.rows[:row],
                known=reviewed.position.known,
                is_practice=True,
                practice_answer=" ".join(reviewed.answers),
                date=reviewed.date,
            )
            session.open_game(game, save_settings=False)

    def _take_squares(self, text: str) -> None:
        """A grid that is pasted into the field has lost its line breaks."""
        spec = self.session.spec
        squares = "".join(char for char in text if char in spec.rules.clue_rule.squares)
        lines = (squares[at : at + spec.length] for at in range(0, len(squares), spec.length))
        if paste := parse_paste("\n".join(lines), self.session.helper.position):
            self.take_pasted(paste.games[0])

    def take_board(self, screen: GameScreen) -> None:
        if self.session.words.loading:
            self._waiting = partial(self.take_board, screen)
        elif screen.can_be_reviewed:
            self.take(Reviewed.of_board(screen, screen.chosen_board))

    @user_action
    def review_board(self, board: int) -> None:
        if self.reviewed and board in self.reviewed.boards:
            self.take(self.reviewed.on(board))

    def take(self, reviewed: Reviewed) -> None:
        self.reviewed, game = reviewed, reviewed.position
        rows = (row.masked(game.lexicon.alphabet) for row in game.rows)
        is_enough = game.rules.kind.replies_follow_from(reviewed.answers)
        self.words = " ".join(row.guess if is_enough else str(row) for row in rows)
        is_last = game.solved and reviewed.answers == (game.rows[-1].guess,)
        self.answer = "" if is_last else " ".join(reviewed.answers)
        self.complaint, self._answer_is_typed, self.is_typed = "", False, False
        self.opened_row, self._grids = None, []

    @user_action
    def grade(self) -> None:
        session = self.session
        if session.words.loading:
            self._waiting = self.grade
            return
        # In a row, commas part the boards.
        words, spec = (
            re.findall(r"[^\s,;]+=\d[-?\d,]*[-?\dx](?!\S)|[^\s,;]+", self.words),
            session.spec,
        )
        try:
            if self._grids:
                return self.take_copy(self._with_the_grid(words))
            self.opened_row = None
            reviewed = Reviewed.of_words(session.words.lexicon, spec, words, self.answer.strip())
            self.reviewed = reviewed.with_past(session.notebook)
            self.complaint = ""
            if entry := reviewed.entry(self.configuration):
                self._keep(entry)
        except InputError as error:
            self.complaint = str(error)

    def _with_the_grid(self, texts: list[str]) -> CopiedGame:
        depth, length = max(map(len, self._grids)), len(tiles_of(self._grids[0][0]))
        if len(texts) != depth:
            self._grids = self._grids if len(texts) < depth else []
            raise InputError(say.GRID_NEEDS_WORDS(count=depth))
        split, alphabet = self.session.spec.rules.kind.split_row, self.session.helper.alphabet
        words = [alphabet.word((split(text) or [text])[0], length) for text in texts]
        return CopiedGame(Pasted(words, self._grids).rows(Row("", ())))

    def _keep(self, entry: Entry) -> None:
        """In place of the one typed just before, if this only corrects it."""
        old, self._kept = self._kept, entry
        is_corrected = old and (
            old.answer == entry.answer or old.words == entry.words[: len(old.words)]
        )
        self.session.shelves.add([entry], in_place_of=old.id if old and is_corrected else "")
