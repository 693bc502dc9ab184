"""Past answers as sites list them: each on a line with its date or its puzzle's number."""

import re
from collections import Counter

from wordelper_gui.storage.importing.entries import Entries

SAMPLED_CHARACTERS = 200_000
LONGEST_LINE = 300
_MONTH = (
    r"jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?"
    r"|oct(ober)?|nov(ember)?|dec(ember)?"
)
_DAY = r"\b[0-3]?\d(?:st|nd|rd|th)?\b"
DATE = re.compile(r"\b(?:20\d\d[-/.]\d\d?[-/.]\d\d?(?!\d)|\d\d?([-/.])\d\d?\1(?:20)?\d\d\b)")
_MARK = re.compile(
    rf"{DATE.pattern}|(?:#|№ ?|\bno\. ?|\b(?:wordle|day|puzzle|game) )\d"
    r"|^\s*(?:today|yesterday)\b[^:]{0,20}:"
    rf"|\b(?:{_MONTH})\.? {_DAY}|{_DAY} (?:{_MONTH})\b|{_DAY}\.? [\w ]{{3,16}} 20[23]\d\b",
    re.IGNORECASE,
)
_LABEL = re.compile(
    rf"{_MONTH}|(mon|tues|wednes|thurs|fri|satur|sun)day|today|yesterday", re.IGNORECASE
)
_DATE_ALONE = re.compile(
    rf"^((?:\d++[-/.]\d++[-/.]\d++|(?:{_MONTH})\.? {_DAY}(?:,? 20\d\d)?)"
    r"(?:\s++#?\d++)?)\s*\n(?=[^\W\d_]++$)",
    re.IGNORECASE | re.MULTILINE,
)
WORD = re.compile(r"(?<![\w'’/@])[^\W\d_]{3,}+(?![\w'’/@])")


def from_history(text: str) -> Entries | None:
    # A table may be copied with each cell on a line of its own.
    text = (
        _DATE_ALONE.sub(lambda found: found[0].replace("\n", " "), text)
        if len(text) < 10 * SAMPLED_CHARACTERS
        else text
    )
    lines = [line for line in text[:SAMPLED_CHARACTERS].split("\n") if line.strip()]
    marked = sum(map(_is_entry, lines))
    alone = sum(line.strip().isalpha() for line in lines)
    if marked < 2 or 2 * marked < alone or (marked < 20 and 3 * marked < len(lines)):
        return None
    entries = [WORD.findall(line) for line in text.split("\n") if _is_entry(line)]
    # What comes again and again is a label: the game's name, a month, "answer".
    lines_with = Counter(word for words in entries for word in set(words))
    often = max(2, 0.02 * len(entries))

    def unlikeliness(word: str) -> tuple[bool, ...]:
        return lines_with[word] >= often, not word.isupper(), bool(_LABEL.fullmatch(word))

    usual = Counter(len(min(words, key=unlikeliness)) for words in entries).most_common(1)[0][0]
    words = [min(each, key=lambda w: (*unlikeliness(w), len(w) != usual)) for each in entries]
    if 2 * sum(map(str.isupper, words)) > len(words):
        words = list(filter(str.isupper, words))  # the others are the page's own sentences
    return Entries(words)


def _is_entry(line: str) -> bool:
    return len(line) <= LONGEST_LINE and bool(_MARK.search(line) and WORD.search(line))
