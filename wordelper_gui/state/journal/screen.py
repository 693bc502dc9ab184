"""The Journal tab: what it shows, and what the user can do with an entry."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from enum import StrEnum, auto
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from wordelper_gui.engine.errors import InputError
from wordelper_gui.engine.work import as_result
from wordelper_gui.state.background import Cached, Derived, Task
from wordelper_gui.state.backup import sentences as say_backup
from wordelper_gui.state.feature import Feature
from wordelper_gui.state.file_choice import save_for_user
from wordelper_gui.state.journal import sentences as say
from wordelper_gui.state.journal.export import as_csv, every_game
from wordelper_gui.state.journal.record import Games, Record, counts, latest_graded
from wordelper_gui.state.journal.statistics import Statistics
from wordelper_gui.state.parts import user_action
from wordelper_gui.state.review.reviewed import Reviewed
from wordelper_gui.storage.importing.chats import tidy_name
from wordelper_gui.storage.importing.dates import days_of, last_day
from wordelper_gui.storage.settings.resolve import game_label
from wordelper_gui.storage.settings.spec import GameSpec
from wordelper_gui.storage.user.game import Game, Screen
from wordelper_gui.storage.user.journal_file import Entry, Source
from wordelper_gui.storage.user.saved_games import SavedGames
from wordelper_gui.wording import history as say_history
from wordelper_gui.wording.dates import written_day
from wordelper_gui.wording.sentence import joined_by_commas, quoted

if TYPE_CHECKING:
    from wordelper_gui.state.session import Session


class Section(StrEnum):
    GAMES = auto()
    PROGRESS = auto()
    HABITS = auto()
    PRACTICE = auto()
    FRIENDS = auto()


class Scope(StrEnum):
    ALL = auto()
    UNAIDED = auto()
    HELPED = auto()
    PLAY = auto()


class Period(StrEnum):
    ALL = auto()
    MONTH = auto()
    WEEK = auto()


class Selection(NamedTuple):
    """Some games that another section pointed to."""

    title: str
    ids: frozenset[str]


class JournalPlace(NamedTuple):
    """Where the user is in the journal."""

    section: Section = Section.GAMES
    game: str = ""  # its key
    scope: Scope = Scope.ALL
    period: Period = Period.ALL
    search: str = ""
    selection: Selection | None = None
    entry: str = ""  # the first of these three that is given is open
    day: str = ""
    friend: str = ""
    typed_date: str = ""
    complaint: str = ""


class Journal(Feature):
    def __init__(self, session: "Session") -> None:
        super().__init__(session)
        self.place, self._shelves = JournalPlace(), session.shelves
        self.views: dict[object, Cached[Any]] = defaultdict(Cached)  # each takes in every game
        self.possible_words = Derived(self.platform, self._possible_words)
        self._statistics: Cached[Statistics] = Cached()
        self._reviewing: Task[Reviewed] | None = None
        self._saving: Task[str] | None = None

    @property
    def record(self) -> Record:
        return self._shelves.record

    @property
    def busy(self) -> bool:
        return bool(self._reviewing or self._saving)

    @property
    def games(self) -> Games:
        """The one chosen; or else the one in force, unless another has all the entries."""
        record = self.record
        if self.place.game == record.key_of(self.session.spec):
            return record.games_like(self.session.spec)
        known = (
            record.games.get(key) for key in (self.place.game, record.key_of(self.session.spec))
        )
        fullest = max(
            record.games.values(), key=lambda g: len(g.own) + len(g.friends), default=None
        )
        return next(filter(None, known), fullest) or Games(self.session.spec)

    @property
    def in_scope(self) -> list[Entry]:
        own, scope = self.games.own, self.place.scope
        if scope == Scope.PLAY:
            return [entry for entry in own if entry.source == Source.PLAY]
        return (
            own if scope == Scope.ALL else [e for e in own if e.helped == (scope == Scope.HELPED)]
        )

    @property
    def opened_entry(self) -> Entry | None:
        return self.record.by_id.get(self.place.entry)

    def statistics_of(self, spec: GameSpec) -> Statistics:
        games = self.record.games_like(spec)
        return self._statistics.of(lambda: Statistics.of(games.own, games.totals), also=games)

    @user_action
    def show_section(self, name: str) -> None:
        self._go(section=Section(name), selection=None)

    @user_action
    def choose_journal_game(self, key: str) -> None:
        self._go(game=key)

    @user_action
    def choose_the_game_in_force(self) -> None:
        """Even if it has no entries."""
        self._go(game=self.record.key_of(self.session.spec))

    @user_action
    def choose_scope(self, name: str) -> None:
        self._go(scope=Scope(name))

    @user_action
    def choose_period(self, name: str) -> None:
        self._go(period=Period(name))

    @user_action
    def search_journal(self, text: str) -> None:
        self._go(search=text)

    @user_action
    def show_games_with(self, title: str, habit: str, opener: str, friend: str) -> None:
        """Of the three, one is given."""
        if habit:
            graded = latest_graded(self.in_scope)
            entries = [e for e in graded if e.grades and habit in e.grades.written]
        elif opener:
            entries = [e for e in self.in_scope if counts(e) and e.words[:1] == [opener]]
        else:
            entries = [entry for entry in self.games.friends if entry.player == friend]
        ids = frozenset(entry.id for entry in entries)
        self._go(section=Section.GAMES, search="", selection=Selection(title, ids))

    @user_action
    def look_at_entry(self, id: str) -> None:
        if entry := self.record.by_id.get(id):
            self._go(entry=id, typed_date=entry.date, day=self.place.day)

    @user_action
    def look_at_day(self, puzzle: str) -> None:
        self._go(day=puzzle)

    @user_action
    def look_at_friend(self, name: str) -> None:
        self._go(friend=name)

    @user_action
    def look_away(self) -> None:
        self._go(day=self.place.day if self.place.entry else "")

    @user_action
    def open_entry(self, id: str) -> None:
        """On its board, with its settings."""
        entry = self._shelves.get(id)
        if entry and self.can_open(entry):
            self.session.open_game(self.session.games.value.games.get(id) or entry.as_game())

    @user_action
    def review_entry(self, id: str) -> None:
        if (entry := self.record.by_id.get(id)) and self.can_review(entry):
            self._reviewing = Task(self.platform, as_result(self.session.grader.reviewed(entry)))

    def can_open(self, entry: Entry) -> bool:
        is_whole = entry.has_words or not (entry.guesses or entry.totals)
        lacks_its_words = (
            entry.deal and entry.spec.rules.kind.words_hidden and not entry.deal.secrets
        )
        return is_whole and not lacks_its_words and self.configuration.has_words_for(entry.spec)

    def can_review(self, entry: Entry) -> bool:
        """A review would give away the hidden word of an unfinished game."""
        is_secret = entry.deal and entry.won is None
        return entry.has_words and not is_secret and self.configuration.has_words_for(entry.spec)

    @user_action
    def type_entry_date(self, text: str) -> None:
        self.place = self.place._replace(typed_date=text, complaint="")

    @user_action
    def redate_entry(self, id: str) -> None:
        """To the date that was typed, or to none."""
        if not (entry := self.record.by_id.get(id)):
            return
        try:
            day = self._day_in(self.place.typed_date.strip())
        except InputError as error:
            self.place = self.place._replace(complaint=str(error))
            return
        self.place = self.place._replace(typed_date=day)
        if day != entry.date:
            news = say.REDATED(date=written_day(day)) if day else say.UNDATED()
            self._step([entry], partial(self._on_day, day), news)

    @user_action
    def delete_entry(self, id: str) -> None:
        if entry := self.record.by_id.get(id):
            self._go()
            self._step([entry], lambda _: None, say.DELETED(count=1))

    @user_action
    def delete_friend(self, name: str) -> None:
        if entries := [entry for entry in self.record.friends if entry.player == name]:
            self._go()
            self._step(entries, lambda _: None, say.DELETED(count=len(entries)))

    @user_action
    def set_own_names(self, names: list[str]) -> None:
        """In any case of letters."""
        known = {name.casefold(): name for name in self.record.names}
        given = filter(None, map(tidy_name, names))
        own = tuple(n if n in self.record.names else known.get(n.casefold(), n) for n in given)
        notes = self.configuration.notes_file

        def become(names: tuple[str, ...]) -> None:
            notes.change(lambda old: replace(old, own_names=names))

        news = say.NOW_YOURS(names=joined_by_commas(own)) if own else say.NO_NAME_YOURS()
        self.session.take_step(partial(become, own), partial(become, notes.value.own_names), news)
        self._go()
        self.notices.tell(
            *(say.NO_SUCH_NAME(name=quoted(n)) for n in own if n not in self.record.names)
        )

    @user_action
    def choose_own_name(self, lines: str) -> None:
        self.set_own_names(lines.splitlines())

    @user_action
    def save_journal(self) -> None:
        name = f"wordelper-journal-{self.platform.clock.today().isoformat()}.csv"
        self._saving = Task(self.platform, self._saved(name, self.record))

    def tick(self) -> None:
        if self._reviewing and self._reviewing.done:
            done, self._reviewing = self._reviewing, None
            if done.latest:
                self.session.show(Screen.REVIEW)
                self.session.review.take(done.latest)
            else:
                self.notices.warn(str(done.error))
        if self._saving and self._saving.done:
            saved, self._saving = self._saving, None
            (self.notices.warn if saved.error else self.notices.tell)(
                str(saved.error or saved.latest)
            )

    def _go(self, **changes: Any) -> None:
        closed = self.place._replace(entry="", day="", friend="", complaint="")
        self.place = closed._replace(**changes)

    def _day_in(self, text: str) -> str:
        [day], _ = days_of([text])
        if text and not day:
            raise InputError(say.NOT_A_DAY(text=quoted(text)))
        if day > last_day(self.platform.clock.today()):
            raise InputError(say_history.IN_THE_FUTURE(date=written_day(day)))
        return day

    def _on_day(self, day: str, entry: Entry) -> Entry:
        real, number = (
            self.session.catalogue.games.get(game_label(self.session.catalogue, entry.spec)),
            entry.number,
        )
        if real and real.day_zero and number is not None:
            number = real.number_on(day)
        return entry._replace(date=day, number=number)

    def _step(
        self, entries: list[Entry], change: Callable[[Entry], Entry | None], news: str
    ) -> None:
        """To each stored entry, and to its game and remembered answers if it has those."""
        session, shelves = self.session, self._shelves
        parts = (shelves.get(id) for entry in entries for id in self.record.parts_of(entry))
        before = {entry.id: entry for entry in parts if entry}
        games = {id: game for id, game in session.games.value.games.items() if id in before}
        answers = [
            (entry.spec, past)
            for entry in before.values()
            if entry.source == Source.HELPER and self.configuration.has_words_for(entry.spec)
            for past in session.notebook.past(entry.spec)
            if past.game == entry.id
        ]

        def become(wanted: Mapping[str, Entry | None]) -> None:
            shelves.put(wanted)
            days = {id: entry.date for id, entry in wanted.items() if entry}
            if games:
                session.games.change(partial(_dated_or_gone, games, days))
            for spec, past in answers:
                now = [each for each in session.notebook.past(spec) if each[::2] == past[::2]]
                dated = past if wanted is before else past._replace(date=days.get(past.game, ""))
                session.notebook.change_past(spec, [dated] if past.game in days else [], now)

        after = {id: change(entry) for id, entry in before.items()}
        session.take_step(partial(become, after), partial(become, before), news)

    def _possible_words(self, spec: GameSpec, answer: str) -> Iterator[dict[str, list[str]] | None]:
        """By their colours, the everyday words, likeliest first."""
        lexicon = yield from self.session.grader.lexicon_for(spec)
        ids, by_colours = lexicon.by_familiarity, defaultdict[str, list[str]](list)
        for word in lexicon.spell(ids[lexicon.everyday[ids]]):
            by_colours[spec.rules.clue_rule.colour(word, answer)].append(word)
        yield {**by_colours, spec.rules.clue_rule.winning(spec.length): [answer]}

    def _saved(self, name: str, record: Record) -> Iterator[str]:
        # The mark at its start tells a spreadsheet that the names are in UTF-8.
        text = "\ufeff" + as_csv(record, every_game(record))
        yield say_backup.EXPORTED(path=save_for_user(self.platform, name, text))


def _dated_or_gone(
    own: Mapping[str, Game], days: Mapping[str, str], games: SavedGames
) -> SavedGames:
    back = {id: game for id, game in own.items() if id not in games.games}
    return SavedGames({**games.games, **back}).without(own.keys() - days.keys()).redated(days)
