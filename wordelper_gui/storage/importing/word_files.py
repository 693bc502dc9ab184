"""Word files, in the forms that people, programs and spreadsheets save them."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import islice

from wordelper_gui.engine.errors import InputError
from wordelper_gui.storage.importing.columns import column_ways
from wordelper_gui.storage.importing.comments import table_without_comments, without_comments
from wordelper_gui.storage.importing.entries import Entries, Wanted, Way, check_size
from wordelper_gui.storage.importing.given_file import GivenFile
from wordelper_gui.storage.importing.headings import COUNT_HEADING, WORD_COLUMN, use_named
from wordelper_gui.storage.importing.histories import from_history
from wordelper_gui.storage.importing.hunspell import ways_in_hunspell
from wordelper_gui.storage.importing.json_lists import lists_in_json, parse_json
from wordelper_gui.storage.importing.pages import ways_in_a_page
from wordelper_gui.storage.importing.plain_text import from_plain_text
from wordelper_gui.storage.importing.several_lists import Named, ways_among
from wordelper_gui.storage.importing.source_code import lists_in_source
from wordelper_gui.storage.importing.tables import LONGEST_ROW, table_in, with_whole_rows
from wordelper_gui.wording import files as say

_JSON = re.compile(r'\s*(\{|\[\s*[]["{0-9])')
_SECTION = re.compile(r"^(?:#+ *([\w ]{3,30})|\[([\w ]{3,30})\]|([\w ]{3,30}):) *$", re.MULTILINE)
_CLOSING_TAG = re.compile(r"</\w+>")
MOST_GAPS_A_WORD = 2
_GAP = re.compile(r"[\s,;|]")


def ways_to_read(file: GivenFile, wanted: Wanted) -> list[Way]:
    """The likeliest first."""
    with _naming(file):
        return ways_in(file.text, wanted)


def read_entries(file: GivenFile, way: Way) -> Entries:
    with _naming(file):
        entries = way.read()
        check_size(len(entries.words))
        if not entries.words:
            raise InputError(say.EMPTY())
        return entries


def ways_in(text: str, wanted: Wanted) -> list[Way]:
    if not _JSON.match(text):
        _refuse_monstrous_lines(text)
    lists = _json_lists(text, wanted)
    if lists is None:
        check_size(text.count("\n") - text.count("\n\n") - 1)
        lists = lists_in_source(text, wanted) or _sections(_without_tags(text), wanted)
    if not (ways := ways_among(lists, wanted)):
        raise InputError(say.EMPTY())
    return ways


@contextmanager
def _naming(file: GivenFile) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(say.UNUSABLE(path=file.path, cause=error)) from None


def _json_lists(text: str, wanted: Wanted) -> list[Named] | None:
    """None if it is not meant as JSON. It may have comments, or a record on each line."""
    if not (_JSON.match(text) or _JSON.match(without_comments(text[:5000]))):
        return None
    try:
        return lists_in_json(parse_json(text), wanted)
    except InputError:
        bare = without_comments(text)
        for mended in (bare, "[{}]".format(re.sub(r"\}\s*\n\s*\{", "},{", bare))):
            with suppress(InputError):
                return lists_in_json(parse_json(mended), wanted)
        if lists := lists_in_source(text, wanted):
            return lists
        raise


def _sections(text: str, wanted: Wanted) -> list[Named]:
    """Lists under headings such as "Answers:" and "Guesses:", or else the whole text as one."""
    found = _SECTION.finditer(text) if any(mark in text for mark in "#[:") else ()
    heads = [(name, at) for at in found if use_named(name := at[1] or at[2] or at[3])]
    if len({use_named(name) for name, _ in heads}) < 2:
        return [Named("", _ways_in_lines(text, wanted))]
    ends = [at.start() for _, at in heads[1:]] + [len(text)]
    return [
        Named(name.strip(), _ways_in_lines(text[at.end() : end], wanted))
        for (name, at), end in zip(heads, ends, strict=True)
    ]


def _ways_in_lines(text: str, wanted: Wanted) -> list[Way]:
    bare = table_without_comments(with_whole_rows(text))
    if ways := ways_in_hunspell(bare):
        return ways
    table = table_in(bare)
    ways = column_ways(table, wanted) if table else [Way("", partial(from_plain_text, bare))]
    widths = [len(row) for _, row in islice(table.rows(), 9)] if table else []
    is_headed = table and len(table.heading) >= max(widths, default=0) - (table.delimiter != " ")
    names = [name.lower() for name in table.heading] if table and is_headed else []
    if any(WORD_COLUMN.fullmatch(name) or COUNT_HEADING.search(name) for name in names):
        return ways
    found = [] if table else ways_in_a_page(text)
    if history := from_history(text):
        is_most = not found or 2 * len(history.words) > len(found[0].read().words)
        found.insert(0 if is_most else 1, Way(say.DATED_LINES(), lambda: history, is_dated=True))
    return (
        found + [way._replace(title=way.title or say.EVERY_WORD()) for way in ways]
        if found
        else ways
    )


def _without_tags(text: str) -> str:
    """HTML or XML as it would read. A table's row stays on one line."""
    if len(_CLOSING_TAG.findall(text[:200_000])) < 3:
        return text
    text = re.sub(
        r"(?i)</t[dh]>\s*+(?=<t[dh])|</?(?:a|b|em|i|span|strong)\b[^<>]{0,500}+>", " ", text
    )
    return re.sub(r"<[^<>]{1,500}+>|&\w+;", "\n", text)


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
