"""The journal's files. They are read only when something needs them, and never by a frame."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from wordelper_gui.engine.work import finish
from wordelper_gui.platform.interface import Folder
from wordelper_gui.state.background import Cached, Task
from wordelper_gui.state.feature import Feature
from wordelper_gui.state.journal.record import Record
from wordelper_gui.state.syncing import Synced
from wordelper_gui.storage.user.game import Game, Screen
from wordelper_gui.storage.user.journal_file import (
    SHELVES,
    Entries,
    Entry,
    Grades,
    entry_of,
    shelf_format,
    shelf_of,
)
from wordelper_gui.storage.user.results_file import as_entries
from wordelper_gui.storage.user.saved_games import SavedGames, id_from
from wordelper_gui.storage.user.stored_file import StoredFile

if TYPE_CHECKING:
    from wordelper_gui.state.session import Session

T = TypeVar("T")


class Shelves(Feature):
    """The latest games are in games.json, and stand in for their entries until they move here."""

    def __init__(self, session: "Session") -> None:
        super().__init__(session)
        self._games, self._results = session.games, session.results
        self._shelves: dict[int, Synced[Entries]] = {}
        self.record = Record(self.configuration.catalogue)  # the worker's, so a moment behind
        self._recorded = self._building_from = object()
        self._building: Task[Record] | None = None
        self._live: Cached[list[Game]] = Cached()
        self._moving: tuple[list[str], Callable[[], None]] | None = None  # and what ends the move
        self._looked_at: object = None

    @property
    def files(self) -> list[Synced[Entries]]:
        return list(self._shelves.values())

    @property
    def stored(self) -> dict[str, Entry]:
        return {id: entry for shelf in self.files for id, entry in shelf.value.items()}

    @property
    def busy(self) -> bool:
        return self._is_shown and self._recorded != self._inputs

    def read(self) -> bool:
        """Have every file read. Says whether that is done."""
        return not any([self._shelf(number).is_unread for number in range(SHELVES)])

    def get(self, id: str) -> Entry | None:
        """As it stands now. Its file must have been read."""
        game, entry = self._games.value.games.get(id), self._shelf(shelf_of(id)).value.get(id)
        return entry_of(game, entry) if game else entry

    def put(self, entries: Mapping[str, Entry | None]) -> None:
        """None deletes."""
        self._change(entries, lambda _, new: new)

    def add(self, entries: Iterable[Entry], in_place_of: str = "") -> None:
        """Those that are here already stay as they are."""
        self.put({in_place_of: None} if in_place_of else {})
        self._change({entry.id: entry for entry in entries}, lambda old, new: old or new)

    def put_grades(self, entry: Entry, grades: Grades) -> None:
        """Unless the game has changed since, or gone."""
        is_live, now = entry.id in self._games.value.games, self.get(entry.id)

        def graded(old: Entry | None, new: Entry) -> Entry | None:
            if is_live:
                return new._replace(grades=grades)
            return old._replace(grades=grades) if old and old.rows == new.rows else old

        if now and (now.rows, now.spec) == (entry.rows, entry.spec):
            self._change({entry.id: now}, graded)

    def join(self, games: SavedGames, entries: Entries) -> None:
        """With another device's. Where two versions of a game disagree, both are kept."""
        moved_here = self.stored.keys() - self._games.value.games.keys()
        self._games.change(partial(SavedGames.joined, other=games.without(moved_here)))
        theirs, taken = dict(entries), {}
        for id, game in games.games.items():
            if id in moved_here or id in entries:
                theirs[id] = entry_of(game, entries.get(id))
        stored = self.stored
        for id, entry in theirs.items():
            own = self.get(id)
            if not own or (id not in stored and own.rows == entry.rows):
                taken[id] = entry
            elif own.totals or not entry.rows or own.rows.startswith(entry.rows):
                taken |= {id: entry} if is_more_than(entry, own) else {}
            elif id in moved_here and entry.rows.startswith(own.rows):
                taken[id] = entry
            elif not self.get(other := id_from(id, *entry.read_rows())):
                taken[other] = entry._replace(id=other)
        self.put(taken)

    def take_unkept_games(self) -> None:
        """A dialogue keeps no games to go on with, but the journal has them all the same."""
        if not self._games.file:
            self._shelve(self._games.value.games.values())

    def tick(self) -> None:
        self._move_what_is_old()
        if self._building and self._building.done:
            done, self._building = self._building, None
            self.record, self._recorded = done.latest or self.record, self._building_from
            if done.error:
                self.notices.warn(str(done.error))
        if self._is_shown and not self._building and self.read():
            if not self.busy:
                # They are equal, but the very same ones are quicker to compare.
                self._recorded = self._inputs
                return
            self._building_from, notes = self._inputs, self.configuration.notes_file.value
            entries = self.stored
            entries |= {g.id: entry_of(g, entries.get(g.id)) for g in self._live_games}
            work = Record.of(entries.values(), notes, self.configuration.catalogue)
            self._building = Task(self.platform, work)

    @property
    def _is_shown(self) -> bool:
        return self.session.screen in (Screen.PLAY, Screen.JOURNAL)

    @property
    def _live_games(self) -> list[Game]:
        """Less what is being typed, which is nothing to the journal."""
        return self._live.of(
            lambda: [game.with_word("") for game in self._games.value.games.values()],
            also=self._games.version,
        )

    @property
    def _inputs(self) -> object:
        shelves = [(shelf.value, shelf.is_unread) for shelf in self._shelves.values()]
        own = self.configuration
        return shelves, self._live_games, own.notes_file.version, own.words_file.version

    def _shelf(self, number: int) -> Synced[Entries]:
        if number not in self._shelves:
            self._shelves[number] = Synced(self.platform.folder, shelf_format(number), later=True)
            self.session.syncer.add(self._shelves[number])
        return self._shelves[number]

    def _change(
        self, given: Mapping[str, T], merge: Callable[[Entry | None, T], Entry | None]
    ) -> None:
        by_shelf = defaultdict[int, dict[str, T]](dict)
        for id, each in given.items():
            by_shelf[shelf_of(id)][id] = each
        for number, own in by_shelf.items():
            self._shelf(number).change(partial(_merged, given=own, merge=merge))

    def _shelve(self, games: Iterable[Game]) -> None:
        kept = {game.id: game for game in games if game.is_begun or (game.known and not game.deal)}
        self._change(kept, lambda old, game: entry_of(game, old))

    def _move_what_is_old(self) -> None:
        """Nothing leaves its old file until it is saved here, so a crash loses nothing."""
        if self._moving:
            ids, end = self._moving
            if not any(self._shelf(shelf_of(id)).unsaved for id in ids):
                self._moving = None
                end()
            return
        games, results = self._games, self._results
        if games.problem or results.problem or self._looked_at == (games.version, results.version):
            return
        self._looked_at = games.version, results.version
        if results.value:
            moved = set(results.value)
            entries = as_entries(results.value, games.value, self.configuration.catalogue)
            self.add(entries.values())
            leave = partial(results.change, lambda now: tuple(r for r in now if r not in moved))
            self._moving = list(entries), leave
        elif not games.file:  # a dialogue may be ended without warning
            self._shelve(game for game in games.value.games.values() if game.over)
        elif not results.unsaved and (old := games.value.old()):
            on_show = self.session.helper.game.id, self.session.play.game.id
            if leaving := {game.id: game for game in old if game.id not in on_show}:
                self._shelve(leaving.values())
                self._moving = list(leaving), partial(games.change, partial(_without, leaving))


def _merged(
    entries: Entries, given: Mapping[str, T], merge: Callable[[Entry | None, T], Entry | None]
) -> Entries:
    after = {**entries, **{id: merge(entries.get(id), each) for id, each in given.items()}}
    return {id: entry for id, entry in after.items() if entry}


def _without(moved: Mapping[str, Game], games: SavedGames) -> SavedGames:
    """One that another window has taken up meanwhile stays."""
    return games.without({game.id for game in games.old() if moved.get(game.id) == game})


def is_more_than(new: Entry, old: Entry) -> bool:
    """Whether it says all that the old one does, and more."""
    if new.totals and old.totals:
        return new.totals.games > old.totals.games
    return bool(new.rows) and not old.rows and (new.won, new.guesses) == (old.won, old.guesses)


def add_at_once(folder: Folder, entry: Entry) -> list[str]:
    """For a command that has no session. Gives any news of the file."""
    file = StoredFile(folder, shelf_format(shelf_of(entry.id)))
    adding = [lambda entries: {entry.id: entry, **entries}]
    after = finish(file.update(file.first_reading(), adding, set_aside=True, insist=False))
    return list(filter(None, [after.problem, after.news]))
