"""A column of counts, however its numbers are spelled."""

import math
import re
from collections.abc import Callable

from wordelper_gui.engine.errors import InputError
from wordelper_gui.wording.sentence import quoted

NUMBER = re.compile(r"[-+]?[.,]?[0-9][0-9.,'’_ \xa0\u202f]*([eE][-+]?[0-9]+)?\s*%?")
_SPACING = re.compile(r"['’_\s%]")


def read_counts(cells: list[str], delimiter: str, place: Callable[[int], str]) -> list[float]:
    """The cells as numbers. `place` names a cell, by its index, for messages."""
    plain = [cell if cell.isdecimal() else _SPACING.sub("", cell) for cell in cells]
    thousands = [mark for mark in ".," if _marks_thousands(mark, plain, delimiter, place)]
    counts = []
    for index, text in enumerate(plain):
        for mark in thousands:
            text = text.replace(mark, "")
        try:
            count = float(text.replace(",", "."))
        except ValueError:
            count = math.nan
        if not 0 <= count < 1e300:
            what = f"{quoted(cells[index])} is not a count" if text else "the count is missing"
            raise InputError(f"{place(index)}: {what}. Give every word a number, 0 or more.")
        counts.append(count)
    return counts


def _marks_thousands(
    mark: str, cells: list[str], delimiter: str, place: Callable[[int], str]
) -> bool:
    marked = [cell for cell in cells if mark in cell]
    other = "," if mark == "." else "."
    grouped = re.compile(rf"\+?[1-9][0-9]{{0,2}}([{mark}][0-9]{{3}})+([{other}][0-9]+)?")
    if not marked or not all(map(grouped.fullmatch, marked)):
        return False
    # If every cell has the mark, both readings give the same proportions.
    if len(marked) == len(cells) or any(cell.count(mark) > 1 or other in cell for cell in marked):
        return True
    # Places that write a decimal comma don't separate columns with commas.
    if mark == "," and delimiter == ",":
        return True
    raise InputError(
        f"{place(cells.index(marked[0]))}: {quoted(marked[0])} could be a fraction or thousands. "
        "Write the counts without thousands separators, and fractions with 2 or 4 decimals."
    )
