"""Lists of strings in a program. It is searched as text, and never run."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from wordelper_gui.storage.importing.entries import Wanted, check_size
from wordelper_gui.storage.importing.headings import WORD_COLUMN
from wordelper_gui.storage.importing.json_lists import MOST_LISTS, lists_in_json
from wordelper_gui.storage.importing.several_lists import Named, plain_list

MOST_OBJECTS_TRIED = 5
NAME_REACH = 120  # characters before a list
_STRING = r"""(?:"[^"\n]{0,80}+"|'[^'\n]{0,80}+'|`[^`\n]{0,80}+`)"""
_COMMENT = r"(?:(?://|\#|--)[^\n]{0,2000}+|/\*(?s:.{0,2000}?)\*/)"
_ITEM = re.compile(rf"{_COMMENT}|({_STRING})")
_GAP = rf"(?:\s|{_COMMENT})*+"
_ARRAY = re.compile(rf"[\[({{]{_GAP}(?:[bu@]?{_STRING}{_GAP}(?:,{_GAP})?+)++[\])}}]")
# Words in one long string, to be split when the program runs.
_BLOCK = re.compile(
    r"""(?:=\s*+(?:\"\"\"|\'\'\'|`|"(?=[^"\n]*+"\.split)|'(?=[^'\n]*+'\.split))|%w[\[(])"""
    r"\\?([\w\s,;|]{11,}+)"
)
_BLOCK_COMMENT = re.compile(r"^[ \t]*+/\*(?s:.{0,500000}?)\*/", re.MULTILINE)
_RUN = re.compile(r'''[=+]\s*+"((?:[^\W\d_]++ ){4,}+[^\W\d_]*+)"''')
_SQL_VALUE = re.compile(r"\([\d, ]*+'([^\W\d_]++)'")
_OBJECT = re.compile(r'=\s*+(?=\{\s*+"|\[\s*+[\[{]\s*+")')
_MEMBER = re.compile(rf"""[{{,]\s*+["']?({WORD_COLUMN.pattern})["']?\s*+:\s*+({_STRING})""")
_KEY = re.compile(rf"[{{,]\s*+({_STRING})\s*+(?::|=>)\s*+([0-9][0-9.e-]*+)")
_NAME = re.compile(
    r"""(\w++)["']?(?:\[\w*+\])*+\s*+(?::[\w\s\[\]<>&;'.,|]*+)?(?:=|:|<-)[^=:;]*+$"""
)
_WORD_LINE = re.compile(r"""^["']?[\w#][\w'/.-]*+["']?(?:[,;\t|]|$)""", re.MULTILINE)


def lists_in_source(text: str, wanted: Wanted) -> list[Named]:
    """None, unless the text is a program."""
    if not any(mark in text for mark in "\"'`%") or not any(mark in text for mark in "[({="):
        return []
    text = _BLOCK_COMMENT.sub("", text) if "/*" in text else text
    start = text[:20_000].strip()
    is_in_lines = 3 < start.count("\n") < len(_WORD_LINE.findall(start)) / 0.6
    if is_in_lines and not re.search(r"=\s*+[\"'`\[({]|%w", start[:2000]):
        return []  # a table, whose notes may well have brackets and quotes
    for found in islice(_OBJECT.finditer(text), MOST_OBJECTS_TRIED):
        with suppress(ValueError, RecursionError):
            data, end = json.JSONDecoder().raw_decode(text, found.end())
            if end - found.end() > len(text) / 2:
                return lists_in_json(data, wanted, _name_before(text, found.end()))
    lists = sorted(_lists(text), key=lambda named: -len(named[1]))[:MOST_LISTS]
    counted = _KEY.findall(text)
    if len(counted) > max([2, *(len(words) for _, words in lists)]):
        return lists_in_json([[_unquoted(key), count] for key, count in counted], wanted)
    return [plain_list(*named) for named in lists]


def _lists(text: str) -> Iterator[tuple[str, list[str]]]:
    by_name: dict[str, list[str]] = {}
    for found in _ARRAY.finditer(text):
        check_size(found[0].count(","))
        words = list(map(_unquoted, filter(None, _ITEM.findall(found[0]))))
        if len(words) > 1 or text[max(0, found.start() - 5) : found.start()].rstrip()[-1:] in (
            "",
            "=",
            ":",
        ):
            by_name.setdefault(_name_before(text, found.start()), []).extend(words)
    for found in _BLOCK.finditer(text):
        yield _name_before(text, found.start() + 1), re.findall(r"\w+", found[1])
    for key, *_, word in _MEMBER.findall(text):
        by_name.setdefault(key, []).append(_unquoted(word))
    if not by_name and (words := _SQL_VALUE.findall(text) if "VALUES" in text.upper() else []):
        by_name[""] = words
    runs = [] if by_name or _BLOCK.search(text) else _RUN.findall(text)
    yield from {"": " ".join(runs).split()}.items() if runs else by_name.items()


def _name_before(text: str, at: int) -> str:
    found = _NAME.search(text[max(0, at - NAME_REACH) : at])
    return found[1] if found else ""


def _unquoted(string: str) -> str:
    if "\\" in string:
        return re.sub(r"\\(?:u([0-9a-fA-F]{4})|x([0-9a-fA-F]{2}))", _character, string[1:-1])
    return string[1:-1].strip()


def _character(escape: re.Match[str]) -> str:
    return chr(int(escape[1] or escape[2], 16))
