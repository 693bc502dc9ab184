"""Spanish: hunspell-es without clitics, wspanish, and npm's an-array-of-spanish-words."""

import json
import math
import re

from .accents import AccentGuesser
from .corpus import zipf_table
from .forms import Forms, is_mostly_a_verb_form, plural_is_in_use
from .hunspell import Dictionary
from .model import CORPUS, Evidence, Prior, Recipe, traits_of
from .sources import Sources
from .spelling import fold, storable
from .unlisted import unlisted_words

COMMON_ZIPF = 2.5
NATIVE_ZIPF = 2.0
EVERYDAY_ZIPF = 2.3
CLASSES = ("headword", "feminine", "derived", "participle", "other", "conjugated", "plural")
CONJUGATION_FLAGS = frozenset("REIX")
# The other flags are prefixes (a to w) and clitics (outside ASCII).
SUFFIX_CLASSES = {
    **dict.fromkeys("ABCFHJKLMNOPQTU", "derived"),
    **dict.fromkeys(CONJUGATION_FLAGS, "conjugated"),
    "D": "participle",
    "G": "feminine",
    "S": "plural",
}
PREFIX_FLAGS = frozenset("abcdefghijklmnopqrstuvw")
CLITICS = frozenset({"me", "te", "se", "nos", "os"})  # A few rules add them to infinitives.
# The least Zipf frequency at which a word of each class is a trusted probe.
TRUSTED_FROM = {"old headword": 0.0, "game list": 1.0, "conjugated": 1.0}


def collect(sources: Sources) -> dict[str, Evidence]:
    hunspell = Dictionary.read(sources.folder("hunspell-es"), "es_ES")
    headwords = set(
        (sources.folder("wspanish") / "usr/share/dict/spanish").read_text("utf-8").split()
    )
    game_list = sources.folder("an-array-of-spanish-words") / "index.json"
    game_words = set(json.loads(game_list.read_text("utf-8")))
    verbs = {stem for stem, flags in hunspell.stems if CONJUGATION_FLAGS.intersection(flags)}
    zipfs = zipf_table("es")

    forms = Forms("es", CLASSES)
    for stem, flags in hunspell.stems:
        if stem.islower():
            _add_forms(forms, hunspell, stem, flags)
    readings = {word: (classes, lemmas) for word, classes, lemmas in forms}
    for word in headwords - readings.keys():
        if storable(word, "es") == word:
            readings[word] = ["old headword"], ()
    # The game list has no accents, so it only adds words that the others lack in any spelling.
    commonest_spelling = {fold(word, "es"): word for word in reversed(zipfs)}
    accents = AccentGuesser(readings)
    spelt_by_dictionary = {fold(word, "es") for word in readings}
    for word in game_words - spelt_by_dictionary:
        if storable(word, "es") == word:
            word_class = "game list plural" if word.endswith("s") else "game list"
            readings[commonest_spelling.get(word) or accents.spell(word)] = [word_class], ()

    words = {}
    for word, (classes, lemmas) in readings.items():
        zipf = zipfs.get(word, 0)
        is_headword = classes[0] in ("headword", "old headword")
        checks = {
            "not in game list": fold(word, "es") not in game_words,
            "not in wspanish": is_headword and word not in headwords,
            "wspanish headword": not is_headword and word in headwords,
            "also plural": "plural" in classes[1:],
            "infinitive": word in verbs,
            "mostly a verb form": is_mostly_a_verb_form(word, classes, lemmas, zipfs),
            "plural in use": plural_is_in_use(word, zipf, _plural_zipf(word, zipfs)),
        }
        words[word] = Evidence(classes[0], zipf, traits_of(checks), lemmas)
    words |= unlisted_words("es", words, COMMON_ZIPF, NATIVE_ZIPF)
    return words | _accented_twins(words, spelt_by_dictionary, zipfs)


def _accented_twins(
    words: dict[str, Evidence], spelt_by_dictionary: set[str], zipfs: dict[str, float]
) -> dict[str, Evidence]:
    """Accented corpus spellings of listed words, for the game in which accents count.

    People often leave accents out, so the right spelling of a loanword may be the rarer one.
    """
    twins = {}
    for word, zipf in zipfs.items():
        plain = fold(word, "es")
        if word == plain or word in words:
            continue
        if plain in spelt_by_dictionary:
            is_likely = zipf >= NATIVE_ZIPF and zipf >= zipfs.get(plain, 0) - 0.5
        else:
            is_likely = plain in words and zipf >= zipfs.get(plain, 0) - 1.5
        if is_likely:
            twins[word] = Evidence(CORPUS, zipf)
    return twins


def is_trusted(evidence: Evidence) -> bool:
    if evidence.word_class in ("headword", "feminine", "derived", "other"):
        return True
    if "not in game list" in evidence.traits:
        return False
    least_zipf = TRUSTED_FROM.get(evidence.word_class, math.inf)
    return evidence.zipf >= least_zipf or "wspanish headword" in evidence.traits


def is_everyday(evidence: Evidence) -> bool:
    """The count of a word that the dictionary has dropped is mostly a name's."""
    is_current = evidence.word_class not in ("old headword", "game list")
    return is_current and evidence.zipf >= EVERYDAY_ZIPF


def is_common_base_form(evidence: Evidence) -> bool:
    return (
        evidence.word_class == "headword"
        and evidence.zipf >= 2.7
        and "mostly a verb form" not in evidence.traits
        and "also plural" not in evidence.traits
        and ("infinitive" in evidence.traits or "plural in use" in evidence.traits)
    )


def _plural_zipf(word: str, zipfs: dict[str, float]) -> float:
    plurals = word + "s", word + "es", fold(word, "es") + "es", re.sub("z$", "c", word) + "es"
    return max(zipfs.get(plural, 0) for plural in plurals)


def _add_forms(forms: Forms, hunspell: Dictionary, stem: str, flags: tuple[str, ...]) -> None:
    bases = [(stem, "headword" if flags else "other")]
    for flag in PREFIX_FLAGS.intersection(flags):
        bases += [(form, "derived") for form, _ in hunspell.apply(stem, flag)]
    for base, base_class in bases:
        forms.add(base, base_class, base)
        for flag in SUFFIX_CLASSES.keys() & flags:
            word_class = SUFFIX_CLASSES[flag]
            for form, affix in hunspell.apply(base, flag):
                if word_class == "conjugated" and form.removeprefix(base) in CLITICS:
                    continue
                lemma = form if word_class == "derived" else base
                is_plural = word_class in ("feminine", "participle") and form.endswith("s")
                forms.add(form, "plural" if is_plural else word_class, lemma)
                if "S" in affix.next_flags:
                    for plural, _ in hunspell.apply(form, "S"):
                        forms.add(plural, "plural", lemma)


PRIOR = Prior(
    mid=2.9,
    width=0.32,
    floor=0.016,
    classes={
        "headword": 0.65,
        "derived": 0.23,
        "feminine": 0.18,
        "other": 0.18,
        "old headword": 0.15,
        "game list": 0.16,
        "participle": 0.12,
        "conjugated": 0.038,
        "game list plural": 0.03,
        "plural": 0.016,
        CORPUS: 0.016,
    },
    traits={
        "wspanish headword": 3,
        "not in wspanish": 0.65,
        "not in game list": 0.37,
        "also plural": 0.18,
        "infinitive": 1.55,
        "plural in use": 1.37,
    },
)
RECIPE = Recipe("es", collect, PRIOR, is_trusted, is_common_base_form, is_everyday)
