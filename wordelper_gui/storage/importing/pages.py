"""A web page: its text, and the list among its sentences."""

import re
from collections import Counter
from contextlib import suppress
from html.parser import HTMLParser

from wordelper_gui.storage.importing.entries import Entries, Reading, check_size
from wordelper_gui.storage.importing.histories import WORD
from wordelper_gui.wording import files as say

LONGEST_PAGE = 2_000_000
LEAST_WORDS, LEAST_PART = 8, 0.01
LEAST_SHARE = 0.8  # of a list's words that have its usual length
MARKUP = re.compile(r"(?i)</\w+>|<(?:br|li|tr)\b[ /]*>|\w&(?:[a-z]{3,8}|#\w+);")
_INLINE = {"a", "b", "code", "em", "font", "i", "mark", "small", "span", "strong", "u"}


class Page(HTMLParser):
    """HTML or XML as it would read. A table's row is one line, with tabs."""

    def __init__(self, markup: str) -> None:
        super().__init__()
        check_size(markup.count("<") // 2)
        self.shown, self.scripts = [""], [""]
        self._unseen, self._is_in_a_row = "", False
        with suppress(AssertionError):  # its way to refuse a declaration; the rest then stays raw
            self.feed(markup + "\n")
        self.shown.append(self.rawdata)

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._unseen = tag if tag in ("script", "style", "title") else ""
        if tag in ("td", "th"):
            self.shown.append("\t" if self._is_in_a_row else "\n")
            self._is_in_a_row = True
        else:
            self._part_at(tag)

    def handle_endtag(self, tag: str) -> None:
        self._unseen = ""
        self._part_at(tag)

    def _part_at(self, tag: str) -> None:
        self._is_in_a_row &= tag not in ("tr", "table")
        if tag not in _INLINE:
            self.shown.append(" " if self._is_in_a_row else "\n")

    def handle_data(self, data: str) -> None:
        if self._unseen:
            self.scripts += [data] if self._unseen == "script" else []
            return
        # Tags part words, but not single letters, such as tiles.
        gap = " " if len(data) > 1 and len(self.shown[-1].strip()) > 1 else ""
        self.shown.append(gap + (re.sub(r"\s+", " ", data) if self._is_in_a_row else data))

    def unknown_decl(self, data: str) -> None:
        self.handle_data(data.removeprefix("CDATA["))


def readings_of_prose(text: str) -> list[Reading]:
    """The words that stand out from its sentences, if it has both."""
    if len(text) > LONGEST_PAGE or " " not in text:
        return []
    lines = [(line.strip(), WORD.findall(line)) for line in text.split("\n") if line.strip()]
    if sum(_is_prose(line, words) for line, words in lines) < 2:
        return []
    # Capitals are the surer sign: a menu's entries stand alone too.
    found = (
        (say.IN_CAPITALS(), 2, [list(filter(str.isupper, words)) for _, words in lines]),
        (say.OUTSIDE_SENTENCES(), 1, [w if len(set(map(len, w))) == 1 else [] for _, w in lines]),
    )
    least = max(LEAST_WORDS, LEAST_PART * sum(len(words) for _, words in lines))
    lists = []
    for title, sureness, by_line in found:
        if (lengths := Counter(len(w) for words in by_line for w in words)).total() >= least:
            # Where nearly all have one length, the others are the page's own.
            [(usual, count)] = lengths.most_common(1)
            if count >= LEAST_SHARE * lengths.total():
                by_line = [[w for w in words if len(w) == usual] for words in by_line]
            skipped = [line for (line, _), words in zip(lines, by_line, strict=True) if not words]
            entries = Entries([word for words in by_line for word in words], skipped=skipped)
            lists.append((sureness * len(entries.words), _reading(title, entries)))
    return [reading for _, reading in sorted(lists, key=lambda each: -each[0])]


def _reading(title: str, entries: Entries) -> Reading:
    return Reading(title, lambda: entries, is_dated=True)


def _is_prose(line: str, words: list[str]) -> bool:
    is_spaced = len(re.findall(r"[^\W\d_] [^\W\d_]", line)) >= 3
    return is_spaced and len(set(map(len, words))) > 1 and line not in (line.lower(), line.upper())
