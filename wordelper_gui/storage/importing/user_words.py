"""From a file's entries to the words of one length, with an account of what was skipped."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, compress, repeat

import numpy as np

from wordelper_gui.engine.errors import InputError
from wordelper_gui.engine.words.alphabet import LENGTHS, Alphabet, with_final_form
from wordelper_gui.engine.words.lexicon import Standing
from wordelper_gui.engine.words.spellings import Spellings
from wordelper_gui.storage.importing.entries import Entries, Use, Wanted, Way
from wordelper_gui.storage.importing.given_file import GivenFile
from wordelper_gui.storage.importing.scripts import refuse_unsupported_script
from wordelper_gui.storage.word_set import WordSet
from wordelper_gui.wording import files as say
from wordelper_gui.wording.sentence import joined, quoted

MOST_WAYS_TOLD = 4
_CHUNK = 50_000  # one long call into C would freeze the window


def folded(entries: Entries, alphabet: Alphabet) -> Iterator[list[str]]:
    """The words, a chunk at a time."""
    for start in range(0, len(entries.words), _CHUNK):
        chunk = (word.replace("\n", " ") for word in entries.words[start : start + _CHUNK])
        yield alphabet.fold("\n".join(chunk)).split("\n")


def words_of_length(entries: Entries, length: int, alphabet: Alphabet) -> WordSet:
    parts, masks = [np.zeros(0, f"U{length}")], [np.zeros(0, bool)]
    for chunk in folded(entries, alphabet):
        fine = [len(word) == length and alphabet.could_spell(word) for word in chunk]
        parts.append(np.array(list(compress(chunk, fine)), f"U{length}"))
        masks.append(np.array(fine))
    words, kept = np.concatenate(parts), np.concatenate(masks)
    del parts
    weights = (
        np.ones(len(words)) if entries.counts is None else np.asarray(entries.counts, float)[kept]
    )
    # A count of 0 makes a word the least likely, not impossible.
    weights[weights == 0] = weights[weights > 0].min(initial=1) / 2
    standing = np.full(len(words), Standing.COMMON, np.uint8)
    return WordSet.merged(words, weights, standing, entries.counts is not None)


def spellings_in(entries: Entries, words: WordSet, length: int, alphabet: Alphabet) -> Spellings:
    """`words` are the entries' words of this length."""
    tiles = chain.from_iterable(folded(entries, alphabet))
    found = [
        (word, with_final_form(written), count)  # our copy of a list has none
        for word, written, count in zip(
            tiles, entries.words, entries.counts or repeat(1.0), strict=False
        )
        if word != written and len(word) == length and alphabet.could_spell(word)
    ]
    return words.spellings(*map(np.array, zip(*found, strict=True))) if found else Spellings()


def read_words(
    file: GivenFile, length: int, alphabet: Alphabet, use: Use = Use.ANSWERS
) -> tuple[WordSet, str]:
    """A file's words of this length, and a sentence on what was taken and skipped."""
    # Late, as the parsers are slow to load and most runs name no file.
    from wordelper_gui.storage.importing.word_files import read_entries, ways_to_read

    ways = ways_to_read(file, Wanted(use, length))
    if file.way not in range(1, len(ways) + 1):
        raise InputError(say.NO_SUCH_WAY(path=file.path, count=len(ways)))
    entries = read_entries(file, ways[file.way - 1])
    words = words_of_length(entries, length, alphabet)
    if not len(words):
        refuse_unsupported_script(entries.words, file.path)
        every = chain.from_iterable(folded(entries, alphabet))
        lengths = Counter(len(word) for word in every if alphabet.could_spell(word))
        if usual := next((n for n, _ in lengths.most_common() if n in LENGTHS), None):
            raise InputError(say.OTHER_LENGTH(path=file.path, length=length, usual=usual))
        raise InputError(say.NO_WORDS_OF_LENGTH(path=file.path, length=length))
    return words, joined(account(file, entries, len(words)), _which_way(file, ways))


def _which_way(file: GivenFile, ways: list[Way]) -> str:
    if len(ways) == 1:
        return ""
    others = [f"#{n} {way.title}" for n, way in enumerate(ways, 1) if n != file.way]
    return say.WAY_TAKEN(way=ways[file.way - 1].title, others="; ".join(others[:MOST_WAYS_TOLD]))


def account(file: GivenFile, entries: Entries, taken: int) -> str:
    took, skipped = (
        say.TOOK if entries.counts is None else say.TOOK_COUNTED,
        len(entries.words) - taken,
    )
    return joined(
        took(name=file.name, count=taken, skipped=skipped),
        say.WHY_SKIPPED() if skipped else "",
        say.READ_AS(encoding=file.code_page) if file.code_page else "",
        say.HEADINGS(lines=", ".join(map(quoted, entries.headings))) if entries.headings else "",
    )


def read_dated_words(
    file: GivenFile, length: int, alphabet: Alphabet
) -> tuple[list[tuple[str, str]], str]:
    words, notice = read_words(file, length, alphabet, Use.PAST)
    return [(word, "") for word in words.words.tolist()], notice
