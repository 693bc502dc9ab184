"""Reading text however it was saved, and writing it so that a crash loses nothing."""

import codecs
import os
import re
from pathlib import Path

from wordelper_gui.engine.errors import InputError
from wordelper_gui.wording.sentence import printable

MOST_BYTES = 50_000_000

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_NOT_TEXT = "it is not a text file. Save it as plain text or CSV, in UTF-8."


def named(path: Path) -> str:
    return printable(str(path))


def stamp_of(path: Path) -> int:
    """Changes when the file does; 0 if there is none."""
    try:
        status = path.stat()
    except OSError:
        return 0
    return status.st_mtime_ns + status.st_size + status.st_ino


def read_text(path: Path, most_bytes: int = 0) -> str:
    most_bytes = most_bytes or MOST_BYTES
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
        if len(data) > most_bytes:
            raise InputError(f"it is over the limit of {most_bytes // 10**6} MB. Shorten it.")
        return decode(data)
    except FileNotFoundError:
        raise InputError(f"{named(path)} does not exist. Check the path.") from None
    except IsADirectoryError:
        raise InputError(f"{named(path)} is a folder. Choose a file.") from None
    except (OSError, ValueError) as error:
        cause = f"{error.strerror}." if isinstance(error, OSError) else error
        raise InputError(f"Can't read {named(path)}: {cause}") from None


def decode(data: bytes) -> str:
    """Text with \\n line ends, from UTF-8, UTF-16, UTF-32 or Windows-1252."""
    if data.startswith((b"PK\x03\x04", b"%PDF", b"{\\rtf")):
        raise InputError(_NOT_TEXT)
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    try:
        text = data.decode(encoding or _unmarked_encoding(data))
    except UnicodeDecodeError:
        text = _windows_text(data.removeprefix(codecs.BOM_UTF8))
    text = text.removesuffix("\x1a")
    if any(chr(control) in text for control in range(9)):
        raise InputError(_NOT_TEXT)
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
        raise InputError(_NOT_TEXT)
    start = data[:100_000]
    # Western text has few accents; many mean another code page, which would read as nonsense.
    foreign = len(re.findall(rb"[\x80-\xff]", start)) > 8 + len(re.findall(rb"[A-Za-z]", start))
    mixed = re.search(rb"\xc3[\x80-\xbf]", data)
    if foreign or mixed or re.search(rb"[\x81\x8d\x8f\x90\x9d]", data):
        raise InputError("its encoding is not UTF-8, UTF-16 or Windows-1252. Save it as UTF-8.")
    return data.decode("cp1252")


def write_text(path: Path, text: str) -> None:
    """Replace the file in one step: a reader, or a crash, sees the old text or the new."""
    path = path.resolve()
    draft = path.with_name(f".{path.name}.{os.urandom(4).hex()}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("w", encoding="utf-8", newline="\n") as file:
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise unwritable(path, error) from None


def unwritable(path: Path, error: OSError) -> InputError:
    return InputError(
        f"Can't save in {named(path.parent)}: {error.strerror or 'the file is busy'}. "
        "You can go on, but changes won't be kept. Set WORDELPER_HOME to a folder you can write."
    )


def keep_aside(path: Path) -> Path:
    """Rename a file that can't be used, so that a fresh one doesn't replace it."""
    number = 1
    while (aside := path.with_name(f"{path.stem}.kept-{number}{path.suffix}")).exists():
        number += 1
    try:
        return path.rename(aside)
    except OSError as error:
        raise unwritable(path, error) from None
