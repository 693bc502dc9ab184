"""The background work behind the game in view. Each job starts when a view first asks for it."""

from collections.abc import Callable, Iterator
from functools import partial

from wordelper_gui.engine.advice import MOST_SEARCHED_ROWS, Advice, advise
from wordelper_gui.engine.analysis.asides import Asides, asides_to
from wordelper_gui.engine.analysis.entry import likeliest_meant
from wordelper_gui.engine.game.position import Board, Position
from wordelper_gui.engine.search.lookahead import ROWS_IN_A_PAGE
from wordelper_gui.engine.strategies import Strategy
from wordelper_gui.state.advice.explanation import Explanation, explain
from wordelper_gui.state.advice.hints import HINTED_GUESSES, Hint, gentle_hints
from wordelper_gui.state.advice.listing import Listing
from wordelper_gui.state.advice.other_language import language_of, seem_foreign
from wordelper_gui.state.advice.ways_out import WaysOut, find_ways_out
from wordelper_gui.state.background import Derived, Task
from wordelper_gui.state.configuration import Configuration
from wordelper_gui.state.one_off import book_for
from wordelper_gui.state.remembered import Remembered
from wordelper_gui.state.screens.game_screen import GameScreen
from wordelper_gui.storage.user.screen import Screen


class Adviser:
    def __init__(self, configuration: Configuration, in_view: Callable[[], GameScreen]) -> None:
        platform = configuration.platform
        self.chosen_board = 0
        self.shows_all_boards = False  # of very many: the solved ones too, and all their rows
        self.pointed_repair: int | None = None
        self._configuration, self._in_view = configuration, in_view
        self._listing = Listing(platform, partial(book_for, configuration))
        self._advice = Derived(platform, self._live_advice, self._fills_the_view)
        self._explanation = Derived(platform, self._explain)
        self._asides = Derived(platform, asides_to)
        self._unknown_words: Remembered[list[tuple[int, str, str | None]]] = Remembered()
        self._hints = Derived(platform, gentle_hints)
        self._ways_out = Derived(platform, find_ways_out)
        self._other_language = Derived(platform, language_of)

    @property
    def listing(self) -> Listing:
        self._listing.follow(self._in_view().position)
        return self._listing

    @property
    def board_number(self) -> int:
        """The board whose words are listed: the chosen one while it is open, else another."""
        position = self._in_view().position
        chosen, boards = self.chosen_board % position.rules.boards, position.open_boards
        return chosen if chosen in boards or not boards else boards[0]

    @property
    def board(self) -> Board:
        return self._in_view().position.boards[self.board_number]

    @property
    def waits_to_be_asked(self) -> bool:
        return self._in_view().screen == Screen.PLAY or self._configuration.preferences.gentle

    def choose_next_board(self) -> None:
        position = self._in_view().position
        boards = position.rules.boards
        later = ((self.board_number + step) % boards for step in range(1, boards + 1))
        self.chosen_board = next((board for board in later if not position.is_solved(board)), 0)

    def advice(self) -> Task[Advice]:
        screen = self._in_view()
        rows = HINTED_GUESSES if screen.screen == Screen.PLAY else MOST_SEARCHED_ROWS
        return self._advice.task(screen.position, self._configuration.preferences.strategy, rows)

    def first_suggestion(self) -> str | None:
        """Only if it is on show."""
        if self.waits_to_be_asked and self._in_view().hint != Hint.LIST:
            return None
        advice, screen = self.advice().latest, self._in_view()
        if screen.screen == Screen.HELPER and screen.position.is_opening:
            for opener in screen.around.notebook.openers(screen.game.spec):
                return opener
        return advice.first_word if advice and len(advice.ranking) else None

    def asides(self) -> Asides:
        """They wait for the first page of guesses."""
        advice = self.advice().latest
        if advice is None or advice.settled_rows < min(ROWS_IN_A_PAGE, len(advice.ranking)):
            return Asides()
        return self._asides.task(advice, key=(advice.position, advice.strategy)).latest or Asides()

    def unknown_words(self) -> list[tuple[int, str, str | None]]:
        """The rows whose words are not listed, each with the word that may have been meant."""
        screen = self._in_view()
        return (
            []
            if screen.around.words.loading
            else self._unknown_words.of(_unknown_words, screen.position)
        )

    def other_language(self) -> str | None:
        """The code of the language that the rows are plainly in. None until that is known."""
        unknown, words = len(self.unknown_words()), [r.guess for r in self._in_view().game.rows]
        if not seem_foreign(self._configuration, unknown, len(words)):
            return ""
        key = self._configuration.spec.language, words
        task = self._other_language.task(self._configuration, words, unknown, key=key)
        return "" if task.error else task.latest

    def ways_out(self) -> WaysOut | None:
        """Only the helper's colours can be wrong."""
        screen = self._in_view()
        if (
            screen.screen != Screen.HELPER
            or screen.around.words.loading
            or screen.position.is_opening
        ):
            return None
        return self._ways_out.task(screen.position).latest

    def gentle_hints(self) -> list[str]:
        screen = self._in_view()
        if not screen.hint or not screen.position.live_boards:
            return []
        task = self._hints.task(screen.position, self.board_number, screen.hint)
        return task.latest or [str(task.error or "…")]

    def explanation(self) -> Explanation | None:
        """For the word on the board or, without one, the first suggestion."""
        advice, screen = self.advice().latest, self._in_view()
        if advice is None or not len(advice.ranking) or not len(self.board.candidates):
            return None
        word = screen.game.word if screen.word_is_complete else advice.first_word
        settled = advice if advice.progress == 1 else None
        inputs = (screen.position, self.board_number, word)
        # Rows that are filled in later don't change the comparison, so they don't restart it.
        key = (*inputs, advice.strategy, settled and advice.first_word)
        return self._explanation.task(*inputs, settled, key=key).latest

    def stop(self) -> None:
        for job in (self._advice, self._asides, self._explanation, self._hints, self._ways_out):
            job.stop()
        self._listing.stop()

    def _explain(
        self, position: Position, board: int, word: str, advice: Advice | None
    ) -> Iterator[Explanation | None]:
        book = book_for(self._configuration, position.lexicon)
        return explain(position, board, word, advice, book)

    def _live_advice(
        self, position: Position, strategy: Strategy, rows: int
    ) -> Iterator[Advice | None]:
        book = book_for(self._configuration, position.lexicon)
        return advise(position, strategy, rows, book, live=True)

    def _fills_the_view(self, advice: Advice) -> bool:
        return advice.progress == 1 and advice.settled_rows >= max(
            ROWS_IN_A_PAGE, self._listing.rows_wanted
        )


def _unknown_words(position: Position) -> list[tuple[int, str, str | None]]:
    lexicon, words = position.lexicon, enumerate(row.guess for row in position.rows)
    return [
        (n, word, likeliest_meant(word, lexicon)) for n, word in words if not lexicon.accepts(word)
    ]
