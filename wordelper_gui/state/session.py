"""Everything that one window or dialogue holds, and the one way in which it changes game."""

import re
from collections.abc import Callable, Generator, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from wordelper_gui.engine.game.row_text import parse_known
from wordelper_gui.state.advice.adviser import Adviser
from wordelper_gui.state.configuration import Choices, Configuration
from wordelper_gui.state.history import History, Step
from wordelper_gui.state.loaded_words import LoadedWords
from wordelper_gui.state.look_up import LookUp
from wordelper_gui.state.notebook import Notebook
from wordelper_gui.state.notices import Notice, Notices, Remedy
from wordelper_gui.state.screens.game_screen import GameScreen, Surroundings
from wordelper_gui.state.screens.helper import HelperScreen
from wordelper_gui.state.screens.intake import Intake
from wordelper_gui.state.screens.notes_editor import NotesEditor
from wordelper_gui.state.screens.play import PlayScreen
from wordelper_gui.state.screens.review import ReviewScreen
from wordelper_gui.state.screens.scores import Scores
from wordelper_gui.state.screens.sheet import SheetScreen
from wordelper_gui.state.screens.transfer import Transfer
from wordelper_gui.state.screens.word_editor import WordEditor
from wordelper_gui.state.syncing import Synced, Syncer
from wordelper_gui.storage.settings.spec import Values
from wordelper_gui.storage.user.format_1_keys import all_waiting
from wordelper_gui.storage.user.game import Game
from wordelper_gui.storage.user.games_file import GAMES_FILE
from wordelper_gui.storage.user.results_file import RESULTS_FILE
from wordelper_gui.storage.user.screen import Screen
from wordelper_gui.storage.user.window_file import WINDOW_FILE
from wordelper_gui.wording import board as say
from wordelper_gui.wording import files as say_files


