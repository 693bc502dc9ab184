"""The icon as a PNG file, made where there is no Pillow."""

import struct
import zlib

from wordelper_gui.platform.icon import icon_pixels


def icon_png(size: int) -> bytes:
    lines = b"".join(b"\0" + row.tobytes() for row in icon_pixels(size)[..., :3])
    header = struct.pack(">IIBBBBB", size, size, 8, 2, 0, 0, 0)
    chunks = (b"IHDR" + header, b"IDAT" + zlib.compress(lines, 9), b"IEND")
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )
