"""Text, however it was saved."""

import codecs
import re

from wordelper_gui.engine.errors import InputError
from wordelper_gui.wording import files as say

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)


class NotTextError(InputError):
    pass


def decode(data: bytes) -> str:
    """Text with \\n line ends, from UTF-8, UTF-16, UTF-32 or Windows-1252."""
    if data.startswith((b"PK\x03\x04", b"%PDF", b"{\\rtf")):
        raise NotTextError(say.NOT_TEXT())
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    try:
        text = data.decode(encoding or _unmarked_encoding(data))
    except UnicodeDecodeError:
        text = _windows_text(data.removeprefix(codecs.BOM_UTF8))
    text = text.removesuffix("\x1a")
    if any(chr(control) in text for control in range(9)):
        raise NotTextError(say.NOT_TEXT())
    for invisible in "\ufeff\u200b\u00ad":
        text = text.replace(invisible, "")
    for line_end in ("\r\n", "\r", "\x85", "\u2028"):
        text = text.replace(line_end, "\n")
    return text


def _unmarked_encoding(data: bytes) -> str:
    start = data[:200]
    even, odd = start[::2].count(0), start[1::2].count(0)
    if bool(even) != bool(odd) and even + odd > len(start) // 4:
        return "utf-16-be" if even else "utf-16-le"
    return "utf-8"


def _windows_text(data: bytes) -> str:
    if b"\0" in data:
        raise NotTextError(say.NOT_TEXT())
    start = data[:100_000]
    # Western text has few accents; many mean another code page, which would read as nonsense.
    foreign = len(re.findall(rb"[\x80-\xff]", start)) > 8 + len(re.findall(rb"[A-Za-z]", start))
    mixed = re.search(rb"\xc3[\x80-\xbf]", data)
    if foreign or mixed or re.search(rb"[\x81\x8d\x8f\x90\x9d]", data):
        raise NotTextError(say.UNKNOWN_ENCODING())
    return data.decode("cp1252")
