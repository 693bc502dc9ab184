"""Which letter a shape is. Shapes are compared by the directions of their edges."""

from typing import NamedTuple

import numpy as np

from wordelper_gui.engine.picture.pixels import blend, resampled
from wordelper_gui.engine.words.alphabet import Alphabet
from wordelper_gui.engine.words.lexicon import Array
from wordelper_gui.engine.work import Work

SIDE = 18  # of a shape
ZONES, DIRECTIONS = 6, 8
_MARGIN, _CHUNK = 2, 128


class Glyphs(NamedTuple):
    """Characters as many typefaces draw them."""

    characters: str  # one for each shape
    shapes: Array


def shape_of(ink: Array) -> Array:
    """A letter, from 0 to 1 and cut to its edges, at one size. A narrow one stays narrow."""
    height, width = ink.shape
    across = SIDE - 2 * round(SIDE * (1 - min(1, width / height) ** 0.6) / 2)
    across = max(2, across)
    shape = np.zeros((SIDE, SIDE), np.float32)
    shape[:, (SIDE - across) // 2 : (SIDE + across) // 2] = resampled(ink, SIDE, across)
    return shape


class Matcher(NamedTuple):
    letters: str  # those of the alphabet that there are glyphs for
    edges: Array  # of each glyph, in the order of its slot
    slots: Array  # its case and its letter, as one number

    @classmethod
    def of(cls, glyphs: Glyphs, alphabet: Alphabet) -> Work["Matcher"]:
        """A game may draw an accent that it ignores, so Á can be a glyph of a."""
        tiles = {char: alphabet.fold(char) for char in set(glyphs.characters)}
        letters = "".join(letter for letter in alphabet.letters if letter in tiles.values())
        slot_of = {
            char: letters.index(tile) + (len(letters) if char.islower() else 0)
            for char, tile in tiles.items()
            if len(tile) == 1 and tile in letters
        }
        slots = np.array([slot_of.get(char, -1) for char in glyphs.characters])
        order = np.argsort(slots, kind="stable")[np.count_nonzero(slots < 0) :]
        parts = [_edges(glyphs.shapes[:0])]
        for start in range(0, len(order), _CHUNK):
            parts.append(_edges(glyphs.shapes[order[start : start + _CHUNK]]))
            yield
        return cls(letters, np.concatenate(parts), slots[order])

    def scores(self, shapes: Array) -> Array:
        """As [shape, capitals or small letters, letter], up to 1 for a perfect match."""
        scores = np.zeros((len(shapes), 2 * len(self.letters)), np.float32)
        firsts = np.flatnonzero(np.diff(self.slots, prepend=-1))
        scores[:, self.slots[firsts]] = np.maximum.reduceat(
            _edges(shapes) @ self.edges.T, firsts, 1
        )
        by_case = scores.reshape(len(shapes), 2, len(self.letters))
        # ß, an apostrophe or a digit has one case.
        return np.where(by_case == 0, by_case[:, ::-1], by_case)


def _edges(shapes: Array) -> Array:
    """For each shape, a unit vector: how much edge faces each way in each zone."""
    side = SIDE + 2 * _MARGIN
    padded = np.zeros((len(shapes), side + 2, side + 2), np.float32)
    padded[:, _MARGIN + 1 : -_MARGIN - 1, _MARGIN + 1 : -_MARGIN - 1] = shapes
    down, across = padded[:, 2:] - padded[:, :-2], padded[:, :, 2:] - padded[:, :, :-2]
    down = down[:, :, :-2] + 2 * down[:, :, 1:-1] + down[:, :, 2:]
    across = across[:, :-2] + 2 * across[:, 1:-1] + across[:, 2:]
    # Each edge is split between the nearest axis and the nearest diagonal.
    lead = abs(across) - abs(down)
    ways = (
        np.minimum(across, lead),
        np.minimum(-across, lead),
        np.minimum(down, -lead),
        np.minimum(-down, -lead),
        *(2**0.5 * np.minimum(x, y) for x in (across, -across) for y in (down, -down)),
    )
    zones = blend(side, ZONES)
    edges = np.concatenate([zones @ np.maximum(way, 0) @ zones.T for way in ways], 1)
    edges = np.sqrt(edges.reshape(len(shapes), DIRECTIONS * ZONES**2))
    edges -= edges.mean(1, keepdims=True)
    return edges / np.maximum(np.linalg.norm(edges, axis=1, keepdims=True), 1e-6)
