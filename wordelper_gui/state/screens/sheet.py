"""The cheat sheet that is open beside the helper."""

from collections.abc import Iterator

from wordelper_gui.engine.analysis.cheat_sheet import CheatSheet, cheat_sheet
from wordelper_gui.engine.errors import InputError
from wordelper_gui.engine.game.position import Position
from wordelper_gui.platform.interface import Platform
from wordelper_gui.state.background import Derived, Task
from wordelper_gui.state.game_names import game_name
from wordelper_gui.state.remembered import Remembered
from wordelper_gui.state.screens.helper import HelperScreen
from wordelper_gui.storage.settings.spec import GameSpec
from wordelper_gui.wording import notes as say
from wordelper_gui.wording.foreign import cause_of
from wordelper_gui.wording.sentence import printable


def sheet_text(sheet: CheatSheet, game: str, position: Position) -> str:
    alphabet = position.lexicon.alphabet
    lines = [
        say.SHEET_TITLE(word=alphabet.capitals(sheet.opener), game=game),
        position.rules.clue_rule.key,
        "",
    ]
    lines += [
        say.SHEET_LINE(colours=line.colours, guess=alphabet.capitals(line.guess), count=line.likely)
        for line in sheet.lines
    ]
    return "\n".join(lines) + "\n"


class SheetScreen:
    def __init__(self, helper: HelperScreen) -> None:
        self._helper, self._configuration = helper, helper.around.configuration
        self._opened: tuple[str, GameSpec] | None = None
        self._start: Remembered[Position] = Remembered()
        self.job = Derived(self._configuration.platform, cheat_sheet)
        self._saving: Task[str] | None = None

    @property
    def opener(self) -> str | None:
        """It closes when the game is no longer one that it could be for."""
        if self._opened and self._configuration.spec.takes_rows_of(self._opened[1]):
            return self._opened[0]
        return None

    @property
    def start(self) -> Position:
        return self._start.of(
            Position, self._helper.position.lexicon, self._configuration.spec.rules
        )

    @property
    def text(self) -> str:
        """Nothing until it is complete."""
        task = self.task()
        if not (task and task.done and task.latest):
            return ""
        return sheet_text(
            task.latest,
            game_name(self._configuration.catalogue, self._configuration.spec),
            self.start,
        )

    def open(self, word: str) -> None:
        self._opened = word, self._configuration.spec

    def close(self) -> None:
        self._opened = None
        self.job.stop()

    def task(self) -> Task[CheatSheet] | None:
        if self.opener is None or self._helper.around.words.loading:
            return None
        return self.job.task(self.start, self.opener, self._configuration.preferences.strategy)

    def save(self) -> None:
        if text := self.text:
            platform = self._configuration.platform
            self._saving = Task(platform, _saved(platform, f"wordelper-{self.opener}.txt", text))

    def tick(self) -> None:
        if self._saving and self._saving.done:
            done, self._saving = self._saving, None
            notices = self._helper.around.notices
            if done.latest:
                notices.tell(done.latest)
            else:
                notices.warn(str(done.error))


def _saved(platform: Platform, name: str, text: str) -> Iterator[str]:
    try:
        yield say.SHEET_SAVED(path=printable(platform.save_document(name, text)))
    except OSError as error:
        raise InputError(say.SHEET_NOT_SAVED(cause=cause_of(error))) from error