class Session:
    def __init__(
        self,
        configuration: Configuration,
        *,
        follows_settings: bool = True,
        keeps_games: bool = True,
    ) -> None:
        self.configuration, self.platform = configuration, configuration.platform
        folder = self.platform.folder if keeps_games else None
        self.notices = Notices(self.platform.clock)
        self.history = History(self.notices)
        self.notebook = Notebook(configuration)
        self.words = LoadedWords(self.platform, self.notices, configuration.sources)
        self.games, self.results = Synced(folder, GAMES_FILE), Synced(folder, RESULTS_FILE)
        self.place = Synced(folder if follows_settings else None, WINDOW_FILE)
        files: list[Synced[Any]] = [self.games, self.results, configuration.notes_file]
        if follows_settings:
            # A language is saved before the settings that name it.
            files += [configuration.words_file, configuration.settings_file, self.place]
        self.syncer = Syncer(self.platform, files)

        around = Surroundings(
            configuration, self.words, self.games, self.history, self.notices, self.notebook
        )
        self.helper = HelperScreen(around)
        self.play = PlayScreen(around, Scores(configuration, self.games, self.results))
        self.review = ReviewScreen(around)
        self.notes_editor = NotesEditor(around, lambda: self.screen)
        self.word_editor = WordEditor(
            around, lambda: self.screen, self._switch_language, self.notes_editor
        )
        self.intake = Intake(
            self.helper, self.word_editor.offer, self.open_game, partial(self.show, Screen.HELPER)
        )
        self.sheet = SheetScreen(self.helper)
        self.transfer = Transfer(configuration, self.games, self.results)
        self.look_up = LookUp(configuration, self.notices)
        self.adviser = Adviser(configuration, lambda: self.board)
        self.screen = self.place.value.screen
        self._entries_at_review = 0, 0
        self._choices, self._spec = configuration.choices, configuration.spec
        self.notices.tell(*filter(None, [configuration.past_notice]))
        if keeps_games and configuration.request.puzzle:
            self.screen = Screen.PLAY
            self.play.new_game(configuration.request.puzzle)
        elif configuration.request.known:
            self._begin_with(configuration.request.known)
        self.tick()

    @property
    def board(self) -> GameScreen:
        """The game that is typed on."""
        return self.play if self.screen == Screen.PLAY else self.helper

    @property
    def reads_a_file(self) -> bool:
        editor = self.word_editor
        return (
            editor.file.reading
            or editor.offer.busy
            or self.intake.file.reading
            or self.transfer.busy
        )

    @property
    def other_games(self) -> list[Game]:
        """Those kept for this screen, latest first."""
        board, saved = self.board, self.games.value
        waiting = [
            *board.from_format_1(self._spec),
            *all_waiting(saved, board.screen, self.configuration.catalogue),
        ]
        by_id: dict[str, Game] = {}
        for game in [*saved.on(board.screen), *waiting]:
            by_id.setdefault(game.id, game)
        return [
            game
            for game in by_id.values()
            if (game.is_begun or (game.known and not game.deal)) and game.id != board.game.id
        ]

    @property
    def earlier_games(self) -> list[Game]:
        """Those that this run has the words for."""
        configuration = self.configuration
        return [
            game
            for game in self.other_games
            if game.spec.language in configuration.catalogue.languages
            and game.spec.game in ("", *configuration.catalogue.games)
            and game.spec == configuration.spec_for(game.spec.values)
        ]

    def tick(self) -> None:
        """Take in what the worker has finished, and hand it what is due. It never waits."""
        for news in self.syncer.tick():
            self.notices.warn(news)
        self.helper.follow_the_file()
        self.play.follow_the_file()
        self.intake.tick()
        self.word_editor.tick()
        self.transfer.tick()
        self.follow_settings()
        for each in (self.review, self.sheet, self.look_up):
            each.tick()
        self.play.scores.count_finished_games()
        self.notices.follow(self._problems())
        self.syncer.start_round()

    def save(self) -> Iterator[None]:
        """Save all that can be saved now. At each pause, the worker needs its turn."""
        for _ in range(2):  # a round that was under way may have missed the latest changes
            self.syncer.hurry()
            self.tick()
            while self.syncer.busy:
                yield
                self.tick()

    def close(self) -> Generator[None, None, str]:
        """The last chance to save. Gives what to tell the user if it fails."""
        self.stop()
        self.syncer.closing = True
        yield from self.save()
        names = ", ".join(self.syncer.unsaved)
        return (
            say_files.NOT_SAVED(names=names, folder=self.configuration.folder_path) if names else ""
        )

    def catch_up(self) -> Iterator[None]:
        """Also wait for the words to load."""
        yield from self.save()
        while self.syncer.busy or self.words.busy or self.reads_a_file:
            yield
            self.tick()

    def show(self, screen: Screen) -> None:
        if screen != self.screen:
            self.adviser.stop()
            self.sheet.job.stop()
            self.notices.forget_news()
            if screen == Screen.REVIEW:
                self._offer_for_review(self.board)
            elif self.screen == Screen.REVIEW:
                self._entries_at_review = self.helper.entries, self.play.entries
            self.screen = screen
            self.place.change(lambda place: replace(place, screen=screen), small=True)
        self.follow_settings()

    def stop(self) -> None:
        self.adviser.stop()
        self.review.grading.stop()
        self.sheet.job.stop()

    def change(self, changes: Values) -> None:
        self.configuration.change(changes)
        self.follow_settings()

    def fit_length_to(self, line: str) -> None:
        """In a game of several lengths, the first line typed in the helper tells which."""
        length = len(re.split(r"[=\s]", line)[0])
        is_new = self.screen == Screen.HELPER and self.helper.game.is_blank
        if is_new and length in self.configuration.limits.get("length", ()):
            self.change({"length": length})

    def open_game(self, game: Game, *, save_settings: bool = True) -> None:
        """Put this game on its screen, with its settings in force. The one there is kept."""
        before = self._moment()
        same = game.spec == self._spec
        choices = (
            self._choices if same else self.configuration.choices_for(game.spec, save=save_settings)
        )
        self.notices.forget_news()
        self._go_to(choices, game)
        if game.screen == Screen.HELPER or not same:
            self.history.add(Step(before, self._moment(), game.screen))
        self.show(game.screen)
        if not same:
            self.notices.tell(say.SETTINGS_FOLLOWED())

    def return_to(self, screen: Screen, values: Values, id: str, *, afresh: bool) -> None:
        """To a game that was on show. One that is not kept was blank: `afresh`, it is so again."""
        game = self.games.value.games.get(id)
        spec = game.spec if game else self.configuration.spec_for({**self._spec.values, **values})
        if spec != self._spec:
            self.configuration.restore(self.configuration.choices_for(spec, save=False))
            self._follow_spec()
        if game and game.id not in (self.helper.game.id, self.play.game.id):
            self._go_to(self._choices, game)
        elif not game and afresh and screen == Screen.HELPER and not self.helper.game.is_blank:
            self._go_to(self._choices, self.helper.fresh_game())
        self.show(screen)

    def follow_settings(self) -> None:
        """However the settings changed: in this window, in another, or by hand."""
        configuration = self.configuration
        configuration.follow_the_files()
        if configuration.spec != self._spec:
            before, left = self._moment(), self.board.game
            self._follow_spec()
            self.history.add(Step(before, self._moment(), self.screen))
            if self.board.game.id != left.id:
                self._tell_of_leaving(left)
        self._choices = configuration.choices
        self.words.follow(configuration.sources)
        if self.screen == Screen.PLAY:
            self.play.deal_if_needed()

    def _offer_for_review(self, board: GameScreen) -> None:
        """A review that was typed gives way only to a game played since."""
        played = self._entries_at_review != (self.helper.entries, self.play.entries)
        if board.game.over and (played or not self.review.is_typed):
            self.review.take_board(board, self.adviser.chosen_board)

    def _begin_with(self, text: str) -> None:
        """The game in progress goes on if it has these known letters."""
        self.screen, known = (
            Screen.HELPER,
            parse_known(text, self.words.lexicon, self._spec.rules.boards),
        )
        if known != self.helper.game.known or self.helper.game.over:
            self.open_game(replace(self.helper.fresh_game(), known=known))

    def _moment(self) -> Callable[[], None]:
        """A way back to the present settings, and the helper's present game."""
        return partial(self._go_to, self._choices, self.helper.game)

    def _go_to(self, choices: Choices, game: Game) -> None:
        self.configuration.restore(choices)
        self._choices = self.configuration.choices
        screen = self.play if game.screen == Screen.PLAY else self.helper
        self._follow_spec(skip=screen)
        screen.open(game)
        screen.follow_spec(self._spec)

    def _follow_spec(self, skip: GameScreen | None = None) -> None:
        self._choices, self._spec = self.configuration.choices, self.configuration.spec
        self.words.follow(self.configuration.sources)
        for screen in (self.helper, self.play):
            if screen is not skip:
                screen.follow_spec(self._spec)

    def _switch_language(self, code: str) -> None:
        self.change({"language": code})

    def _tell_of_leaving(self, game: Game) -> None:
        self.notices.forget_news()
        if self.screen == Screen.HELPER and not game.is_blank:
            self.notices.tell(say.NEW_BOARD() if self.helper.game.is_blank else say.GAME_KEPT())
        elif self.screen == Screen.PLAY and game.is_begun and not game.over:
            self.notices.tell(say.GAME_KEPT())

    def _problems(self) -> Iterator[Notice]:
        broken = self.configuration.settings_file.reading.damage
        texts = [*self.configuration.problems, *(synced.problem for synced in self.syncer.files)]
        texts += [self.words.problem, self.play.problem if self.screen == Screen.PLAY else ""]
        for text in filter(None, texts):
            yield Notice(text, Remedy.SET_SETTINGS_ASIDE if text == broken else None)
        if self.screen == Screen.HELPER and (doubts := self.helper.doubts.on(self.helper.game)):
            yield Notice(say.TILES_IN_DOUBT(count=len(doubts)), Remedy.TRUST_THE_TILES)
        if self.screen == Screen.HELPER and (which := self.intake.which_game):
            yield Notice(which, Remedy.NEXT_PASTED_GAME)
