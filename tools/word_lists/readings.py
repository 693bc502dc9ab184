"""Gathers what every source of a language says of each word, for the common recipe."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field

from wordelper_gui.engine.words.alphabet import LENGTHS

from .described import Described
from .hunspell import Dictionary, Inflector
from .sources import Source, Sources
from .spelling import own_letters, storable
from .witnesses import READERS

ALL_FORMS_UP_TO = 6  # letters; a longer form is kept if it or its stem is in use
LONGEST_WITH_ROOM = 9  # the forms of a longer stem may all be too long to be listed


@dataclass
class Readings:
    """Words are in lower case here."""

    described: Described
    zipfs: Mapping[str, float]
    seen: defaultdict[str, set[str]] = field(default_factory=lambda: defaultdict(set))  # by trait
    stems_of: defaultdict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    forms_in_use: dict[str, int] = field(default_factory=dict)  # by stem
    capitalised: set[str] = field(default_factory=set)
    uncapitalised: set[str] = field(default_factory=set)

    def __post_init__(self) -> None:
        self._code = self.described.language.code
        self._alphabet = self.described.language.alphabet(keep_accents=True)
        self._nouns_have_capitals = self.described.recipe.get("capitalised_nouns", False)

    def zipf(self, word: str) -> float:
        return self.zipfs.get(word.casefold(), 0)  # wordfreq has ss for ß, and σ for ς

    def read(self, source: Source, sources: Sources) -> None:
        folder = sources.folder(source.package)
        if source.kind == "hunspell":
            self._read_hunspell(Dictionary.read(folder, source.file))
            return
        reader, trait = READERS[source.kind]
        for entry in reader(folder, source):
            word, has_capital = self._word(entry)
            if word and trait == "a name":
                self.seen[trait].add(word)
            elif word and (self._nouns_have_capitals or not has_capital):
                self.seen[trait].add(word)
                if source.kind != "thesaurus":  # which may have lowered its headwords
                    (self.capitalised if has_capital else self.uncapitalised).add(word)

    def _word(self, entry: str) -> tuple[str | None, bool]:
        has_capital = entry[:1].isupper()
        lowered = self._alphabet.lower_case(entry[0]) + entry[1:] if has_capital else entry
        return storable(lowered, self._code), has_capital

    def _read_hunspell(self, dictionary: Dictionary) -> None:
        inflector = Inflector(dictionary, set(own_letters(self._code)).issuperset)
        headword_flags = set(self.described.recipe.get("headword_flags", ""))
        for entry, flags in dictionary.stems:
            stem, has_capital = self._word(entry)
            if has_capital and not self._nouns_have_capitals:
                self.seen["a name"].update([stem] if stem else [])
                continue
            # A stem too short or long to be stored has forms that are not.
            root = stem or (self._alphabet.lower_case(entry) if has_capital else entry)
            forms = inflector.forms(root, flags, LENGTHS[-1])
            is_word = root in forms or dictionary.incomplete.isdisjoint(flags)
            forms -= dictionary.forbidden
            forms.discard(root)
            in_use = {form for form in forms if form.casefold() in self.zipfs}
            if stem and is_word:
                self.seen["a stem"].add(stem)
                (self.capitalised if has_capital else self.uncapitalised).add(stem)
                self.forms_in_use[stem] = max(len(in_use), self.forms_in_use.get(stem, 0))
                inflects = forms or (
                    len(stem) > LONGEST_WITH_ROOM and inflector.forms(stem, flags, 99) - {stem}
                )
                if inflects and not (headword_flags and headword_flags.isdisjoint(flags)):
                    self.seen["inflects"].add(stem)
                # A name takes no ending but the genitive's.
                if has_capital and (forms == {f"{stem}s"} or (not forms and stem.endswith("s"))):
                    self.seen["declined as a name"].add(stem)
                elif has_capital:
                    self.seen["declined as a noun"].add(stem)
            if not self.zipf(root):
                forms = in_use | {form for form in forms if len(form) <= ALL_FORMS_UP_TO}
            self._add_forms(root, forms, has_capital)

    def _add_forms(self, stem: str, forms: set[str], has_capital: bool) -> None:
        words = [word for form in forms if (word := storable(form, self._code))]
        for word in words:
            self.stems_of[word].append(stem)
        if self._nouns_have_capitals:
            (self.capitalised if has_capital else self.uncapitalised).update(words)
