"""Real games are data: the settings that each one sets, and any rules of its own."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from wordelper_gui.engine.game.rules import COLOURINGS, Twist
from wordelper_gui.engine.words.lexicon import Array, code_points
from wordelper_gui.wording.sentence import Sentence

_PART_OF_ITS_KIND = ("language", "boards", "colouring", "accents", "twist")


@dataclass(frozen=True, eq=False)
class RealGame:
    code: str
    name: str
    order: int
    settings: Mapping[str, Any]
    about: str = ""  # how it is played, if not as Wordle is
    only: Mapping[str, Sequence[Any]] = field(default_factory=dict)  # values that make sense
    restart_key: str = ""
    answers_need: str = ""
    answers_never_start: str = ""
    answers_lack: str = ""
    answers_repeat_letters: bool = True
    dictionary_answers: bool = False

    @property
    def how_to_play(self) -> Sentence:
        return Sentence(self.about.strip())

    @property
    def is_of_its_own_kind(self) -> bool:
        return is_special(self.settings)

    @property
    def has_own_rules(self) -> bool:
        """Whether it is more than its settings, and so has to be chosen by name."""
        own = self.restart_key or self.answers_need or self.dictionary_answers
        return bool(own) or self.is_of_its_own_kind

    def could_hide(self, words: Array) -> Array:
        """Which of these its rules allow as the answer."""
        letters = code_points(words)

        def among(chosen: str) -> Array:
            return np.isin(letters, list(map(ord, chosen)))

        fine = ~(among(self.answers_lack).any(axis=1) | among(self.answers_never_start)[:, 0])
        if self.answers_need:
            fine &= among(self.answers_need).any(axis=1)
        if not self.answers_repeat_letters:
            fine &= np.diff(np.sort(letters)).all(axis=1)
        return fine

    @property
    def limits(self) -> dict[str, Sequence[Any]]:
        """For each setting that it limits, the values that it allows."""
        fixed = _PART_OF_ITS_KIND if self.is_of_its_own_kind else ()
        return {name: [self.settings.get(name, Twist.NONE)] for name in fixed} | dict(self.only)


def is_special(values: Mapping[str, Any]) -> bool:
    """Whether only a game of its own kind can have these settings."""
    is_usual = any(values["colouring"] == rule.name for rule in COLOURINGS)
    return not is_usual or values.get("twist", Twist.NONE) != Twist.NONE
