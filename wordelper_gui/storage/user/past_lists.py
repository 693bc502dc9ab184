"""Formats 1 and 2 of words.json kept a list of past answers for a whole language."""

from collections.abc import Mapping
from dataclasses import replace

from wordelper_gui.storage.settings.resolve import game_code, usual_game
from wordelper_gui.storage.shipped.catalogue import Catalogue
from wordelper_gui.storage.user.list_copies import OwnList
from wordelper_gui.storage.user.notes_file import Notes, PastAnswer
from wordelper_gui.storage.user.words_file import ListKind, OwnWords


def past_lists_in(stored: Mapping[str, OwnWords]) -> list[tuple[str, OwnList]]:
    return [
        (c, own.lists[ListKind.PAST]) for c, own in stored.items() if ListKind.PAST in own.lists
    ]


def with_past_list(notes: Notes, game: str, name: str, words: list[str]) -> Notes:
    """Once only, so that a word which the user forgets afterwards stays forgotten."""
    if name in notes.lists_taken:
        return notes
    past = [PastAnswer(word, "", "") for word in words]
    notes = notes.changed(game, lambda own: own.with_past(past))
    return replace(notes, lists_taken=notes.lists_taken | {name})


def without_past_list(stored: Mapping[str, OwnWords], language: str) -> Mapping[str, OwnWords]:
    return {
        c: own.with_list(ListKind.PAST, None) if c == language else own for c, own in stored.items()
    }


def usual_game_of(catalogue: Catalogue, language: str) -> str:
    if language in catalogue.spoken:
        return game_code(catalogue, {**catalogue.defaults, **usual_game(catalogue, language)})
    alike = (code for code, g in catalogue.games.items() if g.settings["language"] == language)
    return next(alike, f"{language}-1")
