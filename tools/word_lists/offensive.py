"""Decides how offensive a word is, or whether it is merely unfit to be a hidden word or a probe.

A word in a published list is coarse, unless the language's file in labels/ says otherwise:

- slurs: names of contempt for a people, a sexuality or a disability
- vulgar: obscenities
- coarse: rude words that the published lists lack
- harmless: mostly used in a plain sense, so merely sensitive
- plain: ordinary words, not even sensitive, whatever they may be a form of
- sensitive: fair guesses, but unwelcome as the hidden word of a family game
- peoples: terms for peoples and faiths, neutral or dated: fair answers, but never probes
- names: words that a dictionary has, but that a player knows only as a name
- slang: rude only by origin; like names, they are probes only where a game's own list has them
- slur_stems, vulgar_stems: patterns for how folded words begin, where forms have no known lemma
"""

import json
import re
import tomllib
from dataclasses import dataclass
from pathlib import Path

from .model import Evidence, Standing
from .sources import Sources
from .spelling import fold

LABELS = Path(__file__).with_name("labels")
CUSS_ENTRY = re.compile(r"^  '?([^':]+)'?: ([012]),?$", re.MULTILINE)


@dataclass(frozen=True)
class Words:
    """Holds words without accents, since a game that folds them shows them that way."""

    language: str
    listed: frozenset[str]
    stems: re.Pattern[str] | None = None

    def hold(self, word: str, evidence: Evidence) -> bool:
        plain = fold(word, self.language)
        if plain in self.listed or (self.stems and self.stems.match(plain)):
            return True
        # A form that also belongs to a harmless word is harmless.
        lemmas = evidence.lemmas
        return bool(lemmas) and all(fold(each, self.language) in self.listed for each in lemmas)


@dataclass(frozen=True)
class Filter:
    slurs: Words
    vulgar: Words
    coarse: Words  # the worse ones too
    sensitive: Words
    plain: frozenset[str] = frozenset()
    peoples: Words | None = None
    names: frozenset[str] = frozenset()  # and slang

    def offence(self, word: str, evidence: Evidence) -> Standing | None:
        if word in self.plain:
            return None
        if self.slurs.hold(word, evidence):
            return Standing.SLUR
        if self.vulgar.hold(word, evidence) or "vulgar" in evidence.traits:
            return Standing.VULGAR
        return Standing.COARSE if self.coarse.hold(word, evidence) else None

    def is_for_a_people(self, word: str, evidence: Evidence) -> bool:
        return self.peoples is not None and self.peoples.hold(word, evidence)

    def is_sensitive(self, word: str) -> bool:
        return fold(word, self.sensitive.language) in self.sensitive.listed


def load_filter(language: str, sources: Sources) -> Filter:
    cuss = _text(sources.folder("cuss") / ("index.js" if language == "en" else f"{language}.js"))
    ratings = dict(CUSS_ENTRY.findall(cuss))
    naughty = json.loads(_text(sources.folder("naughty-words") / f"{language}.json") or "[]")
    labels = tomllib.loads(_text(LABELS / f"{language}.toml"))

    def folded(words: list[str]) -> frozenset[str]:
        return frozenset(fold(word.lower(), language) for word in words)

    # cuss rates how surely a word is meant as a profanity: 0 unlikely, 1 maybe, 2 likely.
    def rated(rating: str) -> frozenset[str]:
        return folded([word for word in ratings if ratings[word] == rating])

    def labelled(name: str) -> frozenset[str]:
        return folded(labels.get(name, "").split())

    def stems(name: str) -> re.Pattern[str] | None:
        return re.compile(labels[name]) if name in labels else None

    listed = (folded(naughty) | rated("2")) - labelled("plain")
    slurs, vulgar = labelled("slurs"), labelled("vulgar")
    coarse = (
        (listed - rated("0") - labelled("harmless") - labelled("slang"))
        | slurs
        | vulgar
        | labelled("coarse")
    )
    return Filter(
        Words(language, slurs, stems("slur_stems")),
        Words(language, vulgar, stems("vulgar_stems")),
        Words(language, coarse),
        Words(language, listed | rated("1") | labelled("sensitive")),
        frozenset(labels.get("plain", "").split()),
        Words(language, labelled("peoples")),
        frozenset(labels.get("names", "").split() + labels.get("slang", "").split()),
    )


def _text(path: Path) -> str:
    return path.read_text("utf-8") if path.exists() else ""
