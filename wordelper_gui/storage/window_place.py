"""Where the window was, and which tab it showed."""

from dataclasses import asdict, dataclass
from typing import Any

from wordelper_gui.storage.json_file import JsonFile, Warn, typed

Pair = tuple[int, int]


@dataclass(frozen=True)
class Place:
    position: Pair | None = None
    size: Pair = (1100, 720)
    compact_size: Pair = (400, 620)
    screen: str = "Helper"


def _pair(values: Any, least: int) -> Pair:
    x, y = (min(max(typed(value, int), least), 20_000) for value in values)
    return x, y


def _place(content: dict[str, Any]) -> Place:
    position = content["position"] and _pair(content["position"], -20_000)
    sizes = _pair(content["size"], 240), _pair(content["compact_size"], 240)
    return Place(position, *sizes, typed(content["screen"], str))


_FILE: JsonFile[Place] = JsonFile("window.json", 1, _place, asdict, Place)


def load_place(warn: Warn) -> Place:
    return _FILE.read(warn)


def save_place(place: Place, warn: Warn) -> None:
    _FILE.update(lambda _: place, warn)
