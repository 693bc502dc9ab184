"""Text, however it was saved."""

import codecs
import re
from contextlib import suppress

from wordelper_gui.engine.errors import InputError
from wordelper_gui.storage.code_pages import WESTERN, code_page_of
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
    return decoded(data)[0]


def decoded(data: bytes) -> tuple[str, str]:
    """Tidied text, and the name of its code page if that was more than Western."""
    if data.startswith((b"PK\x03\x04", b"%PDF", b"{\\rtf")):
        raise NotTextError(say.NOT_TEXT())
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    try:
        text, code_page = data.decode(encoding or _unmarked_encoding(data)), ""
    except UnicodeDecodeError:
        text, code_page = _legacy_text(data.removeprefix(codecs.BOM_UTF8))
    text = text.removesuffix("\x1a")
    if any(chr(control) in text for control in range(9)):
        raise NotTextError(say.NOT_TEXT())
    return tidied(text), code_page


def tidied(text: str) -> str:
    """With \\n line ends, and none of the invisible characters that web pages put in words."""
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


def _legacy_text(data: bytes) -> tuple[str, str]:
    if b"\0" in data:
        raise NotTextError(say.NOT_TEXT())
    code_page = code_page_of(data)
    # Partly UTF-8, as when two files were joined.
    is_mixed = code_page == WESTERN and re.search(rb"\xc3[\x80-\xbf]", data)
    if code_page and not is_mixed and not _is_mostly_utf_8(data[:100_000]):
        with suppress(UnicodeDecodeError):
            return data.decode(code_page), "" if code_page == WESTERN else code_page
    raise NotTextError(say.UNKNOWN_ENCODING())


def _is_mostly_utf_8(data: bytes) -> bool:
    text = data.decode(errors="replace")
    faults = text.count("\ufffd")
    return len(text) - len(text.encode("ascii", "ignore")) - faults > 2 * faults
