"""The formats of games.json."""

from dataclasses import replace
from typing import Any

from wordelper_gui.engine.game.clue_rule import ClueRule
from wordelper_gui.engine.game.letter_rules import STANDARD
from wordelper_gui.engine.game.position import HIDDEN, SOLVED_EARLIER, Row, Tile
from wordelper_gui.engine.game.rules import Twist
from wordelper_gui.engine.words.alphabet import without_final_forms
from wordelper_gui.storage.settings.spec import GameSpec, ListIds
from wordelper_gui.storage.user.file_format import json_format, typed
from wordelper_gui.storage.user.game import Deal, Doubted, Game
from wordelper_gui.storage.user.saved_games import GameWithoutSpec, SavedGames
from wordelper_gui.storage.user.screen import Screen

_SPEC_KINDS = {
    "game": str,
    "language": str,
    "accents": str,
    "length": int,
    "tries": int,
    "boards": int,
}


def _row(text: str, length: int, boards: int, rule: ClueRule, *, whole: bool = True) -> Row:
    guess, _, digits = without_final_forms(text).rpartition("=")
    colours = tuple(
        None if part == SOLVED_EARLIER else part.strip(HIDDEN) for part in digits.split(",")
    )
    spelled = guess.isprintable() and (len(guess) == length if whole else len(guess) <= length)
    coloured = all(len(part) == length and not part.strip(rule.digits) for part in colours if part)
    if not (spelled and coloured and len(colours) == boards):
        raise ValueError(text)
    return Row(guess, colours)


def _progress(entry: dict[str, Any], length: int, boards: int, rule: ClueRule) -> GameWithoutSpec:
    rows = tuple(_row(text, length, boards, rule) for text in typed(entry["rows"], list))
    typing, deal = _row(entry["typing"], length, boards, rule, whole=False), entry["deal"]
    if deal is not None:
        secrets = tuple(_row(f"{word}=-", length, 1, rule).guess for word in deal["secrets"])
        if len(secrets) not in (0, boards):  # an adversary has none
            raise ValueError(secrets)
        marks = typed(deal["hinted"], bool), typed(deal["replay"], bool)
        again = typed(deal.get("restarted", False), bool), typed(deal.get("first_id", ""), str)
        deal = Deal(secrets, typed(deal["id"], str), typed(deal["puzzle"], str), *marks, *again)
    return GameWithoutSpec(length, rows, typing, deal)


def _games_of_format_1(entries: dict[str, Any]) -> dict[str, GameWithoutSpec]:
    games = {
        key: _progress(entry, typed(entry["length"], int), typed(entry["boards"], int), STANDARD)
        for key, entry in entries.items()
    }
    return {key: game for key, game in games.items() if game.rows or game.typing.guess or game.deal}


def _game(entry: dict[str, Any]) -> Game:
    for name, kind in _SPEC_KINDS.items():
        typed(entry["spec"][name], kind)
    spec = GameSpec.of(
        {"twist": Twist.NONE, **entry["spec"]},
        ListIds(*(typed(id, str) for id in entry["spec"]["lists"])),
    )
    _, rows, typing, deal = _progress(entry, spec.length, spec.rules.boards, spec.rules.clue_rule)
    id, screen = typed(entry["id"], str), Screen(entry["screen"])
    marks = typed(entry["counted"], bool), typed(entry["parted_from"], str)
    known = tuple(without_final_forms(typed(pattern, str)) for pattern in entry["known"])
    if len(known) > spec.rules.boards or not {0, spec.length}.issuperset(map(len, known)):
        raise ValueError(known)
    practice = typed(entry["practice"], bool), typed(entry.get("practice_answer", ""), str)
    date = typed(entry.get("date", ""), str)
    doubted = _doubted(entry["doubted"]) if "doubted" in entry else Doubted()
    return Game(id, screen, spec, rows, typing, deal, *marks, known, *practice, date, doubted)


def _doubted(entry: dict[str, Any]) -> Doubted:
    letters, colours = (
        frozenset(Tile(*(typed(number, int) for number in tile)) for tile in entry[kind])
        for kind in ("letters", "colours")
    )
    return Doubted(typed(entry["rows"], int), letters, colours)


def _doubted_entry(doubted: Doubted) -> dict[str, Any]:
    letters, colours = sorted(doubted.letters), sorted(doubted.colours)
    entry = {"rows": doubted.rows, "letters": letters, "colours": colours}
    return {"doubted": entry} if letters or colours else {}


def _format_1(content: dict[str, Any]) -> SavedGames:
    return SavedGames({}, _games_of_format_1(content["games"]))


def _format_2(content: dict[str, Any]) -> SavedGames:
    """And format 3, which only adds twists, hidden boards, clue rules and a practice answer."""
    saved = _format_4(content)
    return replace(saved, games={id: _at_its_level(game) for id, game in saved.games.items()})


def _at_its_level(game: Game) -> Game:
    """Word500 had no levels, so a game may have a word that only the advanced one can hide."""
    if game.spec.game != "word500" or game.spec.lists.answers:
        return game
    words = game.deal.secrets if game.deal else game.answers
    if all(len(set(word) - set("jqxz")) == len(word) for word in words):
        return game
    return replace(game, spec=replace(game.spec, game="word500-advanced"))


def _format_4(content: dict[str, Any]) -> SavedGames:
    games = map(_game, typed(content["games"], list))
    return SavedGames({g.id: g for g in games}, _games_of_format_1(content["from_format_1"]))


def _progress_entry(game: Game | GameWithoutSpec) -> dict[str, Any]:
    deal = game.deal and vars(game.deal)
    return {"rows": list(map(str, game.rows)), "typing": str(game.typing), "deal": deal}


def _dump(saved: SavedGames) -> dict[str, Any]:
    return {
        "games": [
            {
                "id": game.id,
                "screen": game.screen,
                "spec": {**game.spec.values, "lists": game.spec.lists},
                **_progress_entry(game),
                "counted": game.counted,
                "parted_from": game.parted_from,
                "known": game.known,
                "date": game.date,
                "practice": game.is_practice,
                **({"practice_answer": game.practice_answer} if game.practice_answer else {}),
                **_doubted_entry(game.doubted),
            }
            for game in saved.games.values()
        ],
        "from_format_1": {
            key: {"length": old.length, "boards": len(old.typing.colours), **_progress_entry(old)}
            for key, old in saved.without_spec.items()
        },
    }


GAMES_FILE = json_format(
    "games.json", SavedGames(), {1: _format_1, 2: _format_2, 3: _format_2, 4: _format_4}, _dump
)
