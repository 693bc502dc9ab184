"""Coloured tiles in the terminal."""

import sys

from rich.console import Console
from rich.style import Style
from rich.text import Text

from wordelper_gui.state.views.dialogue import RowLine
from wordelper_gui.state.views.frame import LookView
from wordelper_gui.state.views.shades import small_tiles
from wordelper_gui.terminal.output import in_colour
from wordelper_gui.wording.sentence import printable

# Ink and fill; then the same for a terminal with few colours, which would round two shades to one.
_STYLES = {
    "grey": (("white", "#3a3a3c"), ("white", "black")),
    "yellow": (("black", "#b59f3b"), ("black", "yellow")),
    "green": (("white", "#538d4e"), ("black", "green")),
    "blue": (("black", "#85c0f9"), ("black", "cyan")),
    "orange": (("black", "#f5793a"), ("white", "red")),
    "red": (("white", "#c62839"), ("white", "red")),
    "purple": (("white", "#8e2a75"), ("white", "magenta")),
}
_ARROWS = {"earlier": "v", "later": "^"}


def print_row(row: RowLine, look: LookView) -> None:
    """The digits follow, so that colour is never the only signal."""
    console, line = Console(file=in_colour(sys.stdout), soft_wrap=True), Text()
    is_basic = console.color_system not in ("256", "truecolor")
    pad = " " if len(row.colours) * (4 * len(row.word) + 3) < console.width else ""
    for colours in row.colours:
        for letter, colour in small_tiles(row.word, colours, look.only_counts) if colours else ():
            style, arrow = Style(bold=True), ""
            if colour:
                shade = look.shades[colour]
                ink, fill = _STYLES[shade.hue][is_basic]
                style, arrow = (
                    Style(color=ink, bgcolor=fill, bold=True),
                    _ARROWS.get(shade.sign, ""),
                )
            line.append(f"{pad}{printable(letter)}{pad and (arrow or pad)}", style)
        line.append("  " if colours else " " * (len(row.word) * (1 + 2 * len(pad)) + 2))
    console.print(line.append(row.digits))
