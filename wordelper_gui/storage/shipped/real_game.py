"""Real games are data: the settings that each one sets, and any rules of its own."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, eq=False)
class RealGame:
    code: str
    name: str
    order: int
    settings: Mapping[str, Any]
    restart_key: str = ""
    answers_need: str = ""
    dictionary_answers: bool = False

    @property
    def has_own_rules(self) -> bool:
        """Whether it is more than its settings, and so has to be chosen by name."""
        return bool(self.restart_key or self.answers_need or self.dictionary_answers)
