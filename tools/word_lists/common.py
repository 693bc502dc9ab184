"""The recipe for any language whose file names its sources. docs/data.md explains it."""

from functools import partial

from wordelper_gui.engine.words.alphabet import with_final_form

from .corpus import zipf_table
from .described import Described
from .model import CORPUS, KINDRED, NAME, Evidence, Prior, Recipe, traits_of
from .readings import LONGEST_WITH_ROOM, Readings
from .sources import Sources
from .unlisted import unlisted_words

MOST_WORDS = 40_000  # of each length
COMMON_ZIPF = 2.7
NATIVE_ZIPF = 1.0
EVERYDAY_ZIPF = 2.3
LONG_WORD = 8  # letters; such words are rarer, and no less known
SECRET_ZIPF, LONG_SECRET_ZIPF = 3.2, 2.7
WIDTH = 0.5
BORROWED_FAME = frozenset({"a name", "commoner in English"})  # it may owe its frequency to these
HEADWORD_TRAITS = ("inflects", "in a dictionary", "in a thesaurus")
TRAITS = {
    "not in the plain list": 0.5,
    "not a stem": 0.7,
    "no form in use": 0.8,
    "commoner in English": 0.7,
}


def recipe_for(described: Described) -> Recipe:
    taste = described.recipe
    classes = {"headword": 1, KINDRED: taste["classes"][CORPUS], **taste["classes"]}
    return Recipe(
        described.language.code,
        partial(collect, described),
        Prior(taste["mid"], WIDTH, taste["floor"], classes, TRAITS | taste.get("traits", {})),
        partial(is_trusted, taste.get("probes_need"), taste.get("form_probes_from", EVERYDAY_ZIPF)),
        is_common_base_form,
        partial(is_everyday, taste.get("everyday_from", EVERYDAY_ZIPF)),
        MOST_WORDS,
    )


def collect(described: Described, sources: Sources) -> dict[str, Evidence]:
    code = described.language.code
    readings = Readings(described, zipf_table(code))
    for source in described.sources:
        readings.read(source, sources)
    english = zipf_table("en")
    words = {
        word: _evidence(word, readings, english.get(word, 0))
        for word in set(readings.stems_of).union(*readings.seen.values())
    }
    common_zipf = described.recipe.get("corpus_words_from", COMMON_ZIPF)
    for word, evidence in unlisted_words(code, words, common_zipf, NATIVE_ZIPF).items():
        words[with_final_form(word)] = evidence
    return words


def _evidence(word: str, readings: Readings, english_zipf: float) -> Evidence:
    zipf, stems = readings.zipf(word), readings.stems_of.get(word, [])
    stem_zipf = max(map(readings.zipf, stems), default=0)
    has_capital = word in readings.capitalised and word not in readings.uncapitalised
    traits = tuple(trait for trait, words in readings.seen.items() if word in words)
    traits += traits_of(
        {
            "not a stem": "a stem" not in traits,
            "not in the plain list": "in the plain list" in readings.seen
            and "in the plain list" not in traits,
            "no form in use": len(word) <= LONGEST_WITH_ROOM
            and not readings.forms_in_use.get(word),
            "long": len(word) >= LONG_WORD,
            "stem in use": stem_zipf >= 3,
            "commoner in English": english_zipf > zipf + 0.3,
            "a name": has_capital and _seems_a_name(traits),
        }
    )
    witnesses = sum(trait in traits for trait in HEADWORD_TRAITS)
    if witnesses:
        word_class = "headword" if witnesses > 1 else "listed"
    elif stems or "a stem" in traits or "in the plain list" in traits:
        word_class = "form"
    else:
        word_class = NAME if "a name" in traits else KINDRED
    evidence = Evidence(word_class, zipf, traits, family_zipf=stem_zipf)
    if not witnesses:
        evidence.lemmas = tuple(stems)
    if word_class == NAME or has_capital:
        evidence.spelling = readings.described.language.capitals.get(word[0], word[0].upper())
        evidence.spelling += word[1:]
    return evidence


def _seems_a_name(traits: tuple[str, ...]) -> bool:
    """For a language whose nouns have capitals too."""
    if "declined as a name" in traits and "declined as a noun" not in traits:
        return True
    return "in a dictionary" not in traits


def is_trusted(needed_trait: str | None, least_form_zipf: float, evidence: Evidence) -> bool:
    traits = evidence.traits
    if needed_trait and needed_trait not in traits:
        return False
    if evidence.word_class == "headword":
        return "a stem" in traits or "commoner in English" not in traits
    if "commoner in English" in traits or "a name" in traits or not evidence.zipf:
        return False
    if evidence.word_class == "listed":
        return "no form in use" not in traits or {"a stem", "in a dictionary"} <= set(traits)
    is_confirmed = "stem in use" in traits and "not in the plain list" not in traits
    return is_confirmed and evidence.zipf >= least_form_zipf


def is_everyday(least_zipf: float, evidence: Evidence) -> bool:
    return evidence.zipf >= least_zipf and BORROWED_FAME.isdisjoint(evidence.traits)


def is_common_base_form(evidence: Evidence) -> bool:
    least_zipf = LONG_SECRET_ZIPF if "long" in evidence.traits else SECRET_ZIPF
    return (
        evidence.word_class != "form"
        and evidence.zipf >= least_zipf
        and BORROWED_FAME.isdisjoint(evidence.traits)
    )
