"""Word files, in the forms that people, programs and spreadsheets save them."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial

from wordelper_gui.engine.errors import InputError
from wordelper_gui.storage.importing.columns import readings_of_table
from wordelper_gui.storage.importing.entries import Entries, Reading, Wanted, check_size, distinct
from wordelper_gui.storage.importing.given_file import GivenFile
from wordelper_gui.storage.importing.headings import is_word, use_named
from wordelper_gui.storage.importing.histories import from_history
from wordelper_gui.storage.importing.json_lists import COMMENT, lists_in_json, parse_json
from wordelper_gui.storage.importing.pages import MARKUP, Page, readings_of_prose
from wordelper_gui.storage.importing.plain_text import from_plain_text, readings_of_hunspell
from wordelper_gui.storage.importing.several_lists import Named, readings_among
from wordelper_gui.storage.importing.source_code import lists_in_source
from wordelper_gui.storage.importing.tables import DELIMITERS, LONGEST_ROW, table_in
from wordelper_gui.storage.text import tidied
from wordelper_gui.wording import files as say

SAMPLED_CHARACTERS = 100_000
MOST_GAPS_A_WORD = 2
_GAP = re.compile(r"[\s,;|]")
_BLANK = rf"(?:\s|{COMMENT})*+"
# A chat's lines start with a bracket too, and then a date or a time.
_JSON = re.compile(rf"""{_BLANK}(\{{|\[{_BLANK}([]["{{]|\d+\s*(,\s*[]["{{]|\]\s*\Z)))""")
_SECTION = re.compile(r"^(?:#+ *([\w ]{3,30})|\[([\w ]{3,30})\]|([\w ]{3,30}):) *$", re.MULTILINE)


def readings_of(file: GivenFile, wanted: Wanted) -> list[Reading]:
    """The likeliest first."""
    text = file.text
    with _naming(file):
        return readings_in(text, wanted)


def read_entries(file: GivenFile, reading: Reading) -> Entries:
    with _naming(file):
        entries = reading.read()
        check_size(len(entries.words))
        if not entries.words:
            raise InputError(say.EMPTY())
        # In a wrong code page, most accented letters become signs.
        guessed = entries.words if file.code_page else []
        accented = [word for word in guessed if not word.isascii() and re.search(r"\w", word)]
        if 2 * sum(map(is_word, accented)) < len(accented):
            raise InputError(say.UNKNOWN_ENCODING())
        return entries


def readings_in(text: str, wanted: Wanted) -> list[Reading]:
    if text.startswith("{\\rtf"):
        raise InputError(say.NOT_TEXT())
    if _JSON.match(text):
        readings = readings_among(lists_in_json(parse_json(text), wanted), wanted)
    else:
        check_size(text.count("\n") - text.count("\n\n") - 1)
        readings = _readings_of_text(
            unicodedata.normalize("NFC", text).replace("\xa0", " "), wanted
        )
    if not readings:
        raise InputError(say.EMPTY())
    return readings


@contextmanager
def _naming(file: GivenFile) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(say.UNUSABLE(path=file.path, cause=error)) from None


def _readings_of_text(text: str, wanted: Wanted) -> list[Reading]:
    is_a_page = text[:1000].lstrip().startswith("<") and MARKUP.search(text)
    if not is_a_page:
        _refuse_monstrous_lines(text)
        if lists := lists_in_source(text, wanted):
            return readings_among(lists, wanted)
        if not MARKUP.search(text[:SAMPLED_CHARACTERS]):
            return readings_among(_sections(text, wanted), wanted)
    page = Page(text)
    shown = readings_among(
        _sections(tidied("".join(page.shown)).replace("\xa0", " "), wanted), wanted
    )
    scripted = readings_among(lists_in_source("\n".join(page.scripts), wanted), wanted)

    def size(readings: list[Reading]) -> int:
        with suppress(InputError):
            return sum(len(word) == wanted.length for word in readings[0].read().words)
        return len(text)  # its fault is then told

    if not scripted:
        return shown
    # A game's own page has its words in a script.
    both = sorted([_titled(shown, say.EVERY_WORD()), _titled(scripted, say.IN_SCRIPT())], key=size)
    return distinct(both[1] + both[0])


def _sections(text: str, wanted: Wanted) -> list[Named]:
    """Lists under headings such as "Answers:" and "Guesses:", or else the whole text as one."""
    found = _SECTION.finditer(text) if any(mark in text for mark in "#[:") else ()
    heads = [(name, at) for at in found if use_named(name := at[1] or at[2] or at[3])]
    if len({use_named(name) for name, _ in heads}) < 2:
        return [Named("", _readings_of_lines(text, wanted))]
    ends = [at.start() for _, at in heads[1:]] + [len(text)]
    parts = [text[at.end() : end] for (_, at), end in zip(heads, ends, strict=True)]
    # What stands above the first heading is in no list, and is skipped as a comment is.
    parts[0] += re.sub(r"(?m)^(?=.*\S)", "# ", "\n" + text[: heads[0][1].start()])
    return [
        Named(name.strip(), _readings_of_lines(part, wanted))
        for (name, _), part in zip(heads, parts, strict=True)
    ]


def _readings_of_lines(text: str, wanted: Wanted) -> list[Reading]:
    if readings := readings_of_hunspell(text):
        return readings
    table = table_in(text)
    plain = Reading("", partial(from_plain_text, text))
    readings = readings_of_table(table, wanted) if table else [plain]
    if table and table.is_named:
        return readings

    def read() -> Entries:
        return from_history(text, wanted.length) or Entries([])

    found = [] if table else readings_of_prose(text)
    if sample := from_history(text[:SAMPLED_CHARACTERS], wanted.length):
        in_prose = len(found[0].read().words) if found and len(text) < SAMPLED_CHARACTERS else 0
        history = Reading(say.DATED_LINES(), read, is_dated=True)
        found.insert(0 if 2 * len(sample.words) > in_prose else 1, history)
        # A note such as "puzzle #2" makes no history of a table.
        if (
            table
            and table.delimiter in DELIMITERS
            and not max([sample.unclear_date, *(sample.dates or ())])
        ):
            return readings + found
    return found + _titled(readings, say.EVERY_WORD()) if found else readings


def _titled(readings: list[Reading], title: str) -> list[Reading]:
    return [reading._replace(title=reading.title or title) for reading in readings]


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
