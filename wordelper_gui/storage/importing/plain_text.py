"""Words on lines or between separators, perhaps under a title; or a spelling dictionary."""

import re

from wordelper_gui.storage.importing.entries import MOST_ENTRIES, Entries, Reading, check_size
from wordelper_gui.storage.importing.headings import (
    MOST_TITLE_LINES,
    QUOTES,
    WORD_HEADING,
    is_word,
)
from wordelper_gui.wording import files as say

SAMPLED_CHARACTERS = 20_000
_SEPARATORS = ',;|"“”«»'
_COMMENT = re.compile(r'^[ \t]*+("?(?:#|//|sep=|```).*)|[ \t](?:#|//).*', re.MULTILINE)
_SPACED = re.compile(r"\w[:.]? +\w")
_FLAGGED = re.compile(r"^[^\s/\d]++/[^\s/]++(?:[ \t].*)?$", re.MULTILINE)


def from_plain_text(text: str) -> Entries:
    skipped = []
    if any(mark in text for mark in ("#", "//", "sep=", "```")):
        skipped, text = list(filter(None, _COMMENT.findall(text))), _COMMENT.sub("", text)
    lines = [line for line in text.lstrip()[:SAMPLED_CHARACTERS].split("\n") if _tokens(line)]
    body = lines[max(1, min(MOST_TITLE_LINES, len(lines) // 2)) : -1] or lines[1:][-1:]
    unspaced = [line for line in body if not _SPACED.search(line)]
    is_spaced = 2 * len(unspaced) < len(body) or not body
    lengths = {len(word) for line in (body if is_spaced else unspaced) for word in _tokens(line)}

    def is_prose(line: str) -> bool:
        """Judged by the lines in the middle."""
        is_odd = any(len(word) not in lengths or not is_word(word) for word in _tokens(line))
        if is_spaced:
            return is_odd and len(lengths) == 1 and bool(_SPACED.search(line))
        is_odd |= len(set(map(len, _tokens(line)))) > 1
        return bool(_SPACED.search(line)) and (is_odd or line not in (line.lower(), line.upper()))

    top = lines[: min(MOST_TITLE_LINES, len(lines) - 1)]
    is_title = [is_prose(line) or line.rstrip().endswith(":") for line in top]
    titles = [*is_title, False].index(False)
    words = [token.lower() for line in lines[titles:] for token in _tokens(line)]
    if words and WORD_HEADING.fullmatch(words[0]) and len(_tokens(lines[titles])) == 1:
        titles += words != sorted(words) or len(words) == 1
    for line in lines[:titles]:
        text = text[text.index(line) + len(line) :]

    def unless_prose(found: re.Match[str]) -> str:
        skipped.extend([found[0]] if (prose := is_prose(found[0])) else [])
        return "" if prose else found[0]

    if " " in text and not is_spaced:
        text = re.sub(r"(?m)^[^ \n]*+ .*", unless_prose, text)
    return Entries(_tokens(text), None, lines[:titles], skipped=skipped)


def readings_of_hunspell(text: str) -> list[Reading]:
    """None, unless it has a count and then words with their flags, as in apple/SM."""
    start = text[:SAMPLED_CHARACTERS].strip()
    flagged, has_count = len(_FLAGGED.findall(start)), re.match(r"\d+\s*\n", start)
    if flagged < (1 if has_count else max(2, 0.3 * start.count("\n"))):
        return []
    words = re.findall(r"(?m)^[ \t]*+(\S[^\s/]*+)", text)[bool(has_count) :]
    names = [word for word in words if not word.islower()]
    less_names = Entries(list(filter(str.islower, words)), skipped=names)
    return [
        Reading(say.HEADWORDS(), lambda: Entries(words)),
        Reading(say.HEADWORDS_LESS_NAMES(), lambda: less_names),
    ]


def _tokens(text: str) -> list[str]:
    for separator in _SEPARATORS:
        text = text.replace(separator, " ")
    tokens = text.split(None, MOST_ENTRIES + 1)
    check_size(len(tokens))
    if any(mark in text for mark in "'‘’`[]"):
        return [word for token in tokens if (word := token.strip(QUOTES + "[]"))]
    return tokens
