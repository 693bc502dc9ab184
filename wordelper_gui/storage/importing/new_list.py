"""Take a user's file as one of their lists, or as a new language."""

import re
import unicodedata
from collections import Counter
from collections.abc import Container
from itertools import chain
from pathlib import PurePath
from typing import NamedTuple

from wordelper_gui.engine.errors import InputError
from wordelper_gui.engine.words.alphabet import LENGTHS, MOST_LETTERS, Alphabet
from wordelper_gui.engine.work import Work
from wordelper_gui.platform.interface import Folder
from wordelper_gui.storage.importing.entries import Entries
from wordelper_gui.storage.importing.given_file import GivenFile
from wordelper_gui.storage.importing.user_words import account, folded
from wordelper_gui.storage.importing.word_files import read_entries
from wordelper_gui.storage.shipped.language import Language
from wordelper_gui.storage.user.export_file import looks_exported
from wordelper_gui.storage.user.list_copies import OwnList, copy_list
from wordelper_gui.storage.user.words_file import ListKind
from wordelper_gui.wording import files as say
from wordelper_gui.wording import transfer as say_transfer
from wordelper_gui.wording.sentence import printable

MOST_SAMPLED = 100_000
SPARE_LETTERS = 50  # room for the language's own letters, and those of other lists
# Marks that word games in these scripts leave out. Other marked letters are letters of their own.
_ACCENTS = dict(zip("άέήίϊΐόύϋΰώё", "αεηιιιουυυωе", strict=True))


class NewList(NamedTuple):
    code: str  # of its language
    kind: ListKind
    own: OwnList
    language: Language | None  # if it is a new one
    report: str


def import_list(
    file: GivenFile,
    kind: ListKind,
    current: Language,
    name: str,
    taken_codes: Container[str],
    folder: Folder,
) -> Work[NewList]:
    """Makes our copy of the list. A refusal changes nothing."""
    if looks_exported(file.text):
        raise InputError(say_transfer.IS_AN_EXPORT(path=file.path))
    entries, is_language = read_entries(file), kind == ListKind.LANGUAGE
    # Accents stay in the copy, so that each game can fold them its own way.
    alphabet = Alphabet("", {} if is_language else current.folds)
    taken = _usable(entries, alphabet, one_script=is_language)
    if not taken:
        raise InputError(say.NO_WORDS(path=file.path, least=LENGTHS[0], most=LENGTHS[-1]))
    words = list(taken)
    if len(letters := {letter for word in words for letter in word}) > MOST_LETTERS - SPARE_LETTERS:
        raise InputError(say.TOO_MANY_LETTERS(path=file.path, count=len(letters)))
    language = None
    if is_language:
        language = _derived(words, letters, name or PurePath(file.name).stem, taken_codes)
    elif not _is_mostly_in(current, words):
        raise InputError(say.OTHER_ALPHABET(path=file.path, language=current.name))
    counts = None if entries.counts is None else list(taken.values())
    own = yield from copy_list(folder, file.name, Entries(words, counts))
    return NewList(
        (language or current).code, kind, own, language, account(file, entries, len(words))
    )


def _is_mostly_in(language: Language, words: list[str]) -> bool:
    letters, sampled = set(language.alphabet(keep_accents=True).letters), words[:MOST_SAMPLED]
    return 2 * sum(map(letters.issuperset, sampled)) >= len(sampled)


def _usable(entries: Entries, alphabet: Alphabet, *, one_script: bool) -> dict[str, float]:
    words = list(chain.from_iterable(folded(entries, alphabet)))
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
        if len(word) in LENGTHS and alphabet.could_spell(word) and strays.isdisjoint(word):
            taken[word] = max(count, taken.get(word, 0))
    return taken


def _script(letter: str) -> str:
    return unicodedata.name(letter, "?").split()[0]


def _letter_shares(words: list[str]) -> Counter[str]:
    return Counter(filter(str.isalpha, "".join(words[:: 1 + len(words) // MOST_SAMPLED])))


def _derived(
    words: list[str], letters: set[str], name: str, taken_codes: Container[str]
) -> Language:
    name = printable(name).strip()[:30] or say.UNNAMED_LANGUAGE()
    stem = code = "-".join(re.findall(r"\w+", name.lower())) or "language"
    number = 1
    while code in taken_codes:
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
