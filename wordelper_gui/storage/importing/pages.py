"""A list among the sentences of a copied page."""

import re
from collections import Counter

from wordelper_gui.storage.importing.entries import Entries, Way
from wordelper_gui.storage.importing.histories import SAMPLED_CHARACTERS, WORD
from wordelper_gui.wording import files as say

LEAST_WORDS, LEAST_PART = 8, 0.01
LEAST_SHARE = 0.8  # of a list's words that have its usual length


def ways_in_a_page(text: str) -> list[Way]:
    """The words that stand out from its sentences, if it has both."""
    if len(text) > 10 * SAMPLED_CHARACTERS or " " not in text:
        return []
    lines = [(line, WORD.findall(line)) for line in text.split("\n")]
    if sum(_is_prose(line, words) for line, words in lines) < 2:
        return []
    found = {
        say.IN_CAPITALS(): [word for _, words in lines for word in words if word.isupper()],
        say.OUTSIDE_SENTENCES(): [
            word for _, words in lines if len(set(map(len, words))) == 1 for word in words
        ],
    }
    lists = {t: _less_strays(words) for t, words in found.items() if len(words) >= LEAST_WORDS}
    every = sum(len(words) for _, words in lines)
    lists = {t: words for t, words in lists.items() if len(words) > LEAST_PART * every}
    # Capitals are the surer sign: a menu's entries stand alone too.
    order = sorted(lists, key=lambda t: -len(lists[t]) * (2 if t == say.IN_CAPITALS() else 1))
    return [_way(title, lists[title]) for title in order]


def _way(title: str, words: list[str]) -> Way:
    return Way(title, lambda: Entries(words), is_dated=True)


def _is_prose(line: str, words: list[str]) -> bool:
    is_spaced = len(re.findall(r"[^\W\d_] [^\W\d_]", line)) >= 3
    return is_spaced and len(set(map(len, words))) > 1 and line not in (line.lower(), line.upper())


def _less_strays(words: list[str]) -> list[str]:
    """Where nearly all have one length, the others are the page's own."""
    [(usual, count)] = Counter(map(len, words)).most_common(1)
    return [w for w in words if len(w) == usual] if count >= LEAST_SHARE * len(words) else words
