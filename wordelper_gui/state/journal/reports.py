"""The journal for a command, which prints it once."""

from typing import Any

from wordelper_gui.engine.errors import InputError
from wordelper_gui.state.journal import sentences as say
from wordelper_gui.state.journal.coach import graded_rows, habits_of
from wordelper_gui.state.journal.entry_views import journal_game_name, line_of
from wordelper_gui.state.journal.export import as_csv, entry_json, every_game
from wordelper_gui.state.journal.friends import players_in
from wordelper_gui.state.journal.screen import Journal, Period
from wordelper_gui.state.journal.statistics import Statistics
from wordelper_gui.state.journal.views import listed_entries
from wordelper_gui.state.parts import LineView, action
from wordelper_gui.state.session import Session
from wordelper_gui.storage.user.journal_file import Entry
from wordelper_gui.wording.sentence import quoted


def journal_json(session: Session, only_this_game: bool) -> dict[str, Any]:
    journal = session.journal
    record, games, players = journal.record, journal.games, players_in(session)
    by_name = {name: Statistics.of(entries) for name, entries in players.items()}
    if journal.place.period == Period.ALL:
        by_name[""] = Statistics.of(games.own, games.totals)
    return {
        "games": [entry_json(entry, record) for entry in chosen_games(session, only_this_game)],
        "players": [
            {
                "name": name or None,
                "played": own.played,
                "won": own.won,
                "mean": own.mean and round(own.mean, 4),
                "streak": own.streak,
                "best_streak": own.best_streak,
            }
            for name, own in by_name.items()
            if own.played
        ],
        "game": record.label_of(games.spec),
        "habits": [
            {"habit": each.habit.value, "games": each.games, "cost": round(each.cost, 4)}
            for each in habits_of(graded_rows(games.own))
        ],
    }


def chosen_games(session: Session, only_this_game: bool) -> list[Entry]:
    record = session.journal.record
    entries = (
        [e for e in listed_entries(session)[::-1] if not e.totals]
        if session.journal.place.search
        else every_game(record)
    )
    key = record.key_of(session.spec)
    return [entry for entry in entries if not only_this_game or record.key_of(entry.spec) == key]


def journal_csv(session: Session, only_this_game: bool) -> str:
    return as_csv(session.journal.record, chosen_games(session, only_this_game))


def entry_named(session: Session, text: str) -> str:
    """Its id, from the start of that."""
    ids = [id for id in session.journal.record.by_id if id.startswith(text.strip().lstrip("'"))]
    if len(ids) != 1 or not text.strip():
        raise InputError(say.NO_SUCH_ENTRY(id=quoted(text)))
    return ids[0]


def games_to_grade(session: Session) -> int:
    return len(session.grader.waiting)


def import_has_failed(session: Session) -> bool:
    return any(found.problem for found in session.importer.found)


def earlier_games(session: Session) -> list[LineView]:
    """Those of Play that can be opened, latest first, but for the one on show."""
    journal, shown = session.journal, session.play.game.id
    entries = (
        e for e in reversed(journal.record.own) if e.deal and e.id != shown and journal.can_open(e)
    )
    return [line_of(session, e)._replace(action=action(Journal.open_entry, e.id)) for e in entries]


def has_entries(session: Session) -> bool:
    return bool(session.journal.record.by_id)


def has_new_history(session: Session) -> bool:
    return bool(session.importer.new)


def journal_complaint(session: Session) -> str:
    return session.journal.place.complaint


def practice_is_graded(session: Session) -> bool:
    return session.practice.tried is not None


def chosen_game_name(session: Session) -> str:
    return journal_game_name(session, session.journal.games.spec)


def lacks_an_own_name(session: Session) -> bool:
    return (
        bool(session.journal.record.names) and not session.configuration.notes_file.value.own_names
    )
