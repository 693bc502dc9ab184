"""The shipped word lists. docs/data.md describes their format."""

import lzma

import numpy as np

from wordelper_gui.engine.words.alphabet import Alphabet
from wordelper_gui.engine.words.lexicon import Standing, code_points
from wordelper_gui.platform.interface import ShippedData
from wordelper_gui.storage.word_set import WordSet

_STANDING = np.zeros(128, np.uint8)
_STANDING[list(b"stdcx")] = list(Standing)


def shipped_words(shipped: ShippedData, language: str, length: int, alphabet: Alphabet) -> WordSet:
    name = f"{length}.txt.xz"
    text = alphabet.fold(_body(shipped.read(f"dictionaries/{language}/{name}")).decode())
    words = np.frombuffer(text.replace("\n", "").encode("utf-32-le"), f"<U{length}")
    lines = np.frombuffer(_body(shipped.read(f"frequencies/{language}/{name}")), np.uint8).reshape(
        -1, 4
    )
    steps = (lines[:, 0].astype(int) - ord("0")) * 10 + lines[:, 1] - ord("0")
    weights = np.ldexp(np.where(steps % 2, np.sqrt(0.5), 1.0), -(steps // 2))
    spellable = np.isin(code_points(words), [ord(letter) for letter in alphabet.letters]).all(1)
    return WordSet.merged(words[spellable], weights[spellable], _STANDING[lines[spellable, 2]])


def _body(packed: bytes) -> bytes:
    data = lzma.decompress(packed)
    last_comment = data.rfind(b"\n#")
    return data[data.index(b"\n", last_comment + 1) + 1 :]
