"""Comments in word files, told apart from a table's cells such as "puzzle #2"."""

import re
from typing import NamedTuple

from wordelper_gui.storage.importing.headings import WORD_COLUMN
from wordelper_gui.storage.importing.tables import LONGEST_ROW, cells_of

SAMPLED_LINES = 30
_COMMENT = re.compile(
    r'(?:^|[ \t])"?(?:#|//).*|^"?sep=.*|^```.*'
    r'|(?P<quoted_cell>(?<![^,;\t\n])(?:"[^"\n]*+")++(?=[,;\t]))',
    re.MULTILINE,
)
_MARK = re.compile(r"#|//")
_TRAILING_COMMENT = re.compile(r"[ \t](#|//).*")
_MARKED_LINE = re.compile(r"^.*?(?:#|//|sep=|```).*", re.MULTILINE)
_WHOLE_LINE_COMMENT = re.compile(r"\s*(#+ |//)")


class _Heading(NamedTuple):
    delimiter: str
    width: int
    word_at: int

    def uncommented(self, found: re.Match[str]) -> str:
        """A row with all its cells, and its word whole, can have a comment only at its end."""
        line = found[0]
        end = max(line.rfind(self.delimiter), line.rfind('"')) + 1
        bare = line[:end] + _TRAILING_COMMENT.sub("", line[end:])
        cells = cells_of(bare, self.delimiter)
        is_a_row = len(cells) == self.width and not _MARK.search(cells[self.word_at])
        return bare if is_a_row and not _WHOLE_LINE_COMMENT.match(line) else without_comments(line)


def without_comments(text: str) -> str:
    has_any = any(mark in text for mark in ("#", "//", "sep=", "```"))
    return _COMMENT.sub(r"\g<quoted_cell>", text) if has_any else text


def table_without_comments(text: str) -> str:
    """For a text that may be a table."""
    heading = _heading_of(text) if _MARK.search(text) else None
    return _MARKED_LINE.sub(heading.uncommented, text) if heading else without_comments(text)


def _heading_of(text: str) -> _Heading | None:
    for line in text[:LONGEST_ROW].split("\n")[:SAMPLED_LINES]:
        for delimiter in "" if _WHOLE_LINE_COMMENT.match(line) else "\t;,":
            names = cells_of(line.lower(), delimiter)
            words = [at for at, name in enumerate(names) if WORD_COLUMN.fullmatch(name)]
            if words and len(names) > 1:
                return _Heading(delimiter, len(names), words[0])
    return None
