"""A file that the user named. It is read once, so it can be a pipe, and can't change under us."""

import hashlib
import re
from dataclasses import dataclass, field, replace
from pathlib import PurePath

from wordelper_gui.engine.errors import InputError
from wordelper_gui.platform.interface import Platform
from wordelper_gui.storage.text import NotTextError, decoded
from wordelper_gui.wording import files as say
from wordelper_gui.wording.foreign import cause_of
from wordelper_gui.wording.sentence import printable

MOST_BYTES = 50_000_000


class MissingFileError(InputError):
    pass


def read_bytes(platform: Platform, path: str, most_bytes: int | None = None) -> bytes:
    shown, most_bytes = printable(path), most_bytes or MOST_BYTES
    try:
        data = platform.read_file(path, most_bytes + 1)
        if len(data) > most_bytes:
            raise InputError(say.TOO_BIG(megabytes=most_bytes // 10**6))
        return data
    except FileNotFoundError:
        raise MissingFileError(say.MISSING(path=shown)) from None
    except IsADirectoryError:
        raise InputError(say.IS_A_FOLDER(path=shown)) from None
    except (OSError, ValueError) as error:
        cause = f"{cause_of(error)}." if isinstance(error, OSError) else error
        raise InputError(say.UNREADABLE(path=shown, cause=cause)) from None


@dataclass(frozen=True)
class GivenFile:
    path: str  # safe to print
    id: str  # by content
    text: str = field(compare=False, repr=False)
    code_page: str = field(default="", compare=False)  # where it had to be guessed
    way: int = 1  # which of the ways to read it was asked for

    @classmethod
    def read(cls, platform: Platform, path: str, most_bytes: int | None = None) -> "GivenFile":
        """A path such as words.js#2 asks for the second way to read it."""
        try:
            return cls.decoded(path, read_bytes(platform, path, most_bytes))
        except MissingFileError:
            if not (numbered := re.fullmatch(r"(.+)#([0-9]{1,2})", path)):
                raise
        file, way = cls.read(platform, numbered[1], most_bytes), int(numbered[2])
        return replace(file, id=file.id if way == 1 else f"{file.id}#{way}", way=way)

    @classmethod
    def decoded(cls, path: str, data: bytes) -> "GivenFile":
        try:
            return cls.of(printable(path), *decoded(data))
        except NotTextError as error:
            raise NotTextError(say.UNREADABLE(path=printable(path), cause=error)) from None

    @classmethod
    def of(cls, path: str, text: str, code_page: str = "") -> "GivenFile":
        return cls(path, hashlib.sha256(text.encode()).hexdigest()[:16], text, code_page)

    @property
    def name(self) -> str:
        return PurePath(self.path).name
