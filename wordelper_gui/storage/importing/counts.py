"""A column of counts, however its numbers are spelled."""

import math
import re
from array import array
from collections.abc import Callable, Sequence
from itertools import pairwise

from wordelper_gui.engine.errors import InputError
from wordelper_gui.wording import files as say
from wordelper_gui.wording.sentence import quoted

NUMBER = re.compile(r"[-+]?[.,]?[0-9][0-9.,'’_ \xa0\u202f]*([eE][-+]?[0-9]+)?\s*%?")
_SPACING = re.compile(r"['’_\s%]")

Refusal = Callable[[int, str], InputError]


def are_surely_counts(cells: list[str], *, before_the_words: bool) -> bool:
    """For a column with no name. Ranks, ids and puzzles' numbers are whole, and evenly spread."""
    plain = (_plain(cell) for cell in cells if NUMBER.fullmatch(cell))
    numbers = [_number(re.sub(r"[.,](?=\d{3}\b)", "", c) if c[0] != "0" else c) for c in plain]
    if any(number % 1 for number in numbers):
        return True
    steps = [b - a for a, b in pairwise(numbers)]
    rise, fall = all(step > 0 for step in steps), all(step < 0 for step in steps)
    repeat = len(set(numbers)) < 0.98 * len(numbers)
    # A few words are far commoner than most.
    are_skewed = max(numbers) >= 4 * max(1, sorted(numbers)[len(steps) // 2])
    if before_the_words:
        return are_skewed and (fall or repeat)
    if rise and len(numbers) > 2:
        return False
    # A few numbers typed after the words are counts, unless they are close, as puzzles' are.
    are_typed = len(numbers) < 8 and (min(numbers) < 20 or max(numbers) >= 2 * min(numbers))
    return repeat or are_skewed or are_typed


def read_counts(cells: list[str], delimiter: str, refusal: Refusal) -> Sequence[float]:
    """The cells as numbers. `refusal` makes an error from a cell's index and its problem."""
    thousands = [mark for mark in ".," if _marks_thousands(mark, cells, delimiter, refusal)]
    counts = array("d")
    for index, text in enumerate(map(_plain, cells)):
        for mark in thousands:
            text = text.replace(mark, "")
        if not 0 <= (count := _number(text)) < 1e300:
            problem = say.NOT_A_COUNT(cell=quoted(cells[index])) if text else say.NO_COUNT()
            raise refusal(index, problem)
        counts.append(count)
    return counts


def is_sum(cells: list[str]) -> bool:
    """Whether the last sums the others: with any marks read as thousands, or else as decimals."""
    digits = [int(re.sub("[^0-9]", "", cell)[:30] or 0) for cell in cells]
    *parts, total = (_number(_plain(cell)) for cell in cells)
    return digits[-1] == sum(digits[:-1]) or abs(sum(parts) - total) <= 0.01 * total


def _plain(cell: str) -> str:
    return cell if cell.isdecimal() else _SPACING.sub("", cell)


def _number(text: str) -> float:
    try:
        return float(text.replace(",", "."))
    except ValueError:
        return math.nan


def _marks_thousands(mark: str, cells: list[str], delimiter: str, refusal: Refusal) -> bool:
    marked, other = [cell for cell in cells if mark in cell], "," if mark == "." else "."
    grouped = re.compile(rf"\+?[1-9][0-9]{{0,2}}([{mark}][0-9]{{3}})+([{other}][0-9]+)?")
    if not marked or not all(grouped.fullmatch(_plain(cell)) for cell in marked):
        return False
    # If every cell has the mark, both readings give the same proportions.
    if len(marked) == len(cells) or any(cell.count(mark) > 1 or other in cell for cell in marked):
        return True
    # Places that write a decimal comma don't separate columns with commas.
    if mark == "," and delimiter == ",":
        return True
    raise refusal(cells.index(marked[0]), say.AMBIGUOUS_COUNT(cell=quoted(marked[0])))
