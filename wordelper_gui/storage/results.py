"""Every finished game. Statistics are worked out from these, so two windows only ever add."""

from collections.abc import Iterable
from dataclasses import dataclass, fields
from typing import Any

from wordelper_gui.storage.json_file import JsonFile, Warn, typed


@dataclass(frozen=True)
class Result:
    id: str
    game: str
    length: int
    date: str
    puzzle: str
    guesses: int
    won: bool
    hinted: bool
    replay: bool


def _result(entry: dict[str, Any]) -> Result:
    kinds: dict[str, Any] = {field.name: field.type for field in fields(Result)}
    return Result(**{name: typed(entry[name], kind) for name, kind in kinds.items()})


_FILE: JsonFile[list[Result]] = JsonFile(
    "statistics.json",
    1,
    lambda content: list(map(_result, typed(content["results"], list))),
    lambda results: {"results": list(map(vars, results))},
    list,
)


def load_results(warn: Warn) -> list[Result]:
    return _FILE.read(warn)


def save_results(new: Iterable[Result], warn: Warn) -> list[Result]:
    """Add those that the file lacks, and give all that it then holds."""

    def with_new(results: list[Result]) -> list[Result]:
        known = {result.id for result in results}
        return results + [result for result in new if result.id not in known]

    return _FILE.update(with_new, warn)
