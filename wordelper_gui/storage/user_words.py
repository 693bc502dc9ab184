"""From a file's entries to the words of one length, with an account of what was skipped."""

from collections import Counter
from pathlib import Path

import numpy as np

from wordelper_gui.engine.errors import InputError
from wordelper_gui.engine.words.alphabet import LENGTHS, Alphabet
from wordelper_gui.engine.words.lexicon import Standing
from wordelper_gui.storage.files import named
from wordelper_gui.storage.word_files import Entries, read_entries
from wordelper_gui.storage.word_set import WordSet
from wordelper_gui.wording.sentence import counted, printable, quoted

_CHUNK = 50_000  # one long call into C would freeze the window


def folded(entries: Entries, alphabet: Alphabet) -> list[str]:
    words: list[str] = []
    for start in range(0, len(entries.words), _CHUNK):
        chunk = (word.replace("\n", " ") for word in entries.words[start : start + _CHUNK])
        words += alphabet.fold("\n".join(chunk)).split("\n")
    return words


def words_of_length(entries: Entries, length: int, alphabet: Alphabet) -> WordSet:
    words = folded(entries, alphabet)
    kept = [at for at, word in enumerate(words) if len(word) == length and word.isalpha()]
    weights = np.ones(len(kept)) if entries.counts is None else np.array(entries.counts)[kept]
    # A count of 0 makes a word the least likely, not impossible.
    weights[weights == 0] = weights[weights > 0].min(initial=1) / 2
    return WordSet.merged(
        np.array([words[at] for at in kept], f"U{length}"),
        weights,
        np.full(len(kept), Standing.COMMON, np.uint8),
        entries.counts is not None,
    )


def read_words(path: Path, length: int, alphabet: Alphabet) -> tuple[WordSet, str]:
    """A file's words of this length, and a sentence on what was taken and skipped."""
    entries = read_entries(path)
    words = words_of_length(entries, length, alphabet)
    if not len(words):
        lengths = Counter(len(word) for word in folded(entries, alphabet) if word.isalpha())
        usual = next((n for n, _ in lengths.most_common() if n in LENGTHS), None)
        way_out = f"Most have {usual}: set the length to {usual}." if usual else "Check the file."
        raise InputError(f"{named(path)} has no words of {length} letters. {way_out}")
    return words, account(path, entries, len(words))


def account(path: Path, entries: Entries, taken: int) -> str:
    text = f"{printable(path.name)}: took {counted(taken, 'word')}"
    text += " with counts" if entries.counts is not None else ""
    text += f", skipped {len(entries.words) - taken:,}"
    text += " (other lengths, repeats or not words)." if len(entries.words) > taken else "."
    if entries.headings:
        text += f" Read as a heading: {', '.join(map(quoted, entries.headings))}."
    return text
