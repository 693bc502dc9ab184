"""A file that the user named. It is read once, so it can be a pipe, and can't change under us."""

import hashlib
from dataclasses import dataclass, field
from pathlib import PurePath

from wordelper_gui.engine.errors import InputError
from wordelper_gui.platform.interface import Platform
from wordelper_gui.storage.text import NotTextError, decoded
from wordelper_gui.wording import files as say
from wordelper_gui.wording.sentence import printable

MOST_BYTES = 50_000_000


@dataclass(frozen=True)
class GivenFile:
    path: str  # safe to print
    id: str  # by content
    text: str = field(compare=False, repr=False)
    code_page: str = field(default="", compare=False)  # where it had to be guessed

    @classmethod
    def read(cls, platform: Platform, path: str, most_bytes: int | None = None) -> "GivenFile":
        shown, most_bytes = printable(path), most_bytes or MOST_BYTES
        try:
            data = platform.read_file(path, most_bytes + 1)
            if len(data) > most_bytes:
                raise InputError(say.TOO_BIG(megabytes=most_bytes // 10**6))
            return cls.of(shown, *decoded(data))
        except NotTextError as error:
            raise NotTextError(say.UNREADABLE(path=shown, cause=error)) from None
        except FileNotFoundError:
            raise InputError(say.MISSING(path=shown)) from None
        except IsADirectoryError:
            raise InputError(say.IS_A_FOLDER(path=shown)) from None
        except (OSError, ValueError) as error:
            cause = f"{error.strerror}." if isinstance(error, OSError) else error
            raise InputError(say.UNREADABLE(path=shown, cause=cause)) from None

    @classmethod
    def of(cls, path: str, text: str, code_page: str = "") -> "GivenFile":
        return cls(path, hashlib.sha256(text.encode()).hexdigest()[:16], text, code_page)

    @property
    def name(self) -> str:
        return PurePath(self.path).name
