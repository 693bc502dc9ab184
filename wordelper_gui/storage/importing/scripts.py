"""Which script a list is in, and whether its words can be played one character to a tile."""

from collections import Counter

from wordelper_gui.engine.errors import InputError
from wordelper_gui.engine.words.alphabet import script_of
from wordelper_gui.wording import files as say

MOST_SAMPLED = 100_000
# These put a syllable in a character, or build one from a letter and marks.
_UNSUPPORTED = {
    *("HANGUL", "CJK", "DEVANAGARI", "BENGALI", "GURMUKHI", "GUJARATI", "ORIYA", "TAMIL"),
    *("TELUGU", "KANNADA", "MALAYALAM", "SINHALA", "THAI", "LAO", "TIBETAN", "MYANMAR", "KHMER"),
}


def letter_shares(words: list[str]) -> Counter[str]:
    return Counter(filter(str.isalpha, "".join(words[:: 1 + len(words) // MOST_SAMPLED])))


def main_script(words: list[str]) -> str:
    scripts = Counter[str]()
    for letter, share in letter_shares(words).items():
        scripts[script_of(letter)] += share
    return max(scripts, key=scripts.__getitem__, default="")


def refuse_unsupported_script(words: list[str], path: str) -> None:
    if (script := main_script(words)) in _UNSUPPORTED:
        name = script if script == "CJK" else script.title()
        raise InputError(say.UNSUPPORTED_SCRIPT(path=path, script=name))
