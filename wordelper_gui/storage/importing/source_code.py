"""Lists in a program. It is searched as text, and never run."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from wordelper_gui.storage.importing.entries import Wanted, check_size
from wordelper_gui.storage.importing.json_lists import MOST_LISTS, as_json, lists_in_json
from wordelper_gui.storage.importing.several_lists import Named, plain_list

NAME_REACH = 120  # characters before a list
_CODE = re.compile(
    r"""(?:=|<-)\s*+[\w.<>! ]{0,30}+["'`\[({]|%w|\b(?i:default|return|values)\s*+[\[({]"""
    r"""|^\s?(?:[\w ]{1,30}: *)?[\[(]\s*+["']""",
    re.MULTILINE,
)
_WORD_LINE = re.compile(r"""^["']?[\w#][\w'/.-]*+["']?(?:[,;\t|]|$)""", re.MULTILINE)
_ARRAY = re.compile(r'[\[({]\s*+(?:[bu@]?"[^"\n]{0,80}+"\s*+,?\s*+)++[\])}]')
_OBJECT = re.compile(r'(?:=|\bdefault|\A)\s*+(?=\{\s*+"|\[\s*+[\[{]\s*+")')
# Words in one long string, to be split when the program runs.
_BLOCK = re.compile(
    r"""(?:=\s*+(?:\"\"\"|\'\'\'|`|"(?=[^"\n]*+"\.split)|'(?=[^'\n]*+'\.split))|%w[\[(])"""
    r"\\?([\w\s,;|]{11,}+)"
)
_RUN = re.compile(r'''[=+]\s*+"((?:[^\W\d_]++ ){4,}+[^\W\d_]*+)"''')
_SQL_VALUE = re.compile(r'\([\d, ]*+"([^\W\d_]++)"')
_NAME = re.compile(r"""(\w++)"?(?:\[\w*+\])*+\s*+(?::[\w\s\[\]<>&;'.,|]*+)?(?:=|:|<-)[^=:;]*+$""")


def lists_in_source(text: str, wanted: Wanted) -> list[Named]:
    """None, unless the text is a program."""
    if not (any(mark in text for mark in "\"'`%") and _CODE.search(text)):
        return []
    start = text[:20_000].strip()
    is_in_lines = 3 < start.count("\n") < len(_WORD_LINE.findall(start)) / 0.6
    if is_in_lines and not re.search(r"=\s*+[\"'`\[({]|%w", start[:2000]):
        return []  # a table, whose notes may well have brackets and quotes
    code, lists, rest, end = as_json(text), [], [], 0
    for found in islice(_OBJECT.finditer(code), MOST_LISTS):
        with suppress(ValueError, RecursionError):
            if found.start() >= end:
                data, after = json.JSONDecoder().raw_decode(code, found.end())
                lists += lists_in_json(data, wanted, _name_before(code, found.end()))
                rest.append(code[end : found.start()])
                end = after
    code = ";".join([*rest, code[end:]])
    blocks = [
        (_name_before(text, b.start() + 1), re.findall(r"\w+", b[1])) for b in _BLOCK.finditer(text)
    ]
    plain = sorted([*_arrays(code), *blocks], key=lambda named: -len(named[1]))[:MOST_LISTS]
    if not (lists or plain):
        values = _SQL_VALUE.findall(code) if "VALUES" in code.upper() else []
        plain = [("", words)] if (words := values or " ".join(_RUN.findall(code)).split()) else []
    return lists + [plain_list(*named) for named in plain]


def _arrays(code: str) -> Iterator[tuple[str, list[str]]]:
    by_name: dict[str, list[str]] = {}
    for found in _ARRAY.finditer(code):
        check_size(found[0].count(","))
        words = list(map(_unescaped, re.findall(r'"([^"]*)"', found[0])))
        # One string in brackets is mostly a call's argument.
        if len(words) > 1 or code[max(0, found.start() - 5) : found.start()].rstrip()[-1:] in "=:":
            by_name.setdefault(_name_before(code, found.start()), []).extend(words)
    return iter(by_name.items())


def _name_before(text: str, at: int) -> str:
    found = _NAME.search(text[max(0, at - NAME_REACH) : at])
    return found[1] if found else ""


def _unescaped(string: str) -> str:
    escape = r"\\(?:u([0-9a-fA-F]{4})|x([0-9a-fA-F]{2}))"
    return re.sub(escape, lambda found: chr(int(found[1] or found[2], 16)), string).strip()
