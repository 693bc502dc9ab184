"""The journal's entries. They are spread over many files, so that a change rewrites only a few."""

import json
import re
import zlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from enum import StrEnum, auto
from functools import cache
from typing import Any, NamedTuple

from wordelper_gui.engine.errors import InputError
from wordelper_gui.engine.rules.position import Mode, Row
from wordelper_gui.storage.settings.spec import GameSpec
from wordelper_gui.storage.user.game import Deal, Game, Screen
from wordelper_gui.storage.user.games_file import (
    read_deal,
    read_known,
    read_row,
    read_spec,
    spec_entry,
)
from wordelper_gui.storage.user.saved_games import id_from
from wordelper_gui.storage.user.stored_file import FileFormat, json_format, typed
from wordelper_gui.wording import history as say

# With 20,000 games, each holds about 110 kB. An entry is found by its id, so this can never change.
SHELVES = 64


class Source(StrEnum):
    HELPER = auto()
    PLAY = auto()
    REVIEW = auto()
    IMPORT = auto()
    RETRY = auto()  # another guess at a reviewed game


class RowGrade(NamedTuple):
    skill: int
    cost: float  # in guesses, with the price of any risk
    best: str
    habits: str = ""  # their names, between spaces
    misses: int = 0  # in practice
    is_learnt: bool = False


_ROW_FORM = "{},{:.2f},{},{},{},{:d};"
_ROW = re.compile(r"([0-9]{1,3}),([0-9]+\.[0-9]+),([^,]*),([^,]*),([0-9]{1,9}),([01]);")


class Grades(NamedTuple):
    skill: int | None = None  # None: no word would give its colours
    luck: int | None = None
    written: str = ""  # the rows, which are read only for the few games that need them

    @classmethod
    def of(cls, skill: int | None, luck: int | None, rows: Iterable[RowGrade]) -> "Grades":
        return cls(skill, luck, "".join(_ROW_FORM.format(*row) for row in rows))

    @property
    def rows(self) -> tuple[RowGrade, ...]:
        return tuple(
            RowGrade(int(skill), float(cost), best, habits, int(misses), learnt == "1")
            for skill, cost, best, habits, misses, learnt in _ROW.findall(self.written)
        )


class Totals(NamedTuple):
    """What a game itself counted, up to the entry's date."""

    wins: tuple[int, ...]  # in one guess, in two, and so on
    losses: int
    streak: int
    best_streak: int

    @property
    def games(self) -> int:
        return sum(self.wins) + self.losses


class Entry(NamedTuple):
    """A game, or as much as is known of it. It is plain, as thousands are read at once."""

    id: str
    spec: GameSpec
    source: Source
    date: str = ""
    stamp: int = 0  # orders the games of one day
    won: bool | None = None  # None: it is unfinished
    guesses: int = 0
    rows: str = ""  # as in "crane=01020 round=22222". A shared grid's have no words.
    answer: str = ""
    helped: bool = False
    hard: bool | None = None
    number: int | None = None  # of the day's puzzle
    player: str = ""  # none, if it came with no name
    replay: bool | None = None  # None: that follows from the other entries
    known: tuple[str, ...] = ()
    deal: Deal | None = None
    grades: Grades | None = None
    totals: Totals | None = None

    @property
    def has_words(self) -> bool:
        return self.rows[:1] not in ("", "=")

    @property
    def words(self) -> list[str]:
        return [row.rpartition("=")[0] for row in self.rows.split()] if self.has_words else []

    @property
    def colours(self) -> list[str]:
        return [row.rpartition("=")[2] for row in self.rows.split()]

    def read_rows(self) -> tuple[Row, ...]:
        shape = self.spec.length, self.spec.rules.boards, self.spec.rules.clue_rule
        return tuple(read_row(row, *shape, whole=self.has_words) for row in self.rows.split())

    def as_game(self) -> Game:
        """To go on with, or to correct."""
        is_retry = self.source == Source.RETRY
        return replace(
            Game.blank(self.id, Screen.PLAY if self.deal else Screen.HELPER, self.spec),
            rows=self.read_rows(),
            deal=self.deal,
            known=self.known,
            is_practice=is_retry,
            practice_answer=self.answer if is_retry else "",
            date=self.date,
            saw_advice=self.helped,
            stamp=self.stamp,
        )


Entries = Mapping[str, Entry]  # by id


