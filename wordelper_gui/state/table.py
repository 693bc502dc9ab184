"""A board that can be typed on. The helper and the game are two kinds of it."""

from abc import ABC, abstractmethod

from wordelper_gui.engine.errors import InputError
from wordelper_gui.engine.game.position import Position
from wordelper_gui.engine.game.share_grid import share_text
from wordelper_gui.state.columns import capitals
from wordelper_gui.state.hints import Hint
from wordelper_gui.state.sheet import Sheet
from wordelper_gui.state.workspace import Workspace
from wordelper_gui.wording.sentence import counted, quoted


class Table(ABC):
    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self.complaint = ""  # why the last action was refused
        self.entries = self.refusals = 0  # how many rows were entered, and refused
        self._hint: tuple[Position | None, Hint] = None, Hint.NONE
        self._position = Position(workspace.lexicon, workspace.settings.rules)

    @property
    @abstractmethod
    def sheet(self) -> Sheet: ...

    @property
    @abstractmethod
    def prompt(self) -> str:
        """What to do next."""

    @property
    @abstractmethod
    def can_undo(self) -> bool: ...

    @abstractmethod
    def undo(self) -> None: ...

    @property
    def answers(self) -> tuple[str, ...]:
        """The hidden words, where the program knows them."""
        return ()

    @property
    def can_be_reviewed(self) -> bool:
        return bool(self.sheet.rows) and (self.position.over or not self.answers)

    @property
    def title(self) -> str:
        game = self.sheet.settings.real_game
        return game.name if game else "Wordelper"

    @property
    def hint(self) -> Hint:
        """How much has been asked for. Every new position starts with nothing."""
        return self._hint[1] if self._hint[0] == self.position else Hint.NONE

    def ask_for(self, hint: Hint) -> None:
        self._hint = self.position, hint

    def share_text(self) -> str:
        settings = self.sheet.settings
        light = settings.theme == "light"
        return share_text(
            self.title, self.position, light=light, high_contrast=settings.high_contrast
        )

    @abstractmethod
    def new_game(self) -> None: ...

    @abstractmethod
    def _amend(self, sheet: Sheet) -> None: ...

    @abstractmethod
    def _enter(self, guess: str) -> None:
        """Add the typed word as a row, or raise InputError."""

    @property
    def position(self) -> Position:
        position = Position(self.workspace.lexicon, self.sheet.settings.rules, self.sheet.rows)
        if position != self._position:  # keep the old object, with all that it has worked out
            self._position = position
        return self._position

    @property
    def word_is_complete(self) -> bool:
        return len(self.sheet.word) == self.sheet.settings.length and not self.position.over

    @property
    def warning(self) -> str:
        """Why the last action was refused, or why the typed word breaks the rules."""
        objection = self.word_is_complete and self.position.objection(self.sheet.word)
        return self.complaint or objection or ""

    def type_text(self, text: str) -> None:
        alphabet = self.workspace.lexicon.alphabet
        for letter in alphabet.fold(text):
            if letter not in alphabet.letters:
                if letter.isalnum():
                    self.complaint = f"{quoted(capitals(letter))} is not a letter in this game."
            elif not self.position.over and not self.word_is_complete:
                self.put_word(self.sheet.word + letter)

    def put_word(self, word: str) -> None:
        if not self.position.over:
            self.complaint = ""
            self._amend(self.sheet.with_word(word))

    def erase(self) -> None:
        self.put_word(self.sheet.word[:-1])

    def submit(self) -> None:
        if self.position.over:
            return
        try:
            missing = self.sheet.settings.length - len(self.sheet.word)
            if missing:
                raise InputError(f"The word needs {counted(missing, 'more letter')}.")
            self.complaint = ""
            self._enter(self.sheet.word)
            self.entries += 1
        except InputError as error:
            self.refusals += 1
            self.complaint = str(error)
