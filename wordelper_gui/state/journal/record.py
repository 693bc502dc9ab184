"""The entries put together: whose each is, and which of them tell of the same game."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import islice
from operator import attrgetter

from wordelper_gui.storage.settings.resolve import game_label
from wordelper_gui.storage.settings.spec import GameSpec
from wordelper_gui.storage.shipped.catalogue import Catalogue
from wordelper_gui.storage.user.game import Deal, Game
from wordelper_gui.storage.user.journal_file import Entry, Source
from wordelper_gui.storage.user.notes_file import Notes

ENTRIES_A_STEP, MOST_COACHED = 2000, 500
_RETRY = Source.RETRY  # looking a member up is slow, and it is asked of every entry


class Games:
    """All that the journal has of one game, such as Wordle. Each list has the oldest first."""

    def __init__(self, spec: GameSpec) -> None:
        self.spec = spec
        self.own: list[Entry] = []
        self.friends: list[Entry] = []
        self.totals: Entry | None = None

    @cached_property
    def own_puzzles(self) -> dict[str, Entry]:
        """The user's result for each: one that names the puzzle, or else the first of its day."""
        real = [
            entry for entry in self.own if counts(entry) and not entry.deal and puzzle_of(entry)
        ]
        real.sort(key=lambda entry: entry.number is None)
        return {puzzle_of(entry): entry for entry in reversed(real)}


