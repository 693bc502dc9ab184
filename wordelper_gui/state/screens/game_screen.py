"""A game that can be typed on. The helper and Play are two kinds of it."""

import uuid
from abc import ABC, abstractmethod
from dataclasses import dataclass, replace

from wordelper_gui.engine.errors import InputError
from wordelper_gui.engine.game.position import Position
from wordelper_gui.engine.game.share_grid import score_of, share_text
from wordelper_gui.engine.words.alphabet import Alphabet
from wordelper_gui.engine.words.lexicon import Lexicon
from wordelper_gui.state.advice.hints import Hint
from wordelper_gui.state.configuration import Configuration
from wordelper_gui.state.history import History
from wordelper_gui.state.loaded_words import LoadedWords
from wordelper_gui.state.notebook import Notebook
from wordelper_gui.state.notices import Notices
from wordelper_gui.state.syncing import Synced
from wordelper_gui.storage.settings.spec import GameSpec
from wordelper_gui.storage.shipped.real_game import RealGame
from wordelper_gui.storage.user.format_1_keys import waiting_for
from wordelper_gui.storage.user.game import Game
from wordelper_gui.storage.user.saved_games import SavedGames
from wordelper_gui.storage.user.screen import Screen
from wordelper_gui.wording import board as say
from wordelper_gui.wording.sentence import joined, quoted


@dataclass(frozen=True)
class Surroundings:
    """What the screens of one session share."""

    configuration: Configuration
    words: LoadedWords
    games: Synced[SavedGames]
    history: History
    notices: Notices
    notebook: Notebook


class GameScreen(ABC):
    screen: Screen
    game: Game

    def __init__(self, around: Surroundings) -> None:
        self.around = around
        self.complaint = ""  # why the last action was refused
        self.entries = self.refusals = 0  # how many rows were entered, and refused
        self._hint: tuple[Position | None, Hint] = None, Hint.NONE
        self._position: Position | None = None
        self._games_seen = around.games.version
        self._partings_seen = {game.id for game in around.games.value.on(self.screen)}
        self._resume(around.configuration.spec)

    @property
    @abstractmethod
    def prompt(self) -> str:
        """What to do next."""

    @abstractmethod
    def follow_spec(self, spec: GameSpec) -> None:
        """The settings have changed to these."""

    @abstractmethod
    def enter_line(self, line: str) -> None:
        """A whole line of a dialogue."""

    @abstractmethod
    def _enter(self, guess: str) -> None:
        """Add the typed word as a row, or raise InputError."""

    @property
    def lexicon(self) -> Lexicon:
        return self.around.words.lexicon

    @property
    def date(self) -> str:
        return self.game.date

    @property
    def position(self) -> Position:
        position = Position(self.lexicon, self.game.spec.rules, self.game.rows, self._known)
        if self._position is None or position != self._position:
            self._position = position  # else keep the old one, with all that it has worked out
        return self._position

    @property
    def _known(self) -> tuple[str, ...]:
        return self.game.known

    @property
    def _real_game(self) -> RealGame | None:
        return self.around.configuration.catalogue.real_game(self.game.spec.values)

    @property
    def about(self) -> str:
        """How it is played, if not as Wordle is."""
        real = self._real_game
        return real.how_to_play() if real and real.about else ""

    @property
    def alphabet(self) -> Alphabet:
        return self.around.words.lexicon.alphabet

    @property
    def word_is_complete(self) -> bool:
        return len(self.game.word) == self.game.spec.length and not self.game.over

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
        look = self.around.configuration.preferences
        light = look.theme == "light"
        heading = self._share_heading(score_of(self.position))
        return share_text(heading, self.position, light=light, high_contrast=look.high_contrast)

    @property
    def hint(self) -> Hint:
        """How much has been asked for. Every new position starts with nothing."""
        return self._hint[1] if self._hint[0] == self.position else Hint.NONE

    def ask_for(self, hint: Hint) -> None:
        self._hint = self.position, hint

    def open(self, game: Game) -> None:
        """Show this game, as it now stands if it is kept."""
        self.around.games.change(lambda games: games.opened(game).tidied())
        self._show(self.around.games.value.games[game.id], stand_in=False)

    def from_format_1(self, spec: GameSpec) -> list[Game]:
        answers = self.around.configuration.sources.answers
        return waiting_for(
            self.around.games.value, self.screen, spec, answers.name if answers else ""
        )

    def follow_the_file(self) -> None:
        """Take in what other windows have done."""
        if self._games_seen == self.around.games.version:
            return
        if self._stand_in:
            self._resume(self.game.spec, self.game)
        saved, self._games_seen = self.around.games.value, self.around.games.version
        before, self.game = self.game, saved.games.get(self.game.id, self.game)
        partings = {game.id for game in saved.games.values() if game.parted_from == before.id}
        if (before.rows, before.known) != (self.game.rows, self.game.known):
            self._changed_elsewhere(before)
        if partings - self._partings_seen:
            self._partings_seen |= partings
            self.around.notices.warn(say.PARTED())

    def type_text(self, text: str) -> None:
        for char in self.alphabet.lower_case(text):
            tiles, room = self.alphabet.fold(char), self.game.spec.length - len(self.game.word)
            if not set(tiles) <= set(self.alphabet.letters):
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

    def put_word(self, word: str) -> None:
        if not self.game.over:
            self._edit(self.game.with_word(word))

    def erase(self) -> None:
        self.put_word(self.game.word[:-1])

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
        if latest := self.around.games.value.latest(self.screen, spec):
            self._show(latest, stand_in=False)
        elif stand_in is None and (waiting := self.from_format_1(spec)):
            self._show(waiting[0], stand_in=not waiting[0].rows)
        elif stand_in is None:
            self._show(self._blank(spec), stand_in=True)

    def _show(self, game: Game, *, stand_in: bool) -> None:
        self.game, self._stand_in, self.complaint = game, stand_in, ""
        self._hint = None, Hint.NONE

    def _edit(self, game: Game) -> None:
        before, self.complaint = self.game, ""
        if game != before:
            self.game, self._stand_in = game, False
            only_typing = replace(game, typing=before.typing) == before
            self.around.games.change(lambda games: games.edited(before, game), small=only_typing)

    def _changed_elsewhere(self, before: Game) -> None:
        self.complaint = ""
        self.around.notices.tell(say.FOLLOWED())
