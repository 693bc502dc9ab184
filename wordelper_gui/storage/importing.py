"""Take a user's file into their collection."""

import re
import unicodedata
from collections import Counter
from dataclasses import replace
from pathlib import Path

from wordelper_gui.engine.errors import InputError
from wordelper_gui.engine.words.alphabet import LENGTHS, MOST_LETTERS, Alphabet
from wordelper_gui.storage.collection import Kind, OwnList, change_shelf
from wordelper_gui.storage.files import named
from wordelper_gui.storage.json_file import Warn
from wordelper_gui.storage.language import Language
from wordelper_gui.storage.languages import languages
from wordelper_gui.storage.user_words import account, folded
from wordelper_gui.storage.word_files import Entries, read_entries
from wordelper_gui.wording.sentence import printable

MOST_SAMPLED = 100_000
# Marks that word games in these scripts leave out. Other marked letters are letters of their own.
_ACCENTS = dict(zip("άέήίϊΐόύϋΰώё", "αεηιιιουυυωе", strict=True))


def import_list(path: Path, kind: Kind, code: str, name: str, warn: Warn) -> tuple[str, str]:
    """Gives the code of the list's language, and a report. A refusal changes nothing."""
    entries = read_entries(path)
    # Accents stay in the copy, so that each game can fold them its own way.
    folds = {} if kind == "language" else languages()[code].folds
    taken = _usable(entries, Alphabet("", folds), one_script=kind == "language")
    if not taken:
        raise InputError(f"{named(path)} has no words of 3 to 12 letters. Check the file.")
    words = list(taken)
    if len(letters := {letter for word in words for letter in word}) > MOST_LETTERS - 50:
        raise InputError(f"{named(path)} uses {len(letters)} letters. Use a list in one alphabet.")
    if kind != "language":
        _check_the_alphabet(path, words, languages()[code])
    language = _derived(words, letters, name or path.stem) if kind == "language" else None
    counts = None if entries.counts is None else list(taken.values())
    own, code = (
        OwnList.copied(printable(path.name), words, counts),
        language.code if language else code,
    )
    change_shelf(
        code,
        lambda shelf: replace(shelf.with_list(kind, own), language=language or shelf.language),
        warn,
    )
    return code, account(path, entries, len(words))


def _check_the_alphabet(path: Path, words: list[str], language: Language) -> None:
    letters, sampled = set(language.alphabet(keep_accents=True).letters), words[:MOST_SAMPLED]
    if 2 * sum(map(letters.issuperset, sampled)) < len(sampled):
        raise InputError(
            f"Most words in {named(path)} have letters that {language.name} lacks. Choose their "
            "language first, or import the file as a new language."
        )


def _usable(entries: Entries, alphabet: Alphabet, *, one_script: bool) -> dict[str, float]:
    words = folded(entries, alphabet)
    strays: set[str] = set()
    if one_script:
        shares = _letter_shares(words)
        scripts = Counter[str]()
        for letter, share in shares.items():
            scripts[_script(letter)] += share
        main = max(scripts, key=scripts.__getitem__, default="")
        used = {letter for word in words for letter in word}
        strays = {letter for letter in used if _script(letter) not in (main, "MODIFIER")}
    taken: dict[str, float] = {}
    for word, count in zip(words, entries.counts or [1.0] * len(words), strict=True):
        if len(word) in LENGTHS and word.isalpha() and strays.isdisjoint(word):
            taken[word] = max(count, taken.get(word, 0))
    return taken


def _script(letter: str) -> str:
    return unicodedata.name(letter, "?").split()[0]


def _letter_shares(words: list[str]) -> Counter[str]:
    return Counter(filter(str.isalpha, "".join(words[:: 1 + len(words) // MOST_SAMPLED])))


def _derived(words: list[str], letters: set[str], name: str) -> Language:
    name = printable(name).strip()[:30] or "Language"
    stem = code = "-".join(re.findall(r"\w+", name.lower())) or "language"
    number = 1
    while code in languages():
        number += 1
        code = f"{stem}-{number}"
    accents = {marked: plain for marked, plain in _ACCENTS.items() if marked in letters}
    # Sorting by the unmarked letter puts é beside e.
    keys = "".join(
        sorted({accents.get(a, a) for a in letters}, key=lambda a: unicodedata.normalize("NFD", a))
    )
    across = -(-len(keys) // max(3, -(-len(keys) // 12)))
    shares = _letter_shares(words)
    return Language(
        code,
        name if number == 1 else f"{name} {number}",
        keys,
        [keys[at : at + across] for at in range(0, len(keys), across)],
        {letter: round(1000 * count / shares.total(), 2) for letter, count in shares.items()},
        accents=accents,
        lengths=[length for length, _ in Counter(map(len, words)).most_common()],
    )
