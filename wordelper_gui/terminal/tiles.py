"""Coloured tiles in the terminal."""

from rich.console import Console
from rich.text import Text

from wordelper_gui.engine.game.position import Row
from wordelper_gui.state.columns import capitals

_STYLES = {
    False: ("white on #3a3a3c", "black on #b59f3b", "white on #538d4e"),
    True: ("white on #3a3a3c", "black on #85c0f9", "black on #f5793a"),
}


def print_row(row: Row, high_contrast: bool) -> None:
    """The digits follow, so that colour is never the only signal."""
    console, line = Console(soft_wrap=True), Text()
    pad = " " if len(row.colours) * (4 * len(row.guess) + 3) < console.width else ""
    for colours in row.colours:
        for letter, colour in zip(capitals(row.guess), colours or "", strict=False):
            line.append(f"{pad}{letter}{pad}", f"bold {_STYLES[high_contrast][int(colour)]}")
        line.append("  " if colours else " " * (len(row.guess) * (1 + 2 * len(pad)) + 2))
    console.print(line.append(str(row).partition("=")[2]))
