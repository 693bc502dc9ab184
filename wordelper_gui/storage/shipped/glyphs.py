"""The letters that pictures are read with: a line of characters, then a byte for each pixel."""

import lzma

import numpy as np

from wordelper_gui.engine.picture.glyphs import SIDE, Glyphs
from wordelper_gui.platform.interface import ShippedData

GLYPHS_FILE = "dictionaries/glyphs.xz"
GREYS = 4  # above white; more would only be a larger download


def packed(glyphs: Glyphs) -> bytes:
    pixels = np.rint(glyphs.shapes * GREYS).astype(np.uint8)
    return lzma.compress(f"{glyphs.characters}\n".encode() + pixels.tobytes())


def read_glyphs(shipped: ShippedData) -> Glyphs:
    characters, _, pixels = lzma.decompress(shipped.read(GLYPHS_FILE)).partition(b"\n")
    shapes = np.frombuffer(pixels, np.uint8).reshape(-1, SIDE, SIDE)
    return Glyphs(characters.decode(), shapes / np.float32(GREYS))
