"""The settings in force and the lexicon that they choose, kept in step with the disk."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from wordelper_gui.engine.errors import InputError
from wordelper_gui.engine.game.position import Position
from wordelper_gui.engine.words.lexicon import Lexicon
from wordelper_gui.state.background import Task, Wake
from wordelper_gui.state.notices import Notices
from wordelper_gui.state.options import Options
from wordelper_gui.state.sheet import Sheet
from wordelper_gui.storage import settings_file
from wordelper_gui.storage.collection import Shelf, shelves
from wordelper_gui.storage.files import named
from wordelper_gui.storage.languages import languages
from wordelper_gui.storage.lexicons import Sources, empty_lexicon, load_lexicon
from wordelper_gui.storage.saved_games import Deal, SavedGame, load_games, save_game
from wordelper_gui.storage.settings import NAMES, Settings, defaults
from wordelper_gui.wording.sentence import printable

Loaded = tuple[Lexicon, list[str], str | None]


class Workspace:
    def __init__(self, options: Options, wake: Wake) -> None:
        self.settings = options.settings
        self.notices = Notices()
        self.wake = wake
        self._options = options
        self._stamp = settings_file.settings_stamp()
        self._in_file, _ = settings_file.load_settings()
        self._shelves = shelves()
        self._loader: Task[Loaded] | None = None
        self._reported: list[str] = []
        self.load_problem: str | None = None
        self._games = load_games(self.notices.warn)
        self._report(options.problems)
        self._load()

    @property
    def loading(self) -> bool:
        return self._loader is not None

    @property
    def keyboard(self) -> list[str]:
        return self._sources.described.keys(self.lexicon.alphabet)

    @property
    def shelf(self) -> Shelf:
        return self._sources.shelf

    def change(self, changes: Mapping[str, object]) -> None:
        """Apply and save. Only these values are saved, so flags never are."""
        values = self.settings.consequences(changes)
        self._apply(self.settings.changed(values))
        with self.notices.catching(once=True):
            try:
                settings_file.save_settings(values)
                self._in_file = replace(self._in_file, **values)
            except settings_file.BrokenSettingsError as error:
                self._report([error])

    def key(self, screen: str, names: Sequence[str]) -> str:
        """Names a saved game by the settings, and any list named by a flag, that it depends on."""
        answers = self._sources.answers
        parts = [screen, *self.settings.pick(names).values(), answers and printable(answers.name)]
        return " ".join(map(str, filter(None, parts)))

    def resume(self, key: str) -> tuple[Sheet, Deal | None]:
        saved, settings = self._games.get(key), self.settings
        if saved is None or (saved.length, saved.boards) != (settings.length, settings.boards):
            return Sheet(settings), None
        return Sheet(settings, saved.rows, saved.typing.guess, saved.typing.colours), saved.deal

    def keep(self, key: str, sheet: Sheet, deal: Deal | None = None) -> None:
        shape = sheet.settings.length, sheet.settings.boards
        game = SavedGame(*shape, sheet.rows, sheet.row(len(sheet.rows)), deal)
        if game != self._games.get(key):
            self._games[key] = game
            with self.notices.catching(once=True):
                save_game(key, game, self.notices.warn)

    def tick(self) -> None:
        """Take in a lexicon that has loaded, and edits made to the settings file by hand."""
        if self._loader and self._loader.done:
            loader, self._loader = self._loader, None
            problem = loader.error
            if loader.latest:
                self.lexicon, news, problem = loader.latest
                self.notices.tell(*news)
            if problem:
                self.notices.warn(problem)
            self.load_problem = problem
        if (stamp := settings_file.settings_stamp()) != self._stamp:
            self._stamp = stamp
            self._follow_the_file()
        if (now := shelves()) is not self._shelves:
            self._shelves = now
            self._apply(self.settings)

    def wait(self) -> None:
        if self._loader:
            self._loader.wait()
        self.tick()

    def _follow_the_file(self) -> None:
        now, problems = settings_file.load_settings()
        self._report(problems)
        if not any(isinstance(problem, settings_file.BrokenSettingsError) for problem in problems):
            edited = [n for n in NAMES if getattr(now, n) != getattr(self._in_file, n)]
            self._in_file = now
            self._apply(self.settings.changed(now.pick(edited)))

    def _report(self, problems: Sequence[InputError]) -> None:
        self.notices.withdraw(self._reported)
        self._reported = list(map(str, problems))
        for problem in problems:
            broken = isinstance(problem, settings_file.BrokenSettingsError)
            self.notices.warn(
                str(problem), ("Set it aside", self._start_afresh) if broken else None
            )

    def _start_afresh(self) -> None:
        with self.notices.catching():
            aside = settings_file.set_broken_settings_aside()
            self.notices.tell(f"The broken file is now {named(aside)}.")
            self.change(self.settings.pick([]))

    def _apply(self, settings: Settings) -> None:
        # Another window may have removed the language.
        gone = settings.language not in languages()
        self.settings = replace(settings, language=defaults().language) if gone else settings
        if self._wanted() != self._sources:
            self._load()

    def _wanted(self) -> Sources:
        """Files named by flags belong to the language and length that they were given with."""
        options, same = self._options, ["language", "length"]
        if self.settings.pick(same) != options.settings.pick(same):
            options = replace(options, answers=None, guesses=None)
        return replace(options, settings=self.settings).sources

    def _load(self) -> None:
        self._sources = sources = self._wanted()
        self.lexicon = empty_lexicon(sources)
        self._loader = Task(lambda: _loaded(sources, self.settings), self.wake)


def _loaded(sources: Sources, settings: Settings) -> Iterator[Loaded]:
    try:
        (lexicon, news), problem = load_lexicon(sources), None
    except InputError as error:
        bare = (
            sources.shelf.with_list("answers", None)
            .with_list("accepted", None)
            .with_list("past", None)
        )
        lexicon, news = load_lexicon(replace(sources, answers=None, guesses=None, shelf=bare))
        problem = f"{error} The language's own list is used meanwhile."
    # Fill the lexicon's caches here, so that the window's thread never has to.
    _ = Position(lexicon, settings.rules).boards, lexicon.places, lexicon.typical_weight
    yield lexicon, news, problem
