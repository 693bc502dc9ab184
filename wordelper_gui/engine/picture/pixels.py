"""What the reader does with pixels: shrink them, resample them and join them into regions."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from wordelper_gui.engine.words.lexicon import Array


class Regions(NamedTuple):
    """Each has one entry for every region. A box's right and bottom lie just outside it."""

    left: Array
    top: Array
    right: Array
    bottom: Array
    area: Array


def shrunk(picture: Array, factor: int) -> Array:
    """Each square of so many pixels becomes their mean."""
    if factor <= 1:
        return picture
    height, width = (side // factor * factor for side in picture.shape[:2])
    rows: Array = picture[0:height:factor].astype(np.uint32 if factor > 16 else np.uint16)
    for offset in range(1, factor):
        rows += picture[offset:height:factor]
    total = rows[:, 0:width:factor].copy()
    for offset in range(1, factor):
        total += rows[:, offset:width:factor]
    return (total // factor**2).astype(np.uint8)


def resampled(plane: Array, height: int, width: int) -> Array:
    return blend(plane.shape[0], height) @ plane @ blend(plane.shape[1], width).T


@lru_cache(maxsize=512)
def blend(old: int, new: int) -> Array:
    """How much of each old pixel goes into each new one."""
    places = (np.arange(new) + 0.5) * old / new - 0.5
    weights = np.maximum(0, 1 - abs(np.arange(old) - places[:, None]) / max(1, old / new))
    return (weights / weights.sum(1, keepdims=True)).astype(np.float32)


def regions_of(mask: Array) -> tuple[Regions, Array]:
    """The connected parts, and for each true pixel, in order, the number of its part."""
    width = mask.shape[1] + 1
    flat = np.zeros((mask.shape[0], width), bool)  # a spare column ends each row's last run
    flat[:, :-1] = mask
    flat = flat.ravel()
    changes = np.flatnonzero(np.diff(flat, prepend=False))
    starts, ends = changes[::2], changes[1::2]
    stacked = flat[:-width] & flat[width:]
    touches = np.flatnonzero(np.diff(stacked, prepend=False) & stacked)
    upper, lower = (starts.searchsorted(at, "right") - 1 for at in (touches, touches + width))
    part = joined(len(starts), upper, lower)
    count, rows = int(part.max(initial=-1)) + 1, starts // width

    def extreme(choose: np.ufunc, values: Array, start: int) -> Array:
        found = np.full(count, start, values.dtype)
        choose.at(found, part, values)
        return found

    regions = Regions(
        extreme(np.minimum, starts % width, width),
        extreme(np.minimum, rows, len(mask)),
        extreme(np.maximum, ends % width, 0),
        extreme(np.maximum, rows + 1, 0),
        np.bincount(part, ends - starts, count),
    )
    return regions, np.repeat(part, ends - starts)


def joined(count: int, ones: Array, others: Array) -> Array:
    """Numbers the groups that so many things form, when each of `ones` is tied to its other."""
    leader = np.arange(count)
    while (apart := leader[ones] != leader[others]).any():
        ones, others = leader[ones[apart]], leader[others[apart]]
        leader[np.maximum(ones, others)] = np.minimum(ones, others)
        while not np.array_equal(further := leader[leader], leader):
            leader = further
    return (np.cumsum(leader == np.arange(count)) - 1)[leader]
