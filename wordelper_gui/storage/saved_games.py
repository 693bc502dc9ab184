"""Games in progress: one for each setup, in the helper and in play."""

import re
from dataclasses import asdict, dataclass
from typing import Any

from wordelper_gui.engine.game.position import Row
from wordelper_gui.storage.json_file import JsonFile, Warn, typed


@dataclass(frozen=True)
class Deal:
    """The hidden words of a game, and what the statistics need to know about it."""

    secrets: tuple[str, ...]
    id: str
    puzzle: str = ""  # the date or the seed that chose the words, if any
    hinted: bool = False
    replay: bool = False


@dataclass(frozen=True)
class SavedGame:
    length: int
    boards: int
    rows: tuple[Row, ...]
    typing: Row
    deal: Deal | None = None


def _row(text: str, length: int, boards: int, *, whole: bool = True) -> Row:
    guess, _, digits = text.partition("=")
    colours = tuple(None if part == "-" else part for part in digits.split(","))
    spelled = (guess.isalpha() or not guess) and (
        len(guess) == length if whole else len(guess) <= length
    )
    coloured = all(re.fullmatch(f"[012]{{{length}}}", part) for part in colours if part is not None)
    if not (spelled and coloured and len(colours) == boards):
        raise ValueError(f"{text!r} is not a row")
    return Row(guess, colours)


def _game(entry: dict[str, Any]) -> SavedGame:
    length, boards, deal = typed(entry["length"], int), typed(entry["boards"], int), entry["deal"]
    if deal is not None:
        secrets = tuple(_row(f"{word}=-", length, 1).guess for word in deal["secrets"])
        if len(secrets) != boards:
            raise ValueError("not one hidden word for each board")
        marks = typed(deal["hinted"], bool), typed(deal["replay"], bool)
        deal = Deal(secrets, typed(deal["id"], str), typed(deal["puzzle"], str), *marks)
    rows = tuple(_row(text, length, boards) for text in typed(entry["rows"], list))
    return SavedGame(length, boards, rows, _row(entry["typing"], length, boards, whole=False), deal)


def _entry(game: SavedGame) -> dict[str, Any]:
    return {**asdict(game), "rows": list(map(str, game.rows)), "typing": str(game.typing)}


_FILE: JsonFile[dict[str, SavedGame]] = JsonFile(
    "games.json",
    1,
    lambda content: {key: _game(entry) for key, entry in content["games"].items()},
    lambda games: {"games": {key: _entry(game) for key, game in games.items()}},
    dict,
)


def load_games(warn: Warn) -> dict[str, SavedGame]:
    return _FILE.read(warn)


def save_game(key: str, game: SavedGame, warn: Warn) -> None:
    _FILE.update(lambda games: {**games, key: game}, warn)
