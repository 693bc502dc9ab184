"""The icon: four tiles, far enough from the edge for any launcher's mask."""

import numpy as np

from wordelper_gui.engine.words.lexicon import Array

GROUND = (0x12, 0x12, 0x13)
GREEN, YELLOW, GREY = (0x53, 0x8D, 0x4E), (0xC2, 0xA9, 0x3C), (0x56, 0x57, 0x5A)
TILES = {(0.35, 0.35): GREEN, (0.65, 0.35): YELLOW, (0.35, 0.65): GREY, (0.65, 0.65): GREEN}
HALF_SIDE, ROUNDING = 0.135, 0.045


def icon_pixels(size: int) -> Array:
    """As red, green, blue and opacity."""
    y, x = (np.mgrid[:size, :size] + 0.5) / size
    pixels = np.full((size, size, 3), GROUND, float)
    for (across, down), colour in TILES.items():
        beyond = [np.maximum(abs(d) - HALF_SIDE + ROUNDING, 0) for d in (x - across, y - down)]
        cover = np.clip((ROUNDING - np.hypot(beyond[0], beyond[1])) * size + 0.5, 0, 1)[..., None]
        pixels += cover * (colour - pixels)
    return np.dstack([pixels.round(), np.full((size, size), 255)]).astype(np.uint8)
