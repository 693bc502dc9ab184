"""Word files, in the forms that people, programs and spreadsheets save them."""

import re

from wordelper_gui.engine.errors import InputError
from wordelper_gui.storage.importing.entries import Entries, check_size
from wordelper_gui.storage.importing.given_file import GivenFile
from wordelper_gui.storage.importing.json_lists import from_json
from wordelper_gui.storage.importing.plain_text import from_plain_text
from wordelper_gui.storage.importing.tables import LONGEST_ROW, from_table
from wordelper_gui.wording import files as say

_COMMENT = re.compile(r"(^|[ \t])\"?(#|//).*|^\"?sep=.*|^```.*", re.MULTILINE)
_JSON = re.compile(r'\s*(\{|\[\s*[]["{0-9])')
MOST_GAPS_A_WORD = 2
_GAP = re.compile(r"[\s,;|]")


def read_entries(file: GivenFile) -> Entries:
    try:
        return parse_entries(file.text)
    except InputError as error:
        raise InputError(say.UNUSABLE(path=file.path, cause=error)) from None


def parse_entries(text: str) -> Entries:
    if not _JSON.match(text):
        _refuse_monstrous_lines(text)
    if any(mark in text for mark in ("#", "//", "sep=", "```")):
        text = _COMMENT.sub("", text)
    if _JSON.match(text):
        entries = from_json(text)
    else:
        check_size(text.count("\n") - text.count("\n\n") - 1)
        entries = from_table(text) or from_plain_text(text)
    check_size(len(entries.words))
    if not entries.words:
        raise InputError(say.EMPTY())
    return entries


def _refuse_monstrous_lines(text: str) -> None:
    """Before any slow pass over the text. A long line can only be a run of words."""
    gaps = 0
    for start in range(0, len(text) - LONGEST_ROW, LONGEST_ROW):
        stretch = text[start : start + LONGEST_ROW]
        if "\n" not in stretch:
            if not _GAP.search(stretch):
                raise InputError(say.ENDLESS_WORD(most=LONGEST_ROW))
            gaps += max(map(stretch.count, " \t,;|"))
            check_size(gaps // MOST_GAPS_A_WORD)
