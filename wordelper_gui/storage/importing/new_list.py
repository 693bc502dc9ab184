"""Take a user's file as one of their lists, or as a new language."""

from collections.abc import Container
from dataclasses import replace
from itertools import chain, repeat
from pathlib import PurePath
from typing import NamedTuple

from wordelper_gui.engine.errors import InputError
from wordelper_gui.engine.words.alphabet import (
    APOSTROPHE,
    LENGTHS,
    MOST_LETTERS,
    Alphabet,
    script_of,
)
from wordelper_gui.storage.importing.entries import Entries, Reading
from wordelper_gui.storage.importing.given_file import GivenFile
from wordelper_gui.storage.importing.new_language import (
    MOST_SAMPLED,
    Lettering,
    derived,
    main_script,
    reading_alphabet,
    refuse_unsupported_script,
)
from wordelper_gui.storage.importing.user_words import account, folded, on_dates
from wordelper_gui.storage.importing.word_files import read_entries
from wordelper_gui.storage.shipped.language import Language
from wordelper_gui.storage.user.words_file import ListKind
from wordelper_gui.wording import files as say
from wordelper_gui.wording.sentence import joined

SPARE_LETTERS = 50  # room for the language's own letters, and those of other lists


class Purpose(NamedTuple):
    """What a file is imported as. The last three matter only for a new language."""

    kind: ListKind
    current: Language
    name: str = ""
    lettering: Lettering = Lettering()
    taken_codes: Container[str] = ()


class Draft(NamedTuple):
    """What was understood. Nothing is stored yet."""

    file_name: str
    entries: Entries
    code: str  # of its language
    kind: ListKind
    language: Language | None  # if it is a new one
    lengths: set[int]  # of its words, as tiles
    report: str


def draft_list(file: GivenFile, reading: Reading, purpose: Purpose) -> Draft:
    kind, current, name, lettering, taken_codes = purpose
    entries, is_language = read_entries(file, reading), kind == ListKind.LANGUAGE
    # Accents stay in the copy, so that each game can fold them its own way.
    alphabet = current.alphabet(keep_accents=True)
    if is_language:
        alphabet = reading_alphabet(file.text[: 10 * MOST_SAMPLED], lettering)
    if is_language or main_script([current.letters]) != main_script(entries.words):
        refuse_unsupported_script(entries.words, file.path)
    is_past = kind == ListKind.PAST
    entries = replace(entries, counts=None) if is_past else replace(entries, dates=None)
    taken = _usable(entries, alphabet, one_script=is_language)
    words, language = [word for word, _ in taken], None
    if len(letters := {letter for word in words for letter in word}) > MOST_LETTERS - SPARE_LETTERS:
        raise InputError(say.TOO_MANY_LETTERS(path=file.path, count=len(letters)))
    if is_language and words:
        name = name or PurePath(file.name).stem
        language = derived(words, alphabet, name, lettering, taken_codes)
    if not words or (language and not language.lengths):
        raise InputError(say.NO_WORDS(path=file.path, least=LENGTHS[0], most=LENGTHS[-1]))
    if not (is_language or _is_mostly_in(words, alphabet)):
        raise InputError(say.OTHER_ALPHABET(path=file.path, language=current.name))
    counts = None if entries.counts is None else list(taken.values())
    code, report = (language or current).code, account(file, entries, len(words), alphabet, LENGTHS)
    report = joined(report, on_dates(entries) if is_past else "")
    entries = Entries(words, counts, dates=[day for _, day in taken] if is_past else None)
    tiles = chain.from_iterable(folded(entries, current.alphabet(keep_accents=False)))
    return Draft(
        file.name, entries, code, kind, language, set(map(len, chain(tiles, words))), report
    )


def _is_mostly_in(words: list[str], alphabet: Alphabet) -> bool:
    sampled = words[:MOST_SAMPLED]
    return 2 * sum(map(set(alphabet.letters).issuperset, sampled)) >= len(sampled)


def _usable(
    entries: Entries, alphabet: Alphabet, *, one_script: bool
) -> dict[tuple[str, str], float]:
    """Each word with its day, and its highest count."""
    words = list(chain.from_iterable(folded(entries, alphabet)))
    strays: set[str] = set()
    if one_script:
        scripts = (main_script(words), "MODIFIER")
        used = {letter for word in words for letter in word} - {APOSTROPHE}
        strays = {letter for letter in used if script_of(letter) not in scripts}
    taken: dict[tuple[str, str], float] = {}
    days, counts = entries.dates or repeat(""), entries.counts or repeat(1.0)
    for word, day, count in zip(words, days, counts, strict=False):
        if len(word) in LENGTHS and alphabet.could_spell(word) and strays.isdisjoint(word):
            taken[word, day] = max(count, taken.get((word, day), 0))
    return taken
