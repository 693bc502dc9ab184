"""Our copy of each list that the user imported."""

import hashlib
import json
from dataclasses import dataclass

from wordelper_gui.engine.errors import InputError
from wordelper_gui.platform.interface import Folder
from wordelper_gui.storage.importing.entries import Entries
from wordelper_gui.storage.text import decode
from wordelper_gui.storage.user.file_format import DAMAGE
from wordelper_gui.storage.user.stored_file import unwritable
from wordelper_gui.wording import files as say
from wordelper_gui.wording.sentence import printable, quoted

FORMAT = 1


class UnreadableCopyError(InputError):
    """The copy may well be whole, so it is worth another try."""


@dataclass(frozen=True)
class OwnList:
    name: str  # of the file that it came from
    words: int
    copy: str  # named after its content, so a copy is never overwritten by another

    def entries(self, folder: Folder) -> Entries:
        try:
            content = json.loads(decode(folder.read(f"lists/{self.copy}") or b""))
            words, counts = content["words"].split("\n"), content["counts"]
            if content["format"] != FORMAT or (counts and len(counts) != len(words)):
                raise ValueError
            return Entries(words, counts and list(map(float, counts)))
        except OSError as error:
            path = printable(folder.describe(f"lists/{self.copy}"))
            problem = say.STORED_UNREADABLE(path=path, cause=error.strerror or say.BUSY())
            raise UnreadableCopyError(problem) from None
        except DAMAGE:
            raise InputError(say.COPY_DAMAGED(name=quoted(self.name))) from None


def copy_list(folder: Folder, name: str, entries: Entries) -> OwnList:
    content = {"format": FORMAT, "words": "\n".join(entries.words), "counts": entries.counts}
    data = json.dumps(content, ensure_ascii=False).encode()
    copy = f"{hashlib.sha256(data).hexdigest()[:16]}.json"
    try:
        folder.write(f"lists/{copy}", data)
    except OSError as error:
        raise InputError(unwritable(folder, error)) from None
    return OwnList(name, len(entries.words), copy)
