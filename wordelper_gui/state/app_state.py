"""Everything that the window shows."""

from collections.abc import Iterator
from typing import Any

from wordelper_gui.engine.advice import Advice, advise
from wordelper_gui.engine.game.position import Board, Position
from wordelper_gui.engine.strategies import STRATEGIES
from wordelper_gui.state.background import Derived, Task, Wake
from wordelper_gui.state.explanation import Explanation, explain
from wordelper_gui.state.helper import Helper
from wordelper_gui.state.hints import HINTED_GUESSES, Hint, gentle_hints
from wordelper_gui.state.listing import Listing
from wordelper_gui.state.options import Options
from wordelper_gui.state.own_words import OwnWords
from wordelper_gui.state.play import Play
from wordelper_gui.state.rescue import Rescue, rescue_for
from wordelper_gui.state.reviewing import Reviewing
from wordelper_gui.state.table import Table
from wordelper_gui.state.workspace import Workspace
from wordelper_gui.storage.opener_book import OpenerBook
from wordelper_gui.storage.settings import Settings

SCREENS = ("Helper", "Play", "Review")
LOOK_AHEAD_ROWS = 200


class AppState:
    def __init__(self, options: Options, wake: Wake = lambda: None) -> None:
        self.workspace = Workspace(options, wake)
        self.notices = self.workspace.notices
        self.helper = Helper(self.workspace)
        self.play = Play(self.workspace)
        self.reviewing = Reviewing(self.workspace)
        self.own_words = OwnWords(self.workspace)
        self.screen = "Helper"
        self.listing = Listing(wake)
        self.chosen_board = 0
        self.look_ahead_rows = LOOK_AHEAD_ROWS
        self._advice = Derived(_live_advice, wake)
        self._explanation = Derived(explain, wake)
        self._hints = Derived(gentle_hints, wake)
        self._jobs: list[Derived[Any]] = [self._advice, self._explanation, self._hints]
        self._rescue = Derived(rescue_for, wake)
        self._jobs += [self._rescue, self.listing.look_up, self.reviewing.job]
        if options.puzzle:
            self.show("Play")
            self.play.begin(options.puzzle)

    @property
    def settings(self) -> Settings:
        return self.workspace.settings

    @property
    def table(self) -> Table:
        return self.play if self.screen == "Play" else self.helper

    def show(self, screen: str) -> None:
        if screen != self.screen:
            self.stop()
            self.notices.forget_news()
            if screen == "Review" and self.table.position.over and self.table.can_be_reviewed:
                self.reviewing.take_table(self.table, self.chosen_board % self.settings.boards)
        self.screen = screen
        self._follow_settings()

    def review(self, table: Table) -> None:
        if table.can_be_reviewed:
            self.show("Review")
            self.reviewing.take_table(table, self.chosen_board % self.settings.boards)

    def open_in_helper(self, row: int) -> None:
        """The reviewed game as it stood before this row."""
        if game := self.reviewing.game:
            self.helper.start_from(game.rows[:row])
            self.show("Helper")

    def rescue(self) -> Rescue | None:
        """Only the helper's colours can be wrong."""
        if self.screen != "Helper" or self.workspace.loading or not self.helper.sheet.rows:
            return None
        return self._rescue.task(self.helper.position).latest

    def apply_first_repair(self) -> None:
        if (rescue := self.rescue()) and rescue.repairs:
            self.helper.apply(rescue.repairs[0])

    def take_first_suggestion(self) -> None:
        shown = self.table.hint == Hint.LIST or (
            self.screen == "Helper" and not self.settings.gentle
        )
        if shown and (advice := self.advice_task().latest) and len(advice.ranking):
            self.table.put_word(advice.first_word)

    def choose_next_board(self) -> None:
        boards = self.table.position.rules.boards
        later = ((self.board_number + step) % boards for step in range(1, boards + 1))
        self.chosen_board = next((b for b in later if not self.table.position.is_solved(b)), 0)

    def gentle_hints(self) -> list[str]:
        if not self.table.hint or not self.table.position.live_boards:
            return []
        task = self._hints.task(self.table.position, self.board_number, self.table.hint)
        return task.latest or [task.error or "…"]

    def advice_task(self) -> Task[Advice]:
        rows = HINTED_GUESSES if self.screen == "Play" else self.look_ahead_rows
        return self._advice.task(self.table.position, self.settings.strategy, rows)

    @property
    def board_number(self) -> int:
        """The board whose words are listed: the chosen one while it is open, else another."""
        position = self.table.position
        boards = [self.chosen_board % position.rules.boards, *range(position.rules.boards)]
        return next((board for board in boards if not position.is_solved(board)), boards[0])

    @property
    def board(self) -> Board:
        return self.table.position.boards[self.board_number]

    def explanation(self) -> Explanation | None:
        """For the word on the board or, without one, the first suggestion."""
        advice, table = self.advice_task().latest, self.table
        if advice is None or not len(advice.ranking) or not len(self.board.candidates):
            return None
        best = advice.first_word
        word = table.sheet.word if table.word_is_complete else best
        settled = advice if advice.progress == 1 else None
        inputs = (table.position, self.board_number, word)
        # Rows that are filled in later don't change the comparison, so they don't restart it.
        key = (*inputs, self.settings.strategy, settled and best)
        return self._explanation.task(*inputs, settled, key=key).latest

    def change(self, **changes: object) -> None:
        self.workspace.change(changes)
        self._follow_settings()

    def tick(self) -> None:
        self.own_words.tick()
        self.workspace.tick()
        self._follow_settings()

    def wait(self) -> None:
        """Until the work that has been asked for is done."""
        self.own_words.wait()
        self.workspace.wait()
        for job in self._jobs:
            job.wait()

    def stop(self) -> None:
        for job in self._jobs:
            job.stop()

    def _follow_settings(self) -> None:
        self.helper.follow_settings(in_view=self.screen == "Helper")
        if self.screen != "Helper":
            self.play.follow_settings()


def _live_advice(position: Position, strategy: str, rows: int) -> Iterator[Advice | None]:
    return advise(position, STRATEGIES[strategy], rows, OpenerBook(position.lexicon), live=True)
