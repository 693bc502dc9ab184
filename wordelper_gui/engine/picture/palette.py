"""What each colour on a picture means. Orange is misplaced in one game, and right in another."""

import colorsys
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from wordelper_gui.engine.game.letter_rules import GREEN, GREY, YELLOW
from wordelper_gui.engine.words.lexicon import Array

SAME_COLOUR = 22  # in any one channel
PALE, VIVID = 0.06, 0.2  # chroma: below the first a colour is a grey, above the second a hue
CLOSE_CALL = 0.35


class Hues(NamedTuple):
    """In degrees, from red at 0 through green at 120."""

    first: float
    last: float


class Palette(NamedTuple):
    absent: Hues | None  # besides grey
    misplaced: Hues
    right: Hues
    rarity: float


_AMBER, _GREEN, _BLUE, _RED = Hues(30, 65), Hues(75, 178), Hues(180, 235), Hues(335, 372)
PALETTES = (
    Palette(None, _AMBER, _GREEN, 0),
    Palette(None, _BLUE, Hues(10, 40), 0.4),  # high contrast
    Palette(_BLUE, _AMBER, _RED, 0.7),  # Sutom
    Palette(_RED, _AMBER, _GREEN, 0.7),
    Palette(Hues(195, 270), _AMBER, _GREEN, 0.7),
    Palette(None, Hues(10, 30), _GREEN, 0.7),
    Palette(None, _AMBER, _RED, 1),
    Palette(None, _BLUE, _GREEN, 1),
    Palette(None, Hues(10, 65), _BLUE, 1.1),
    Palette(None, Hues(270, 345), _GREEN, 1.1),  # Nerdle
    Palette(None, _AMBER, Hues(240, 335), 1.3),
)


class Meanings(NamedTuple):
    digits: list[str]  # one for each shade
    doubted: set[int]


def shades_of(fills: Array) -> tuple[Array, Array]:
    """The distinct colours, the commonest first, and the number of each fill's."""
    shades: list[Array] = []
    number = np.full(len(fills), -1)
    while len(left := np.flatnonzero(number < 0)):
        sampled = left[:: 1 + len(left) // 200]
        near = distance(fills[sampled, None], fills[left]) <= SAME_COLOUR
        members = left[near[near.sum(1).argmax()]]
        number[members] = len(shades)
        shades.append(np.median(fills[members], 0))
    return np.array(shades), number


def distance(ones: Array, others: Array) -> Array:
    return abs(ones - others).max(-1)


def is_coloured(colour: Array) -> bool:
    return _vividness(colour) > 0.5


def meanings_of(shades: Array, faults: Callable[[Sequence[str]], float]) -> Meanings:
    """By the palette that fits best. `faults` counts what would make no sense, given the digits."""
    ranked: dict[tuple[str, ...], tuple[float, list[float]]] = {}
    for palette in PALETTES:
        misfits = [_misfits(shade, palette) for shade in shades]
        digits = tuple(min(each, key=each.__getitem__) for each in misfits)
        own = [each[digit] for each, digit in zip(misfits, digits, strict=True)]
        # A game has one colour for each meaning, though it may have several greys.
        vivid = [_hue(s) for s in shades], [is_coloured(s) for s in shades]
        clashes = sum(
            digits[a] == digits[b]
            and vivid[1][a]
            and vivid[1][b]
            and _outside(vivid[0][a], Hues(vivid[0][b], vivid[0][b])) > 15
            for a in range(len(shades))
            for b in range(a)
        )
        two_absents = bool(palette.absent) and not all(vivid[1])
        cost = palette.rarity + sum(own) + clashes + 0.6 * two_absents
        ranked[digits] = min(ranked.get(digits, (np.inf, own)), (cost, own))
    costs = {digits: cost + faults(digits) for digits, (cost, _) in ranked.items()}
    best = min(costs, key=costs.__getitem__)
    rivals = [digits for digits, cost in costs.items() if cost < costs[best] + CLOSE_CALL]
    doubted = {
        at
        for at, digit in enumerate(best)
        if ranked[best][1][at] > 1 or any(rival[at] != digit for rival in rivals)
    }
    return Meanings(list(best), doubted)


def _misfits(colour: Array, palette: Palette) -> dict[str, float]:
    hue, vividness = _hue(colour), _vividness(colour)

    def as_one_of(hues: Hues) -> float:
        return min(3, _outside(hue, hues) / 12) + 1.2 * (1 - vividness)

    # Many games' grey is a slate blue.
    tint = vividness * (0.6 if 200 < hue < 260 and vividness < 1 else 2)
    absent = min(tint, as_one_of(palette.absent)) if palette.absent else tint
    return {GREY: absent, YELLOW: as_one_of(palette.misplaced), GREEN: as_one_of(palette.right)}


def _hue(colour: Array) -> float:
    return 360 * colorsys.rgb_to_hsv(*colour.tolist())[0]


def _vividness(colour: Array) -> float:
    """From 0 for a grey to 1."""
    return min(1.0, max(0.0, (float(np.ptp(colour)) / 255 - PALE) / (VIVID - PALE)))


def _outside(hue: float, hues: Hues) -> float:
    return min(
        max(hues.first - turned, turned - hues.last, 0) for turned in (hue - 360, hue, hue + 360)
    )
