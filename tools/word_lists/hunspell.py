"""Reads as much of the Hunspell format as listing a dictionary's words needs."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

MORPHOLOGY = re.compile(r"\t.*| +\w\w:.*")
ONE_PLACE = re.compile(r"\[.*?\]|.")


@dataclass(frozen=True)
class Affix:
    """One PFX or SFX rule."""

    is_prefix: bool
    strip: str
    add: str
    condition: str
    next_flags: tuple[str, ...]

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        literal = re.sub(r"[^\w\[\]^.]", lambda sign: re.escape(sign[0]), self.condition)
        return re.compile(literal if self.is_prefix else f"{literal}$")

    @property
    def reach(self) -> int:
        """How many of a word's letters decide whether the rule fits."""
        return max(len(self.strip), len(ONE_PLACE.findall(self.condition)))

    def apply(self, word: str) -> str | None:
        """The word with this affix, or None if the rule does not fit it."""
        if self.is_prefix:
            if word.startswith(self.strip) and self._pattern.match(word):
                return self.add + word[len(self.strip) :]
        elif word.endswith(self.strip) and self._pattern.search(word):
            return word[: len(word) - len(self.strip)] + self.add
        return None


class Dictionary:
    """A Hunspell dictionary: stems with flags, and the affix rules that the flags name."""

    def __init__(self, affix_text: str, stem_text: str) -> None:
        lines = [line.split() for line in affix_text.splitlines()]
        options = {line[0]: line[1] for line in lines if len(line) >= 2}
        self._flag_kind = options.get("FLAG")
        self._compound_only = options.get("ONLYINCOMPOUND")
        self.incomplete = {options.get(name, "") for name in ("NEEDAFFIX", "CIRCUMFIX")}
        self.unsuggested = options.get("NOSUGGEST")
        self.affixes: defaultdict[str, list[Affix]] = defaultdict(list)
        for line in lines:
            match line:
                # A class's header line has Y or N and a count where a rule has its letters.
                case [("PFX" | "SFX") as kind, flag, strip, add, condition, *_] if strip not in (
                    "Y",
                    "N",
                ):
                    self._add_affix(kind == "PFX", flag, strip, add, condition)
        self.stems: list[tuple[str, tuple[str, ...]]] = []
        self.forbidden: set[str] = set()
        for entry in stem_text.splitlines()[1:]:  # The first line is a count.
            stem, _, flag_text = MORPHOLOGY.sub("", entry).strip().partition("/")
            flags = self._split_flags(flag_text)
            if options.get("FORBIDDENWORD") in flags:
                self.forbidden.add(stem)
            elif stem and self._compound_only not in flags:
                self.stems.append((stem, flags))

    @classmethod
    def read(cls, package: Path, name: str) -> "Dictionary":
        folder = package / "usr/share/hunspell"
        affixes, stems = ((folder / f"{name}.{end}").read_bytes() for end in ("aff", "dic"))
        named = re.search(rb"SET +([\w-]+)", affixes)
        encoding = named[1].decode() if named else "utf-8"
        # Dutch keeps ij as one character, and has hunspell convert it.
        return cls(*(each.decode(encoding).replace("ĳ", "ij") for each in (affixes, stems)))

    def apply(self, word: str, flag: str) -> Iterator[tuple[str, Affix]]:
        """Each form that the flag's rules make of the word, with the rule that made it."""
        for affix in self.affixes.get(flag, ()):
            form = affix.apply(word)
            if form and form not in self.forbidden:
                yield form, affix

    def ends_a_word(self, affix: Affix) -> bool:
        """Whether it is a suffix whose result can stand alone."""
        unfinished = {*self.incomplete, self._compound_only}
        return not affix.is_prefix and unfinished.isdisjoint(affix.next_flags)

    def _add_affix(self, is_prefix: bool, flag: str, strip: str, add: str, condition: str) -> None:
        add, _, next_flags = add.partition("/")
        self.affixes[flag].append(
            Affix(
                is_prefix,
                strip="" if strip == "0" else strip,
                add="" if add == "0" else add,
                condition=condition,
                next_flags=self._split_flags(next_flags),
            )
        )

    def _split_flags(self, text: str) -> tuple[str, ...]:
        if self._flag_kind == "num":
            return tuple(filter(None, text.split(",")))
        width = 2 if self._flag_kind == "long" else 1
        return tuple(text[start : start + width] for start in range(0, len(text), width))


class Inflector:
    """Applies suffixes to whole dictionaries: stems that end alike share the work."""

    def __init__(self, dictionary: Dictionary, is_wanted: Callable[[str], object]) -> None:
        self._rules = {
            flag: [rule for rule in rules if dictionary.ends_a_word(rule) and is_wanted(rule.add)]
            for flag, rules in dictionary.affixes.items()
        }
        self._reach = {
            flag: max((rule.reach for rule in rules), default=1)
            for flag, rules in self._rules.items()
        }
        self._endings: dict[tuple[str, str], list[str]] = {}

    def forms(self, stem: str, flags: tuple[str, ...], longest: int) -> set[str]:
        found: set[str] = set()
        for flag in flags:
            if flag in self._rules:
                root, end = stem[: -self._reach[flag]], stem[-self._reach[flag] :]
                if (endings := self._endings.get((flag, end))) is None:
                    made = (rule.apply(end) for rule in self._rules[flag])
                    endings = self._endings[flag, end] = [each for each in made if each is not None]
                room = longest - len(root)
                found.update([root + ending for ending in endings if len(ending) <= room])
        return found
