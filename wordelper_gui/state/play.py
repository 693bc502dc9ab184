"""The game: the program hides the words and colours the guesses."""

import uuid
from dataclasses import replace

from wordelper_gui.engine.errors import InputError
from wordelper_gui.engine.game.hidden_words import hidden_words
from wordelper_gui.state.columns import capitals, lower_case
from wordelper_gui.state.hints import Hint
from wordelper_gui.state.options import today
from wordelper_gui.state.sheet import SETUP, Sheet
from wordelper_gui.state.statistics import Statistics
from wordelper_gui.state.table import Table
from wordelper_gui.state.workspace import Workspace
from wordelper_gui.storage.results import Result, load_results, save_results
from wordelper_gui.storage.saved_games import Deal
from wordelper_gui.wording.sentence import counted


class Play(Table):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.deal: Deal | None = None
        self._sheet = Sheet(workspace.settings)
        self._key = ""
        self._results: list[Result] | None = None
        self._statistics: Statistics | None = None

    @property
    def sheet(self) -> Sheet:
        return self._sheet

    @property
    def prompt(self) -> str:
        position = self.position
        if position.solved:
            return f"You won in {counted(len(position.rows), 'guess', 'guesses')}!"
        if position.over:
            return f"Out of tries. {self.reveal}"
        words = "the hidden word" if position.rules.boards == 1 else "all the hidden words"
        return f"Find {words}. {counted(position.tries_left, 'try', 'tries')} left."

    @property
    def reveal(self) -> str:
        secrets = self.deal.secrets if self.deal and self.position.over else ()
        return (
            f"The word{' was' if len(secrets) == 1 else 's were'} {capitals(', '.join(secrets))}."
        )

    @property
    def title(self) -> str:
        return f"{super().title} {self.deal.puzzle if self.deal else ''}".strip()

    @property
    def answers(self) -> tuple[str, ...]:
        return self.deal.secrets if self.deal else ()

    @property
    def statistics(self) -> Statistics:
        if self._statistics is None:
            settings = self.sheet.settings
            self._statistics = Statistics.of(self._all_results(), settings.label, settings.length)
        return self._statistics

    def follow_settings(self) -> None:
        """Each setup has its own game, which waits while another is played."""
        workspace = self.workspace
        key = workspace.key("play", SETUP)
        if key != self._key:
            if self.sheet.rows and not self.position.over:
                workspace.notices.tell("Your game is kept: change the setting back to go on.")
            self._key, self._statistics = key, None
            self._sheet, self.deal = workspace.resume(key)
        if self.sheet.settings is not workspace.settings:
            self._sheet = replace(self.sheet, settings=workspace.settings)
        if self.deal is None and not workspace.loading:
            with workspace.notices.catching(once=True):
                self._start(self._dealt(""))

    def new_game(self, puzzle: str = "") -> None:
        """`puzzle` is a date or a seed: it gives everyone the same words."""
        self.workspace.wait()
        with self.workspace.notices.catching():
            self._start(self._dealt(puzzle))

    def begin(self, puzzle: str) -> None:
        """A seed repeats its game from the start; the word of the day goes on where it was."""
        if not (self.is_todays and puzzle == today()):
            self.new_game(puzzle)

    def word_of_the_day(self) -> None:
        self.begin(today())

    @property
    def is_todays(self) -> bool:
        return self.deal is not None and self.deal.puzzle == today()

    def restart(self) -> None:
        """The same words again."""
        if self.deal:
            replay = self.deal.replay or bool(self.sheet.rows)
            self._start(replace(self.deal, id=uuid.uuid4().hex, replay=replay))

    @property
    def can_undo(self) -> bool:
        """A guess can't be taken back, but leaving a game unfinished can."""
        return not self.sheet.rows and bool(self.workspace.resume(self._left_key)[0].rows)

    def undo(self) -> None:
        if self.can_undo:
            self._sheet, self.deal = self.workspace.resume(self._left_key)
            self._amend(self.sheet)
            self.workspace.keep(self._left_key, Sheet(self.sheet.settings))

    def type_text(self, text: str) -> None:
        game = self.sheet.settings.real_game
        for char in text:
            if game and lower_case(char) == game.restart_key:
                self.restart()
            else:
                super().type_text(char)

    def ask_for(self, hint: Hint) -> None:
        super().ask_for(hint)
        if self.deal and hint and not self.position.over:
            self.deal = replace(self.deal, hinted=True)
            self._amend(self.sheet)

    @property
    def _left_key(self) -> str:
        return f"{self._key} left"

    def _dealt(self, puzzle: str) -> Deal:
        settings, id = self.sheet.settings, uuid.uuid4().hex
        secrets = hidden_words(self.workspace.lexicon, settings.boards, puzzle or id)
        played = ((r.game, r.length, r.puzzle) for r in self._all_results())
        begun = self.deal is not None and self.deal.puzzle == puzzle and bool(self.sheet.rows)
        seen = bool(puzzle) and (begun or (settings.label, settings.length, puzzle) in played)
        return Deal(secrets, id, puzzle, replay=seen)

    def _start(self, deal: Deal) -> None:
        if self.sheet.rows and not self.position.over:
            self.workspace.keep(self._left_key, self.sheet, self.deal)
        # Letters typed while the first list was loading belong to the first game.
        typed = self.sheet.word if self.deal is None else ""
        self.deal, self.complaint = deal, ""
        super().ask_for(Hint.NONE)
        self._amend(Sheet(self.workspace.settings, word=typed))

    def _enter(self, guess: str) -> None:
        position, deal = self.position, self.deal
        if deal is None or self.workspace.loading:
            raise InputError("The words are still loading. Try again in a moment.")
        if guess not in position.lexicon and guess not in deal.secrets:
            raise InputError(f"{capitals(guess)} is not in the word list.")
        if objection := position.objection(guess):
            raise InputError(objection)
        self._sheet = self.sheet.with_entered(position.reply(guess, deal.secrets))
        # The result goes first: after a crash in between, its id keeps it from counting twice.
        if self.position.over:
            self._record(deal)
        self._amend(self.sheet)

    def _record(self, deal: Deal) -> None:
        settings, notices = self.sheet.settings, self.workspace.notices
        # Two windows can resume one game and finish it differently; both results count.
        id = " ".join([deal.id, *(row.guess for row in self.sheet.rows)])
        about = (id, settings.label, settings.length, today(), deal.puzzle)
        result = Result(
            *about, len(self.sheet.rows), self.position.solved, deal.hinted, deal.replay
        )
        self._results, self._statistics = [*self._all_results(), result], None
        with notices.catching(once=True):
            self._results = save_results(self._results, notices.warn)

    def _all_results(self) -> list[Result]:
        if self._results is None:
            self._results = load_results(self.workspace.notices.warn)
        return self._results

    def _amend(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self.workspace.keep(self._key, sheet, self.deal)
