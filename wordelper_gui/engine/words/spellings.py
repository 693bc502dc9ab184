"""How words are really written, where that differs from their tiles: cañón, Käse, λόγος."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from wordelper_gui.engine.words.alphabet import with_final_form


@dataclass(frozen=True, eq=False)
class Spellings:
    words: NDArray[np.str_] = field(default_factory=lambda: np.zeros(0, "U1"))  # sorted
    written: NDArray[np.str_] = field(default_factory=lambda: np.zeros(0, "U1"))

    def of(self, word: str) -> str:
        at = int(self.words.searchsorted(word[: self.words.itemsize // 4]))
        if at < len(self.words) and self.words[at] == word:
            return str(self.written[at])
        return with_final_form(word)
