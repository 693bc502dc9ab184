"""Nerdle's words are true sums."""

import re
from fractions import Fraction

_SUM = re.compile(r"([-+]?[0-9]+(?:[-+*/][0-9]+)*)=(-?[0-9]+)")


def value_of(left: str) -> Fraction | None:
    """With the usual precedence. None after a division by zero."""
    total = Fraction(0)
    for term in re.findall(r"[-+]?[^-+]+", left):
        first, *rest = re.split(r"([*/])", term)
        value = Fraction(int(first))
        for sign, number in zip(rest[::2], map(int, rest[1::2]), strict=True):
            if sign == "/" and not number:
                return None
            value = value * number if sign == "*" else value / number
        total += value
    return total


def is_true_sum(text: str) -> bool:
    """Any such guess is accepted, though one with a leading zero or a sign is never the answer."""
    found = _SUM.fullmatch(text)
    return bool(found and value_of(found[1]) == int(found[2]))
