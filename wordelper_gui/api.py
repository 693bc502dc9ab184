"""The Python API."""

from collections.abc import Iterable
from os import PathLike
from typing import Any

from wordelper_gui.engine.errors import InputError
from wordelper_gui.state.options import Options
from wordelper_gui.state.report import Report

__all__ = ["InputError", "suggest"]


def suggest(
    rows: Iterable[str] | str = (),
    *,
    game: str | None = None,
    language: str | None = None,
    length: int | None = None,
    tries: int | None = None,
    hard: bool = False,
    strict: bool = False,
    colouring: str | None = None,
    accents: str | None = None,
    boards: int | None = None,
    answers: str | PathLike[str] | None = None,
    guesses: str | PathLike[str] | None = None,
    strategy: str | None = None,
    top: int = 10,
) -> dict[str, Any]:
    """Advice after rows such as "crane=01020": what `wordelper suggest --json` prints.

    The arguments are that command's flags. The user's settings are not read, so a program gets
    the same result for everyone. Bad input raises InputError.
    """
    flags = {
        "game": game,
        "language": language,
        "length": length,
        "tries": tries,
        "mode": "strict" if strict else "hard" if hard else None,
        "colouring": colouring,
        "accents": accents,
        "boards": boards,
        "strategy": strategy,
    }
    options = Options.of(flags, answers, guesses, top, personal=False)
    position, notices = options.position(rows.split() if isinstance(rows, str) else rows)
    return Report.of(position, options, notices).as_json()
