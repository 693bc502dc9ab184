"""Decides which words are offensive, and which are merely too sensitive to be hidden words."""

import json
import re
from dataclasses import dataclass

from .model import Evidence
from .offensive_labels import EVERYDAY, OFFENSIVE, SENSITIVE
from .sources import Sources
from .spelling import fold

CUSS_FILES = {"en": "index.js", "es": "es.js"}
CUSS_ENTRY = re.compile(r"^  '?([^':]+)'?: ([012]),?$", re.MULTILINE)
# Finnish inflections have no lemma in our sources, so they are caught by their beginning.
FINNISH_STEMS = re.compile(
    "vit(tu|u[nst])|pask[aoi]|perse(?!us)|perkele|saatan|kyr[pv][äi]|mulk(ku|u[nt])|pillu|nussi"
    "|runk(ka|ku|at|u[nt])|huor[aiu]|neeker|nekru|ryss[äi]|hintt[ai]|lutk[ai]|kusip"
)


@dataclass(frozen=True)
class Filter:
    """Holds words without accents, since a game that folds them shows them that way."""

    offensive: frozenset[str]
    sensitive: frozenset[str]
    stems: re.Pattern[str] | None = None

    def is_offensive(self, word: str, evidence: Evidence) -> bool:
        if fold(word) in self.offensive or "vulgar" in evidence.traits:
            return True
        if self.stems and self.stems.match(word):
            return True
        # A form that also belongs to a harmless word is harmless.
        return bool(evidence.lemmas) and self.offensive >= set(map(fold, evidence.lemmas))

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
    harmless = rated("0") | _folded(EVERYDAY[language].split())
    return Filter(
        offensive=(listed - harmless) | _folded(OFFENSIVE[language].split()),
        sensitive=listed | rated("1") | _folded(SENSITIVE[language].split()),
        stems=FINNISH_STEMS if language == "fi" else None,
    )


def _folded(words: list[str]) -> frozenset[str]:
    return frozenset(fold(word.lower()) for word in words)
