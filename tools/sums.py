"""Generates Nerdle's sums: python -m tools.sums"""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from tools.word_lists import storage
from wordelper_gui.engine.words.sums import value_of
from wordelper_gui.platform.desktop import PackageData
from wordelper_gui.storage.shipped.catalogue import SUMS
from wordelper_gui.storage.shipped.words import files_of

LENGTHS = (6, 8)
HEADING = "# format 2\n# Made by `python -m tools.sums`.\n"
EQUAL_AND_COMMON = "00s+\n"


def sums_of(length: int) -> list[str]:
    """The right side is a whole number. The left has a sign in it, and no zero leads a number."""
    found = (
        f"{left}={value}"
        for width in range(3, length - 1)
        for left in _left_sides(width)
        if not left.isdecimal() and (value := value_of(left)) is not None
        if value >= 0 and value.denominator == 1
    )
    return sorted(each for each in found if len(each) == length)


def _left_sides(width: int) -> Iterator[str]:
    for digits in range(1, min(width, 4) + 1):
        rests = (
            [""]
            if digits == width
            else [s + r for r in _left_sides(width - digits - 1) for s in "+-*/"]
        )
        yield from (f"{n}{rest}" for n in range(10 ** (digits - 1), 10**digits) for rest in rests)


def files() -> dict[Path, str]:
    texts, shares = {f"dictionaries/{SUMS}/slurs.txt.xz": HEADING}, Counter[str]()
    for length in LENGTHS:
        sums, (words, ratings) = sums_of(length), files_of(SUMS, length)
        texts[words] = HEADING + "".join(f"{each}\n" for each in sums)
        texts[ratings] = HEADING + EQUAL_AND_COMMON * len(sums)
        shares.update("".join(sums))
    lines = (
        f'"{char}" = {round(1000 * n / shares.total())}\n' for char, n in sorted(shares.items())
    )
    texts[f"frequencies/{SUMS}/letters.toml"] = "format = 1\n\n[letters]\n" + "".join(lines)
    return {PackageData().root / name: text for name, text in texts.items()}


if __name__ == "__main__":
    for path, text in files().items():
        storage.write(path, text)
