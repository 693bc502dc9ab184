"""Words on lines or between separators, perhaps under a title."""

import re

from wordelper_gui.storage.importing.entries import MOST_ENTRIES, Entries, check_size
from wordelper_gui.storage.importing.headings import (
    COUNT_HEADING,
    MOST_TITLE_LINES,
    QUOTES,
    WORD_HEADING,
    is_spelt_as_a_word,
)

SAMPLED_CHARACTERS = 50_000  # to tell titles from words
_SEPARATORS = ',;|"“”«»'


def from_plain_text(text: str) -> Entries:
    *top, rest = text.lstrip()[:SAMPLED_CHARACTERS].rstrip().split("\n", MOST_TITLE_LINES)
    lines = [line for line in top + rest[:5000].split("\n")[:200] if _tokens(line)]
    titles = _title_lines(lines)
    for line in lines[:titles]:
        text = text[text.index(line) + len(line) :]
    return Entries(_tokens(text), None, lines[:titles])


def _tokens(text: str) -> list[str]:
    for separator in _SEPARATORS:
        text = text.replace(separator, " ")
    tokens = text.split(None, MOST_ENTRIES + 1)
    check_size(len(tokens))
    if any(mark in text for mark in "'‘’`[]"):
        return [word for token in tokens if (word := token.strip(QUOTES + "[]"))]
    return tokens


def _title_lines(lines: list[str]) -> int:
    """How many of the first lines are a title or heading, judged by the lines below them."""
    body = lines[max(1, min(MOST_TITLE_LINES, len(lines) // 2)) : -1] or lines[1:][-1:]
    lengths = {len(token) for line in body for token in _tokens(line)}
    spaced = any(_has_spaces(line) for line in body)

    def is_title(line: str) -> bool:
        odd = [
            token
            for token in _tokens(line)
            if len(token) not in lengths or not is_spelt_as_a_word(token)
        ]
        cased_apart = not spaced and line != line.lower() and line != line.upper()
        prose = _has_spaces(line) and (
            cased_apart or (bool(odd) and (not spaced or len(lengths) == 1))
        )
        return prose or line.rstrip().endswith(":")

    candidates = lines[: min(MOST_TITLE_LINES, len(lines) - 1)]
    titles = next((n for n, line in enumerate(candidates) if not is_title(line)), len(candidates))
    words = [token.lower() for line in lines[titles:] for token in _tokens(line)]
    if len(words) == 2 and WORD_HEADING.fullmatch(words[0]) and COUNT_HEADING.match(words[1]):
        return len(lines)
    heads = titles < len(lines) - 1 and len(_tokens(lines[titles])) == 1
    return titles + bool(heads and WORD_HEADING.fullmatch(words[0]) and words != sorted(words))


def _has_spaces(line: str) -> bool:
    return bool(re.search(r"\w[:.]? +\w", line))
