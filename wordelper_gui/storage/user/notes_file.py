"""What the helper remembers about each game: its past answers, and the player's openers."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from wordelper_gui.engine.words.alphabet import without_final_forms
from wordelper_gui.storage.user.file_format import json_format, typed


class PastAnswer(NamedTuple):
    word: str
    date: str
    game: str  # the id of the game that it solved


@dataclass(frozen=True)
class GameNotes:
    past: tuple[PastAnswer, ...] = ()
    openers: tuple[str, ...] = ()

    def joined(self, other: "GameNotes") -> "GameNotes":
        past = {(each.word, each.game): each for each in (*other.past, *self.past)}
        by_date = sorted(past.values(), key=lambda each: each.date)
        return GameNotes(tuple(by_date), tuple(dict.fromkeys(self.openers + other.openers)))


@dataclass(frozen=True)
class Notes:
    games: Mapping[str, GameNotes] = field(default_factory=dict)  # by the game's code
    tips_seen: frozenset[str] = frozenset()

    def joined(self, other: "Notes") -> "Notes":
        both = {
            code: self.games.get(code, GameNotes()).joined(notes)
            for code, notes in other.games.items()
        }
        return Notes({**self.games, **both}, self.tips_seen | other.tips_seen)


def _word(stored: Any) -> str:
    return without_final_forms(typed(stored, str))


def _notes(content: dict[str, Any]) -> Notes:
    games = {
        code: GameNotes(
            tuple(
                PastAnswer(_word(past["word"]), typed(past["date"], str), typed(past["game"], str))
                for past in entry["past"]
            ),
            tuple(map(_word, typed(entry["openers"], list))),
        )
        for code, entry in content["games"].items()
    }
    return Notes(games, frozenset(typed(tip, str) for tip in content["tips_seen"]))


def _dump(notes: Notes) -> dict[str, Any]:
    games = {
        code: {"past": [past._asdict() for past in each.past], "openers": each.openers}
        for code, each in notes.games.items()
    }
    return {"games": games, "tips_seen": sorted(notes.tips_seen)}


NOTES_FILE = json_format("notes.json", Notes(), {1: _notes}, _dump)
