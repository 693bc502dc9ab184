"""Decides how offensive a word is, or whether it is merely too sensitive to be a hidden word."""

import json
import re
from dataclasses import dataclass

from .model import Evidence, Standing
from .offensive_labels import COARSE, HARMLESS, SENSITIVE, SLURS, VULGAR
from .sources import Sources
from .spelling import fold

CUSS_FILES = {"en": "index.js", "es": "es.js"}
CUSS_ENTRY = re.compile(r"^  '?([^':]+)'?: ([012]),?$", re.MULTILINE)
# Finnish inflections have no lemma in our sources, so they are caught by their beginning.
FINNISH_VULGAR = re.compile(
    "vit(tu|u[nst])|pask[aoi]|perse(?!us)|perkele|saatan|kyr[pv][äi]|mulk(ku|u[nt])|pillu|nussi"
    "|runk(ka|ku|at|u[nt])|huor[aiu]|ryssi|lutk[ai]|kusip"
)
FINNISH_SLURS = re.compile(
    "neeker|nekru|ryssä|hintt[ai]|juts?ku|mustalai|rättipä|vajakk|vinosilm|ähläm"
)


@dataclass(frozen=True)
class Words:
    """Holds words without accents, since a game that folds them shows them that way."""

    listed: frozenset[str] = frozenset()
    stems: re.Pattern[str] | None = None

    def hold(self, word: str, evidence: Evidence) -> bool:
        if fold(word) in self.listed or (self.stems and self.stems.match(word)):
            return True
        # A form that also belongs to a harmless word is harmless.
        return bool(evidence.lemmas) and self.listed >= set(map(fold, evidence.lemmas))


@dataclass(frozen=True)
class Filter:
    slurs: Words
    vulgar: Words
    coarse: Words  # the worse ones too
    sensitive: frozenset[str]

    def offence(self, word: str, evidence: Evidence) -> Standing | None:
        if self.slurs.hold(word, evidence):
            return Standing.SLUR
        if self.vulgar.hold(word, evidence) or "vulgar" in evidence.traits:
            return Standing.VULGAR
        return Standing.COARSE if self.coarse.hold(word, evidence) else None

    def is_sensitive(self, word: str) -> bool:
        return fold(word) in self.sensitive


def load_filter(language: str, sources: Sources) -> Filter:
    ratings: dict[str, str] = {}
    if language in CUSS_FILES:
        text = (sources.npm("cuss") / CUSS_FILES[language]).read_text("utf-8")
        ratings = dict(CUSS_ENTRY.findall(text))
    naughty_file = sources.npm("naughty-words") / f"{language}.json"
    naughty = json.loads(naughty_file.read_text("utf-8")) if naughty_file.exists() else []

    # cuss rates how surely a word is meant as a profanity: 0 unlikely, 1 maybe, 2 likely.
    def rated(rating: str) -> frozenset[str]:
        return _folded([word for word in ratings if ratings[word] == rating])

    listed = _folded(naughty) | rated("2")
    harmless = rated("0") | _folded(HARMLESS[language].split())
    slurs, vulgar, coarse = (_folded(each[language].split()) for each in (SLURS, VULGAR, COARSE))
    is_finnish = language == "fi"
    return Filter(
        slurs=Words(slurs, FINNISH_SLURS if is_finnish else None),
        vulgar=Words(vulgar, FINNISH_VULGAR if is_finnish else None),
        coarse=Words((listed - harmless) | slurs | vulgar | coarse),
        sensitive=listed | rated("1") | _folded(SENSITIVE[language].split()),
    )


def _folded(words: list[str]) -> frozenset[str]:
    return frozenset(fold(word.lower()) for word in words)