def entry_of(game: Game, stored: Entry | None = None) -> Entry:
    """The game as it now stands, with whatever else the journal knew of it."""
    deal, rows = game.deal, " ".join(map(str, game.rows))
    source = Source.PLAY if deal else Source.RETRY if game.is_practice else Source.HELPER
    stored = stored or Entry(game.id, game.spec, source)
    is_same = (stored.rows, stored.spec, stored.known) == (rows, game.spec, game.known)
    answers = deal.secrets if deal and deal.secrets and game.over else game.answers
    is_ours = stored.source != Source.IMPORT or not is_same
    return stored._replace(
        spec=game.spec,
        date=game.date or stored.date,
        stamp=max(game.stamp, stored.stamp) if stored.rows else game.stamp,
        won=game.solved if game.over else None,
        guesses=game.spec.rules.guesses_in(len(game.rows)),
        rows=rows,
        answer=game.practice_answer or " ".join(answers) or (stored.answer if is_same else ""),
        helped=game.saw_advice or bool(deal and deal.hinted),
        hard=game.spec.rules.mode != Mode.NORMAL if is_ours else stored.hard,
        known=game.known,
        deal=deal,
        grades=stored.grades if is_same else None,
    )


def finished_entry(spec: GameSpec, rows: Sequence[Row], source: Source) -> Entry:
    """Of a game that is known only by its rows, which may lack their words."""
    game = replace(Game.blank(id_from(spec.language, *rows), Screen.HELPER, spec), rows=tuple(rows))
    if not game.over:
        raise InputError(say.UNFINISHED())
    hard = spec.rules.mode != Mode.NORMAL or None
    guesses, written = spec.rules.guesses_in(len(rows)), " ".join(map(str, rows))
    entry = Entry(game.id, spec, source, "", 0, game.solved, guesses, written)
    return entry._replace(answer=" ".join(game.answers) if entry.has_words else "", hard=hard)


def shelf_of(id: str) -> int:
    return zlib.crc32(id.encode()) % SHELVES


# An entry is stored as the list of its fields, with the number of its spec. Each field is checked
# for all entries at once, which takes a third of the time.
_NONE = type(None)
_KINDS = (
    *({str}, {int}, {str}, {str}, {int}, {bool, _NONE}, {int}, {str}, {str}, {bool}, {bool, _NONE}),
    *({int, _NONE}, {str}, {bool, _NONE}, {list}, {dict, _NONE}, {list, _NONE}, {list, _NONE}),
)
_GRADE_KINDS = ({int, _NONE}, {int, _NONE}, {str})
_SOURCES = {source.value: source for source in Source}


@cache
def _spec(text: str) -> GameSpec:
    """One object for all the games that share it."""
    return read_spec(json.loads(text))


def _columns(rows: Iterable[list[Any]], kinds: Sequence[set[Any]]) -> list[Iterable[Any]]:
    columns: list[Iterable[Any]] = [*zip(*rows, strict=True)] or [()] * len(kinds)
    if not all(set(map(type, each)) <= kind for each, kind in zip(columns, kinds, strict=True)):
        raise TypeError
    return columns


def _totals(wins: Any, *others: Any) -> Totals:
    return Totals(tuple(typed(count, int) for count in wins), *(typed(n, int) for n in others))


def _entries(content: dict[str, Any]) -> Entries:
    listed = [_spec(json.dumps(spec)) for spec in content["specs"]]
    ids, numbers, sources, *plain, known, deals, grades, totals = _columns(
        typed(content["entries"], list), _KINDS
    )
    _columns(filter(None, grades), _GRADE_KINDS)
    specs = [listed[number] for number in numbers]
    fields = zip(
        ids,
        specs,
        map(_SOURCES.__getitem__, sources),
        *plain,
        [read_known(own, spec) if own else () for own, spec in zip(known, specs, strict=True)],
        [
            None if own is None else read_deal(own, spec, whole=False)
            for own, spec in zip(deals, specs, strict=True)
        ],
        [Grades(*own) if own else None for own in grades],
        [_totals(*own) if own else None for own in totals],
        strict=True,
    )
    return dict(zip(ids, map(Entry._make, fields), strict=True))


def _dump(entries: Entries) -> dict[str, Any]:
    same = {id(entry.spec): entry.spec for entry in entries.values()}  # hashing a spec is slow
    specs = list(dict.fromkeys(same.values()))
    numbers = {key: specs.index(spec) for key, spec in same.items()}
    return {
        "fields": Entry._fields,  # for a reader
        "specs": list(map(spec_entry, specs)),
        "entries": [
            (e.id, numbers[id(e.spec)], *e[2:-3], e.deal and vars(e.deal), e.grades, e.totals)
            for e in entries.values()
        ],
    }


JOURNAL_FILE: FileFormat[Entries] = json_format("journal.json", {}, {1: _entries}, _dump)


def shelf_format(shelf: int) -> FileFormat[Entries]:
    return JOURNAL_FILE._replace(name=f"journal/{shelf:02}.json")
