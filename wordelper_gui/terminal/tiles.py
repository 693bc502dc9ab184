"""Coloured tiles in the terminal."""

from rich.console import Console
from rich.style import Style
from rich.text import Text

from wordelper_gui.state.views.dialogue import RowLine

# Ink and fill for grey, yellow and green.
# A terminal with few colours would round two of the shades to the same one.
_SHADES = (("white", "#3a3a3c"), ("black", "#b59f3b"), ("white", "#538d4e"))
_CONTRASTING_SHADES = (("white", "#3a3a3c"), ("black", "#85c0f9"), ("black", "#f5793a"))
_BASIC = (("white", "black"), ("black", "yellow"), ("black", "green"))
_CONTRASTING_BASIC = (("white", "black"), ("black", "cyan"), ("white", "red"))


def print_row(row: RowLine, high_contrast: bool) -> None:
    """The digits follow, so that colour is never the only signal."""
    console, line = Console(soft_wrap=True), Text()
    if console.color_system in ("256", "truecolor"):
        styles = _CONTRASTING_SHADES if high_contrast else _SHADES
    else:
        styles = _CONTRASTING_BASIC if high_contrast else _BASIC
    pad = " " if len(row.colours) * (4 * len(row.word) + 3) < console.width else ""
    for colours in row.colours:
        for letter, colour in zip(row.word, colours or "", strict=False):
            ink, fill = styles[int(colour)]
            line.append(f"{pad}{letter}{pad}", Style(color=ink, bgcolor=fill, bold=True))
        line.append("  " if colours else " " * (len(row.word) * (1 + 2 * len(pad)) + 2))
    console.print(line.append(row.digits))
