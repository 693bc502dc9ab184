"""Work out a user's language from its words: its script, letters, folds and a keyboard."""

import re
import unicodedata
from collections import Counter
from collections.abc import Container
from typing import NamedTuple

from wordelper_gui.engine.errors import InputError
from wordelper_gui.engine.words.alphabet import APOSTROPHE, LENGTHS, Alphabet, script_of
from wordelper_gui.storage.shipped.language import Language
from wordelper_gui.wording import files as say
from wordelper_gui.wording.sentence import printable

MOST_SAMPLED = 100_000
# These put a syllable in a character, or build one from a letter and marks.
_UNSUPPORTED = {
    *("HANGUL", "CJK", "DEVANAGARI", "BENGALI", "GURMUKHI", "GUJARATI", "ORIYA", "TAMIL"),
    *("TELUGU", "KANNADA", "MALAYALAM", "SINHALA", "THAI", "LAO", "TIBETAN", "MYANMAR", "KHMER"),
}
# Marks that word games in these scripts always leave out.
_ACCENTS = dict(zip("άέήίϊΐόύϋΰώё", "αεηιιιουυυωе", strict=True))
_LIGATURES = {"œ": "oe", "æ": "ae", "ß": "ss", "ĳ": "ij", "ø": "o", "ł": "l", "đ": "d"}
_CURLY_APOSTROPHES = dict.fromkeys("’ʼ", APOSTROPHE)
_TURKISH_CAPITALS = {"i": "İ", "ı": "I"}


class Lettering(NamedTuple):
    """What the user says of a new language."""

    folds_accents: bool = False
    keyboard_of: Language | None = None  # its letters are never folded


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


def reading_alphabet(sample: str, lettering: Lettering) -> Alphabet:
    """How to read the file's words, whose letters are not yet known."""
    lender = lettering.keyboard_of
    capitals = lender.capitals if lender else {}
    if not set("İı").isdisjoint(sample):
        capitals = _TURKISH_CAPITALS
    # In Latin letters it marks an elision, as in l'eau. In Cyrillic it is part of a word.
    if re.search("[а-яіїє]['’ʼ][яюєї]", sample.lower()):
        return Alphabet(APOSTROPHE, _CURLY_APOSTROPHES, own_capitals=capitals)
    return Alphabet("", own_capitals=capitals)


def derived(
    words: list[str], reading: Alphabet, name: str, lettering: Lettering, taken: Container[str]
) -> Language:
    name = printable(name).strip()[:30] or say.UNNAMED_LANGUAGE()
    stem = code = "-".join(re.findall(r"\w+", name.lower())) or "language"
    number = 1
    while code in taken:
        number += 1
        code = f"{stem}-{number}"
    letters, lender = {letter for word in words for letter in word}, lettering.keyboard_of
    plain = {letter: _plain(letter, lettering) for letter in sorted(letters)}
    accents = {letter: tiles for letter, tiles in plain.items() if tiles != letter}
    # Sorting by the unmarked letter puts é beside e.
    keys = "".join(sorted(set("".join(plain.values())), key=_decomposed))
    shares, folding = letter_shares(words), str.maketrans(accents)
    lengths = Counter(len(word.translate(folding)) for word in words)
    return Language(
        code,
        name if number == 1 else f"{name} {number}",
        keys,
        lender.keyboard if lender else _alphabetical(keys),
        {letter: round(1000 * count / shares.total(), 2) for letter, count in shares.items()},
        reading.folds,
        accents,
        [length for length, _ in lengths.most_common() if length in LENGTHS],
        reading.own_capitals,
    )


def _plain(letter: str, lettering: Lettering) -> str:
    lender = lettering.keyboard_of
    if not lettering.folds_accents or letter in "йї" or (lender and letter in lender.letters):
        return _ACCENTS.get(letter, letter)
    lent = {**lender.folds, **lender.accents} if lender else {}
    return lent.get(letter) or _LIGATURES.get(letter) or _decomposed(letter)[0]


def _decomposed(letter: str) -> str:
    return unicodedata.normalize("NFD", letter)


def _alphabetical(keys: str) -> list[str]:
    across = -(-len(keys) // max(3, -(-len(keys) // 12)))
    step = -1 if Alphabet(keys).is_right_to_left else 1
    return [keys[at : at + across][::step] for at in range(0, len(keys), across)]
