"""Pictures on a desktop, through Pillow. It is loaded late, as most runs have no use for it."""

import io
import warnings

import numpy as np

from wordelper_gui.engine.words.lexicon import Array
from wordelper_gui.platform.interface import (
    MOST_SIDE,
    BrokenPictureError,
    NoClipboardProgramError,
    TooManyPixelsError,
)

# Not those that Pillow hands to other programs.
FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF", "AVIF")


def decode_picture(data: bytes, most_pixels: int) -> Array:
    from PIL import Image, ImageOps

    warnings.filterwarnings("ignore", module=r"PIL\.")
    try:
        image = Image.open(io.BytesIO(data), formats=FORMATS)
        if image.width * image.height > most_pixels or max(image.size) > MOST_SIDE:
            raise TooManyPixelsError
        ImageOps.exif_transpose(image, in_place=True)
        if image.mode.startswith("I"):  # 16 bits of grey, which converting would clip
            return np.repeat((np.asarray(image) >> 8).astype(np.uint8)[..., None], 3, 2)
        if image.has_transparency_data:
            clear = image.convert("RGBA")
            if clear.getchannel("A").getextrema() != (255, 255):
                white = Image.new("RGBA", image.size, "white")
                return np.asarray(Image.alpha_composite(white, clear).convert("RGB"))
            return np.asarray(clear)[..., :3]
        return np.asarray(image if image.mode == "RGB" else image.convert("RGB"))
    except Image.DecompressionBombError:
        raise TooManyPixelsError from None
    except TooManyPixelsError:
        raise
    except Exception as error:  # each decoder fails in its own way
        raise BrokenPictureError from error


def clipboard_file() -> bytes | str:
    from PIL import Image, ImageGrab

    try:
        grabbed = ImageGrab.grabclipboard()
        if not isinstance(grabbed, Image.Image):
            return grabbed[0] if grabbed else ""
        if isinstance(undecoded := getattr(grabbed, "fp", None), io.BytesIO) and (
            grabbed.format in FORMATS
        ):
            return undecoded.getvalue()
        grabbed.save(saved := io.BytesIO(), "BMP")
        return saved.getvalue()
    except NotImplementedError:
        raise NoClipboardProgramError from None
    except Image.DecompressionBombError:
        raise TooManyPixelsError from None
    except (OSError, ValueError):
        return ""
