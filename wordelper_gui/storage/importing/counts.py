"""A column of counts, however its numbers are spelled."""

import math
import re
from array import array
from collections.abc import Callable, Sequence

import numpy as np

from wordelper_gui.engine.errors import InputError
from wordelper_gui.engine.words.lexicon import Array
from wordelper_gui.wording import files as say
from wordelper_gui.wording.sentence import quoted

NUMBER = re.compile(r"[-+]?[.,]?[0-9][0-9.,'’_ \xa0\u202f]*([eE][-+]?[0-9]+)?\s*%?")
_SPACING = re.compile(r"['’_\s%]")

Refusal = Callable[[int, str], InputError]


def read_counts(cells: Array, delimiter: str, refusal: Refusal) -> Sequence[float]:
    """The cells as numbers. `refusal` makes an error from a cell's index and its problem."""
    thousands = [mark for mark in ".," if _marks_thousands(mark, cells, delimiter, refusal)]
    counts = array("d")
    for index, text in enumerate(map(_plain, cells)):
        for mark in thousands:
            text = text.replace(mark, "")
        try:
            count = float(text.replace(",", "."))
        except ValueError:
            count = math.nan
        if not 0 <= count < 1e300:
            raise refusal(
                index, say.NOT_A_COUNT(cell=quoted(cells[index])) if text else say.NO_COUNT()
            )
        counts.append(count)
    return counts


def _plain(cell: str) -> str:
    return cell if cell.isdecimal() else _SPACING.sub("", cell)


def _marks_thousands(mark: str, cells: Array, delimiter: str, refusal: Refusal) -> bool:
    places = np.flatnonzero(np.strings.find(cells, mark) >= 0)
    marked, other = cells[places], "," if mark == "." else "."
    grouped = re.compile(rf"\+?[1-9][0-9]{{0,2}}([{mark}][0-9]{{3}})+([{other}][0-9]+)?")
    if not len(marked) or not all(grouped.fullmatch(_plain(cell)) for cell in marked):
        return False
    # If every cell has the mark, both readings give the same proportions.
    if len(marked) == len(cells) or any(cell.count(mark) > 1 or other in cell for cell in marked):
        return True
    # Places that write a decimal comma don't separate columns with commas.
    if mark == "," and delimiter == ",":
        return True
    raise refusal(int(places[0]), say.AMBIGUOUS_COUNT(cell=quoted(marked[0])))