class Record:
    def __init__(self, catalogue: Catalogue) -> None:
        self.is_read = False
        self.own: list[Entry] = []  # oldest first
        self.friends: list[Entry] = []
        self.games: dict[str, Games] = {}  # by their key
        self.by_id: dict[str, Entry] = {}
        self.names: Counter[str] = Counter()  # with the user's
        self._catalogue = catalogue
        self._keys: dict[int, tuple[str, GameSpec]] = {}
        self._parts: dict[str, list[Entry]] = {}  # the entries that were joined into one
        self._first_goes: dict[object, str] = {}  # the deal that first showed some hidden words

    @classmethod
    def of(
        cls, entries: Iterable[Entry], notes: Notes, catalogue: Catalogue
    ) -> Iterator["Record | None"]:
        record, mine = cls(catalogue), {"", *notes.own_names}
        # An older helper noted a game's day only with its answer.
        days = {past.game: past.date for each in notes.games.values() for past in each.past}
        alike = defaultdict[object, list[Entry]](list)
        for count, entry in enumerate(entries, 1):
            if entry.guesses or entry.known or entry.totals:
                if not entry.date and entry.id in days:
                    entry = entry._replace(date=days[entry.id])
                alike[record._occasion(entry, entry.player in mine)].append(entry)
            if not count % ENTRIES_A_STEP:
                yield None
        joined = [each for group in alike.values() for each in record._joined(group, mine)]
        yield None
        joined = record._without_repeats(joined, mine)
        joined.sort(key=attrgetter("date", "stamp", "id"))
        for count, entry in enumerate(joined, 1):
            record._take(entry, entry.player in mine)
            if not count % ENTRIES_A_STEP:
                yield None
        record.names.update(
            each.player for group in alike.values() for each in group if each.player
        )
        record.is_read = True
        yield record

    def key_of(self, spec: GameSpec) -> str:
        """Each length is a game of its own, unless the game's length changes from day to day."""
        # Hashing a spec is slow. It is kept, so its id stays its own.
        if id(spec) not in self._keys:
            real = self._catalogue.games.get(spec.game)
            length = "" if real and real.limits.get("length", ())[1:] else spec.length
            self._keys[id(spec)] = f"{game_label(self._catalogue, spec)} {length}", spec
        return self._keys[id(spec)][0]

    def label_of(self, spec: GameSpec) -> str:
        """Its key without the length, as other programs are told it."""
        return self.key_of(spec).rpartition(" ")[0]

    def games_like(self, spec: GameSpec) -> Games:
        return self.games.get(self.key_of(spec)) or Games(spec)

    def parts_of(self, entry: Entry) -> list[str]:
        """The ids of the stored entries."""
        return [each.id for each in self._parts.get(entry.id, [entry])]

    def is_replay(self, game: Game) -> bool:
        """Its words may also have been shown in another go at them, since this one began."""
        entry = self.by_id.get(game.id)
        if entry and entry.replay is not None:
            return entry.replay
        return game.deal is not None and self._was_shown(game.deal, game.spec)

    def _was_shown(self, deal: Deal, spec: GameSpec) -> bool:
        firsts = (self._first_goes.get(go, deal.id) for go in self._goes(deal, spec))
        return deal.replay or any(first != deal.id for first in firsts)

    def _goes(self, deal: Deal, spec: GameSpec) -> list[object]:
        puzzle = [(self.key_of(spec), spec.length, deal.puzzle)] if deal.puzzle else []
        return [deal.first_id or deal.id, *puzzle]

    def _occasion(self, entry: Entry, is_mine: bool) -> object:
        """Entries of one game have the same."""
        if entry.won is None or entry.source is _RETRY:
            return entry.id
        if entry.deal:
            return entry.deal.id, entry.guesses
        if not (entry.date or entry.number is not None):
            return entry.id
        return "" if is_mine else entry.player, self.key_of(entry.spec), entry.date or entry.number

    def _joined(self, entries: list[Entry], mine: set[str]) -> list[Entry]:
        """The user may play several games in a day. A friend has one result for a puzzle."""
        different = {each.rows for each in entries if each.has_words and each.player in mine}
        if len(entries) in (1, len(different)):
            return entries
        kept: list[Entry] = []
        for entry in sorted(entries, key=_fullest_first):
            same = (
                n for n, each in enumerate(kept) if entry.player not in mine or _agree(each, entry)
            )
            if (at := next(same, None)) is None:
                kept.append(entry)
            else:
                kept[at] = self._join(kept[at], entry)
        return kept

    def _without_repeats(self, entries: list[Entry], mine: set[str]) -> list[Entry]:
        """A review or a screenshot with no date may be of a game that is here already."""
        kept, loose = list[Entry](), list[Entry]()
        for entry in entries:
            is_loose = not entry.date and entry.source in (Source.REVIEW, Source.IMPORT)
            (loose if is_loose and entry.has_words and entry.player in mine else kept).append(entry)
        places = {e.rows: at for at, e in enumerate(kept) if loose and e.player in mine}
        for entry in sorted(loose, key=_fullest_first):
            if (at := places.setdefault(entry.rows, len(kept))) == len(kept):
                kept.append(entry)
            else:
                kept[at] = self._join(kept[at], entry)
        return kept

    def _join(self, entry: Entry, other: Entry) -> Entry:
        parts = self._parts.setdefault(entry.id, [entry])
        parts += self._parts.pop(other.id, [other])
        if not _agree(entry, other):
            return entry
        # A shared result knows the mode better than the helper, which may not have been told.
        return entry._replace(
            number=entry.number if other.number is None else other.number,
            hard=entry.hard if other.hard is None else other.hard,
            answer=entry.answer or other.answer,
        )

    def _take(self, entry: Entry, is_mine: bool) -> None:
        key = self.key_of(entry.spec)
        games = self.games.get(key) or self.games.setdefault(key, Games(entry.spec))
        if entry.deal and entry.won is not None:
            if entry.replay is None:
                entry = entry._replace(replay=self._was_shown(entry.deal, entry.spec))
            assert entry.deal
            for go in self._goes(entry.deal, entry.spec):
                self._first_goes.setdefault(go, entry.deal.id)
        if is_mine and entry.player:
            entry = entry._replace(player="")
        self.by_id[entry.id] = entry
        (self.own if is_mine else self.friends).append(entry)
        if entry.totals:
            games.totals = entry
        else:
            (games.own if is_mine else games.friends).append(entry)


def counts(entry: Entry) -> bool:
    """In the statistics: it is finished, and its words were not known."""
    return entry.won is not None and not entry.replay and entry.source is not _RETRY


def _fullest_first(entry: Entry) -> tuple[object, ...]:
    is_copied = entry.source in (Source.REVIEW, Source.IMPORT)
    return not entry.has_words, not entry.rows, is_copied, entry.stamp, entry.id


def _agree(entry: Entry, other: Entry) -> bool:
    if (entry.won, entry.guesses) != (other.won, other.guesses):
        return False
    if entry.has_words and other.has_words:
        return entry.rows == other.rows
    return not (entry.rows and other.rows) or entry.colours == other.colours


def puzzle_of(entry: Entry) -> str:
    """The same for everyone's result of one daily puzzle. Empty if it is not known."""
    return entry.date or ("" if entry.number is None else f"#{entry.number:05}")


def latest_graded(entries: Sequence[Entry]) -> list[Entry]:
    """Those that the coach goes by: a habit of years ago is no news."""
    graded = (e for e in reversed(entries) if e.grades and e.grades.written and counts(e))
    return list(islice(graded, MOST_COACHED))
