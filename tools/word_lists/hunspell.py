"""Reads as much of the Hunspell format as the Spanish and Catalan dictionaries need."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Affix:
    """One PFX or SFX rule."""

    is_prefix: bool
    strip: str
    add: str
    condition: re.Pattern[str]
    next_flags: tuple[str, ...]

    def apply(self, word: str) -> str | None:
        """The word with this affix, or None if the rule does not fit it."""
        if self.is_prefix:
            if word.startswith(self.strip) and self.condition.match(word):
                return self.add + word[len(self.strip) :]
        elif word.endswith(self.strip) and self.condition.search(word):
            return word[: len(word) - len(self.strip)] + self.add
        return None


class Dictionary:
    """A Hunspell dictionary: stems with flags, and the affix rules that the flags name."""

    def __init__(self, affix_text: str, stem_text: str) -> None:
        self._flag_width = 2 if re.search(r"^FLAG long", affix_text, re.MULTILINE) else 1
        self._affixes: defaultdict[str, list[Affix]] = defaultdict(list)
        forbidden_flag = None
        for line in affix_text.splitlines():
            match line.split():
                case ["FORBIDDENWORD", flag]:
                    forbidden_flag = flag
                # A class's header line has only four fields, so it does not match.
                case [("PFX" | "SFX") as kind, flag, strip, add, condition, *_]:
                    self._add_affix(kind == "PFX", flag, strip, add, condition)
        self.stems: list[tuple[str, tuple[str, ...]]] = []
        self.forbidden: set[str] = set()
        for line in stem_text.splitlines()[1:]:  # The first line is a count.
            stem, _, flag_text = line.strip().partition("/")
            flags = self._split_flags(flag_text)
            if forbidden_flag in flags:
                self.forbidden.add(stem)
            elif stem:
                self.stems.append((stem, flags))

    @classmethod
    def read(cls, package: Path, name: str) -> "Dictionary":
        folder = package / "usr/share/hunspell"
        return cls(*((folder / f"{name}.{end}").read_text("utf-8") for end in ("aff", "dic")))

    def apply(self, word: str, flag: str) -> Iterator[tuple[str, Affix]]:
        """Each form that the flag's rules make of the word, with the rule that made it."""
        for affix in self._affixes.get(flag, ()):
            form = affix.apply(word)
            if form and form not in self.forbidden:
                yield form, affix

    def _add_affix(self, is_prefix: bool, flag: str, strip: str, add: str, condition: str) -> None:
        add, _, next_flags = add.partition("/")
        self._affixes[flag].append(
            Affix(
                is_prefix,
                strip="" if strip == "0" else strip,
                add="" if add == "0" else add,
                condition=re.compile(condition if is_prefix else f"{condition}$"),
                next_flags=self._split_flags(next_flags),
            )
        )

    def _split_flags(self, text: str) -> tuple[str, ...]:
        width = self._flag_width
        return tuple(text[start : start + width] for start in range(0, len(text), width))
