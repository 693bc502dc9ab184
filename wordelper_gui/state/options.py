"""What one run was asked for: flags on top of the user's settings, on top of the defaults."""

import datetime
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from wordelper_gui.engine.advice import Advice, advise
from wordelper_gui.engine.errors import InputError
from wordelper_gui.engine.game.position import Position
from wordelper_gui.engine.game.row_text import parse_row
from wordelper_gui.engine.strategies import STRATEGIES
from wordelper_gui.engine.work import last
from wordelper_gui.state.remarks import remarks_on
from wordelper_gui.storage.collection import Shelf, check_shelves, shelves
from wordelper_gui.storage.lexicons import Sources, load_lexicon
from wordelper_gui.storage.opener_book import OpenerBook
from wordelper_gui.storage.settings import Settings, defaults
from wordelper_gui.storage.settings_file import load_settings
from wordelper_gui.wording.sentence import quoted

FileName = str | PathLike[str] | None


@dataclass(frozen=True)
class Options:
    settings: Settings
    answers: Path | None = None
    guesses: Path | None = None
    top: int = 10
    problems: tuple[InputError, ...] = ()  # with the settings file
    personal: bool = True  # use the user's own words and lists
    puzzle: str = ""  # the date or seed of the game to play

    @classmethod
    def of(
        cls,
        flags: Mapping[str, object],
        answers: FileName = None,
        guesses: FileName = None,
        top: int = 10,
        personal: bool = True,
    ) -> "Options":
        if not isinstance(top, int) or top < 1:
            raise InputError(f"top must be a whole number from 1 up, not {quoted(top)}.")
        settings, problems = load_settings() if personal else (defaults(), [])
        if personal:
            check_shelves(lambda text: problems.append(InputError(text)))
        given = {name: value for name, value in flags.items() if value is not None}
        return cls(
            settings.changed(given), _path(answers), _path(guesses), top, tuple(problems), personal
        )

    @property
    def sources(self) -> Sources:
        shelf = shelves().get(self.settings.language, Shelf())
        if not self.personal and not shelf.language:
            shelf = Shelf()
        return Sources.of(self.settings, self.answers, self.guesses, shelf)

    def position(self, rows: Iterable[str] = ()) -> tuple[Position, list[str]]:
        """The position after these rows, and notices about the files and the rows."""
        lexicon, notices = load_lexicon(self.sources)
        position = Position(lexicon, self.settings.rules)
        for text in rows:
            row = parse_row(text, position)
            notices += remarks_on(row.guess, position)
            position = position.after(row)
        return position, [*map(str, self.problems), *notices]

    def advice(self, position: Position, top: int) -> Advice:
        return last(
            advise(position, STRATEGIES[self.settings.strategy], top, OpenerBook(position.lexicon))
        )


def today() -> str:
    """The name of the day's puzzle."""
    return datetime.date.today().isoformat()


def _path(name: FileName) -> Path | None:
    return None if name is None else Path(name)
