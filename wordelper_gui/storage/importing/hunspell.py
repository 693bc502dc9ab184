"""A spelling dictionary: a count, and then words with their flags, as in apple/SM."""

import re

from wordelper_gui.storage.importing.entries import Entries, Way
from wordelper_gui.wording import files as say

SAMPLED_CHARACTERS = 20_000
_FLAGGED = re.compile(r"^[^\s/\d]++/[^\s/]++(?:[ \t].*)?$", re.MULTILINE)
_HEADWORD = re.compile(r"^[^\s/#\d][^\s/]*+", re.MULTILINE)


def ways_in_hunspell(text: str) -> list[Way]:
    start = text[:SAMPLED_CHARACTERS].strip()
    flagged, has_count = len(_FLAGGED.findall(start)), re.match(r"\d+\s*\n", start)
    if flagged < (1 if has_count else max(2, 0.3 * start.count("\n"))):
        return []
    words = _HEADWORD.findall(text)
    return [
        Way(say.HEADWORDS(), lambda: Entries(words)),
        Way(say.HEADWORDS_LESS_NAMES(), lambda: Entries(list(filter(str.islower, words)))),
    ]
