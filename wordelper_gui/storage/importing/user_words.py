"""From a file's entries to the words of one length, with an account of what was skipped."""

from collections import Counter
from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from itertools import chain, compress, islice, repeat

import numpy as np

from wordelper_gui.engine.errors import InputError
from wordelper_gui.engine.words.alphabet import LENGTHS, Alphabet, with_final_form
from wordelper_gui.engine.words.lexicon import Standing
from wordelper_gui.engine.words.spellings import Spellings
from wordelper_gui.storage.importing.entries import Entries, Use, Wanted
from wordelper_gui.storage.importing.given_file import GivenFile
from wordelper_gui.storage.importing.new_language import refuse_unsupported_script
from wordelper_gui.storage.word_set import WordSet
from wordelper_gui.wording import files as say
from wordelper_gui.wording.sentence import joined, joined_by_commas, quoted

MOST_TOLD = 4  # examples, or other readings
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
    file, entries, choice = _read(file, length, alphabet, use)
    words = words_of_length(entries, length, alphabet)
    return words, joined(account(file, entries, len(words), alphabet, [length]), choice)


def read_dated_words(
    file: GivenFile, length: int, alphabet: Alphabet
) -> tuple[list[tuple[str, str]], str]:
    """Past answers of this length, each with its day or "", and the same sentence."""
    file, entries, choice = _read(file, length, alphabet, Use.PAST)
    tiles = chain.from_iterable(folded(entries, alphabet))
    pairs = dict.fromkeys(zip(tiles, entries.dates or repeat(""), strict=False))
    taken = [
        (word, day) for word, day in pairs if len(word) == length and alphabet.could_spell(word)
    ]
    report = account(file, replace(entries, counts=None), len(taken), alphabet, [length])
    return taken, joined(report, on_dates(entries), choice)


def _read(
    file: GivenFile, length: int, alphabet: Alphabet, use: Use
) -> tuple[GivenFile, Entries, str]:
    """The file as it was decoded, entries with a word of this length, and its other readings."""
    # Late, as the parsers are slow to load and most runs name no file.
    from wordelper_gui.storage.importing.word_files import read_entries, readings_of

    file = file.in_code_pages(alphabet.code_pages)
    readings = readings_of(file, Wanted(use, length))
    if file.reading not in range(1, len(readings) + 1):
        raise InputError(say.NO_SUCH_READING(path=file.path, count=len(readings)))
    chosen = readings[file.reading - 1]
    entries, lengths = read_entries(file, chosen), Counter[int]()
    for chunk in folded(entries, alphabet):
        lengths.update(len(word) for word in chunk if alphabet.could_spell(word))
        if lengths[length]:
            break
    else:
        refuse_unsupported_script(entries.words, file.path)
        if usual := next((n for n, _ in lengths.most_common() if n in LENGTHS), None):
            raise InputError(say.OTHER_LENGTH(path=file.path, length=length, usual=usual))
        raise InputError(say.NO_WORDS_OF_LENGTH(path=file.path, length=length))
    others = [f"#{n} {each.title}" for n, each in enumerate(readings, 1) if n != file.reading]
    choice = say.READING_TAKEN(way=chosen.title, others="; ".join(others[:MOST_TOLD]))
    return file, entries, choice if others else ""


def account(
    file: GivenFile, entries: Entries, taken: int, alphabet: Alphabet, lengths: Container[int]
) -> str:
    took = say.TOOK if entries.counts is None else say.TOOK_COUNTED
    unused = len(entries.words) - taken
    words = islice(_unused(entries, alphabet, lengths), min(unused, MOST_TOLD))
    examples = list(dict.fromkeys([*entries.skipped[: 2 if unused else MOST_TOLD], *words]))
    return joined(
        took(name=file.name, count=taken, skipped=unused + len(entries.skipped)),
        say.SKIPPED(examples=_listed(examples[:MOST_TOLD])) if examples else "",
        say.READ_AS(encoding=file.code_page) if file.code_page else "",
        say.HEADINGS(lines=_listed(entries.headings)) if entries.headings else "",
    )


def on_dates(entries: Entries) -> str:
    return say.UNCLEAR_DATES(date=quoted(entries.unclear_date)) if entries.unclear_date else ""


def _listed(texts: Sequence[str]) -> str:
    return joined_by_commas(map(quoted, texts))


def _unused(entries: Entries, alphabet: Alphabet, lengths: Container[int]) -> Iterator[str]:
    """As they were written. The most telling come first: non-words, other lengths, repeats."""
    for start, tiles in zip(
        range(0, len(entries.words), _CHUNK), folded(entries, alphabet), strict=True
    ):
        pairs, times = (
            list(zip(tiles, entries.words[start : start + _CHUNK], strict=True)),
            Counter(tiles),
        )
        yield from (written for word, written in pairs if not alphabet.could_spell(word))
        yield from (alphabet.masked(w) for w in times if w.isalpha() and len(w) not in lengths)
        yield from (alphabet.masked(w) for w in times if times[w] > 1 and len(w) in lengths)
