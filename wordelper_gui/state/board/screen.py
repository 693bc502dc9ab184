"""A game that can be typed on. The helper and Play are two kinds of it."""

import uuid
from abc import ABC, abstractmethod
from dataclasses import replace
from typing import TYPE_CHECKING

from wordelper_gui.engine.errors import InputError
from wordelper_gui.engine.rules.position import Position
from wordelper_gui.engine.text.grids import score_of, share_text
from wordelper_gui.engine.words.alphabet import Alphabet
from wordelper_gui.engine.words.lexicon import Lexicon
from wordelper_gui.state.advice.hints import Hint, next_hint
from wordelper_gui.state.background import Cached
from wordelper_gui.state.board import sentences as say
from wordelper_gui.state.feature import Feature
from wordelper_gui.state.parts import user_action
from wordelper_gui.storage.settings.spec import GameSpec
from wordelper_gui.storage.shipped.catalogue import RealGame
from wordelper_gui.storage.user.game import Game, Screen
from wordelper_gui.wording.sentence import joined, quoted

if TYPE_CHECKING:
    from wordelper_gui.state.session import Session


HINTS_KEY = "§"


class GameScreen(Feature, ABC):
    screen: Screen
    game: Game
    _was_kept: bool  # the game is in games.json, so if it goes from there it has been removed

    def __init__(self, session: "Session") -> None:
        super().__init__(session)
        self._chosen_board = 0
        self.shows_all_boards = False  # of very many: the solved ones too, and all their rows
        self.complaint = ""  # why the last action was refused
        self.entries = self.refusals = 0  # how many rows were entered, and refused
        self._hint: tuple[Position | None, Hint] = None, Hint.NONE
        self._position: Cached[Position] = Cached()
        self._games_seen = session.games.version
        self._partings_seen = {game.id for game in session.games.value.on(self.screen)}
        self._resume(session.spec)

    @property
    @abstractmethod
    def prompt(self) -> str:
        """What to do next."""

    @abstractmethod
    def follow_spec(self, spec: GameSpec) -> None:
        """The settings have changed to these."""

    @abstractmethod
    def start_new_game(self) -> None: ...

    @abstractmethod
    def take_line(self, line: str) -> None:
        """A whole line of a dialogue."""

    @abstractmethod
    def _enter(self, guess: str) -> None:
        """Add the typed word as a row, or raise InputError."""

    @property
    def lexicon(self) -> Lexicon:
        return self.session.words.lexicon

    @property
    def date(self) -> str:
        return self.game.date

    @property
    def position(self) -> Position:
        """The same one while nothing changes, with all that it has worked out."""
        game = self.game
        return self._position.of(Position, self.lexicon, game.spec.rules, game.rows, self._known)

    @property
    def _known(self) -> tuple[str, ...]:
        return self.game.known

    @property
    def _real_game(self) -> RealGame | None:
        return self.configuration.catalogue.real_game(self.game.spec.values)

    @property
    def about(self) -> str:
        """How it is played, if not as Wordle is."""
        real = self._real_game
        return real.how_to_play() if real and real.about else ""

    @property
    def alphabet(self) -> Alphabet:
        return self.session.words.lexicon.alphabet

    @property
    def word_is_complete(self) -> bool:
        return len(self.game.word) == self.game.spec.length and not self.game.over

    @property
    def is_plain_typing(self) -> bool:
        return self.game.spec.rules.kind.first_letter(self.position) is None

    @property
    def warning(self) -> str:
        """Why the last action was refused, or why the typed word breaks the rules."""
        objection = self.word_is_complete and self.position.objection(self.game.word)
        return self.complaint or objection or ""

    @property
    def can_be_reviewed(self) -> bool:
        """A review would give away the hidden word of an unfinished game."""
        return bool(self.game.rows) and (self.game.over or self.game.deal is None)

    @property
    def title(self) -> str:
        real = self._real_game
        name = real.name if real else say.CUSTOM_GAME()
        return joined(name, self.game.deal.puzzle if self.game.deal else "")

    @property
    def share_text(self) -> str:
        look = self.configuration.preferences
        light = look.theme == "light"
        heading = self._share_heading(score_of(self.position))
        return share_text(heading, self.position, light=light, high_contrast=look.high_contrast)

    @property
    def hint(self) -> Hint:
        """How much has been asked for. Every new position starts with nothing."""
        return self._hint[1] if self._hint[0] == self.position else Hint.NONE

    @property
    def chosen_board(self) -> int:
        """It may have been chosen in a game with more boards."""
        return self._chosen_board % self.game.spec.rules.boards

    @property
    def board_number(self) -> int:
        """The board whose words are listed: the chosen one while it is open, else another."""
        chosen, boards = self.chosen_board, self.position.open_boards
        return chosen if chosen in boards or not boards else boards[0]

    @user_action
    def choose_board(self, board: int) -> None:
        self._chosen_board = board

    @user_action
    def choose_next_board(self) -> None:
        boards = self.game.spec.rules.boards
        later = ((self.board_number + step) % boards for step in range(1, boards + 1))
        self.choose_board(next((board for board in later if not self.position.is_solved(board)), 0))

    @user_action
    def show_all_boards(self, shown: bool) -> None:
        self.shows_all_boards = shown

    @user_action
    def share(self) -> None:
        if self.game.over:
            self.session.copy(self.share_text, say.COPIED())

    @user_action
    def show_hints(self) -> None:
        self.ask_for(Hint.LIST)

    @user_action
    def hide_hints(self) -> None:
        self.ask_for(Hint.NONE)

    @user_action
    def nudge(self) -> None:
        self.ask_for(next_hint(self.hint, self.position))

    def ask_for(self, hint: Hint) -> None:
        self._hint = self.position, hint

    def open(self, game: Game) -> None:
        """Show this game, as it now stands if it is kept."""
        self.session.games.change(lambda games: games.opened(game).tidied())
        self._show(self.session.games.value.games[game.id], stand_in=False)

    def tick(self) -> None:
        """Take in what other windows have done."""
        if self._games_seen == self.session.games.version:
            return
        if self._stand_in:
            self._resume(self.game.spec, self.game)
        saved, self._games_seen = self.session.games.value, self.session.games.version
        if self._was_kept and self.game.rows and self.game.id not in saved.games:
            self._show(self._blank(self.game.spec), stand_in=False)  # it was deleted, or has moved
        before, self.game = self.game, saved.games.get(self.game.id, self.game)
        self._was_kept = self.game.id in saved.games
        partings = {game.id for game in saved.games.values() if game.parted_from == before.id}
        if (before.rows, before.known) != (self.game.rows, self.game.known):
            self._changed_elsewhere(before)
        if partings - self._partings_seen:
            self._partings_seen |= partings
            self.notices.warn(say.PARTED())

    @user_action
    def type_text(self, text: str) -> None:
        for char in self.alphabet.lower_case(text):
            tiles, room = self.alphabet.fold(char), self.game.spec.length - len(self.game.word)
            if char == HINTS_KEY:
                self.show_hints()
            elif not set(tiles) <= set(self.alphabet.letters):
                if char.isalnum():
                    self.complaint = say.NOT_A_LETTER(letter=quoted(self.alphabet.capitals(char)))
            elif 0 < room < len(tiles):
                self.complaint = say.NO_ROOM(
                    letter=quoted(char), tiles=self.alphabet.each_capital(tiles)
                )
            elif room and tiles:
                # A given letter need not be typed.
                start = self.game.word or self.position.first_letter.replace(tiles[0], "")
                self.put_word(start + tiles)

    @user_action
    def put_word(self, word: str) -> None:
        if not self.game.over:
            self._edit(self.game.with_word(word))

    @user_action
    def erase(self) -> None:
        self.put_word(self.game.word[:-1])

    @user_action
    def submit(self) -> None:
        if self.game.over:
            return
        try:
            if missing := self.game.spec.length - len(self.game.word):
                raise InputError(say.NEEDS_LETTERS(count=missing))
            self._enter(self.game.word)
            self.entries += 1
        except InputError as error:
            self.refusals += 1
            self.complaint = str(error)

    def _share_heading(self, score: str) -> str:
        return joined(self.title, score)

    def _blank(self, spec: GameSpec) -> Game:
        return Game.blank(uuid.uuid4().hex, self.screen, spec)

    def _resume(self, spec: GameSpec, stand_in: Game | None = None) -> None:
        """The latest game of this spec. Failing that, a stand-in that is saved once it is used."""
        if latest := self.session.games.value.latest(self.screen, spec):
            self._show(latest, stand_in=False)
        elif stand_in is None:
            self._show(self._blank(spec), stand_in=True)

    def _show(self, game: Game, *, stand_in: bool) -> None:
        self.game, self._stand_in, self.complaint = game, stand_in, ""
        self._was_kept = game.id in self.session.games.value.games
        self._hint = None, Hint.NONE

    def _edit(self, game: Game) -> None:
        before, self.complaint = self.game, ""
        if game.rows != before.rows:
            game = replace(game, stamp=self.platform.clock.stamp())
        if game != before:
            self.game, self._stand_in, self._was_kept = game, False, True
            only_typing = replace(game, typing=before.typing) == before
            self.session.games.change(lambda games: games.edited(before, game), small=only_typing)

    def _changed_elsewhere(self, before: Game) -> None:
        self.complaint = ""
        self.notices.tell(say.FOLLOWED())
