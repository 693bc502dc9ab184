"""The shipped word lists. docs/data.md describes their format."""

import lzma
from typing import NamedTuple

import numpy as np

from wordelper_gui.engine.words.alphabet import Alphabet
from wordelper_gui.engine.words.lexicon import Array, Standing, code_points
from wordelper_gui.platform.interface import ShippedData
from wordelper_gui.storage.word_set import WordSet

_STANDING = np.zeros(128, np.uint8)
_STANDING[list(b"stdcrvx")] = list(Standing)


class LanguageWords(NamedTuple):
    every: WordSet
    everyday: WordSet


def files_of(language: str, length: int) -> tuple[str, str]:
    return f"dictionaries/{language}/{length}.txt.xz", f"frequencies/{language}/{length}.txt.xz"


def shipped_words(
    shipped: ShippedData, language: str, length: int, alphabet: Alphabet
) -> LanguageWords:
    # In steps, so that each one's copies of a long list are freed before the next.
    spellings, ratings = files_of(language, length)
    words = _words(shipped.read(spellings), length, alphabet)
    weights, standing, is_everyday = _ratings(shipped.read(ratings))
    if not (kept := _spellable(words, alphabet)).all():
        words, weights, standing = words[kept], weights[kept], standing[kept]
        is_everyday = is_everyday[kept]
    everyday = WordSet.merged(words[is_everyday], weights[is_everyday], standing[is_everyday])
    return LanguageWords(WordSet.merged(words, weights, standing), everyday)


def _words(packed: bytes, length: int, alphabet: Alphabet) -> Array:
    text = alphabet.fold(_body(packed).decode())
    return np.frombuffer(text.replace("\n", "").encode("utf-32-le"), f"<U{length}")


def _ratings(packed: bytes) -> tuple[Array, Array, Array]:
    lines = np.frombuffer(_body(packed), np.uint8).reshape(-1, 5)
    steps = (lines[:, 0].astype(int) - ord("0")) * 10 + lines[:, 1] - ord("0")
    weights = np.ldexp(np.where(steps % 2, np.sqrt(0.5), 1.0), -(steps // 2))
    return weights, _STANDING[lines[:, 2]], lines[:, 3] == ord("+")


def _spellable(words: Array, alphabet: Alphabet) -> Array:
    in_alphabet = np.zeros(0x110000, bool)  # by code point; np.isin would copy the list twice over
    in_alphabet[[ord(letter) for letter in alphabet.letters]] = True
    spellable: Array = np.all([in_alphabet[column] for column in code_points(words).T], axis=0)
    return spellable


def shipped_slurs(shipped: ShippedData, language: str) -> list[str]:
    return _body(shipped.read(f"dictionaries/{language}/slurs.txt.xz")).decode().split()


def _body(packed: bytes) -> bytes:
    data = lzma.decompress(packed)
    last_comment = data.rfind(b"\n#")
    return data[data.index(b"\n", last_comment + 1) + 1 :]
