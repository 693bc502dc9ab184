"""Finnish: the lemmas of the Pykko analyser, which builds on the Kotus word list."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from . import pykko
from .corpus import zipf_table
from .model import CORPUS, Evidence, Prior, Recipe, traits_of
from .sources import Sources
from .spelling import storable
from .unlisted import unlisted_words

COMMON_ZIPF = 3.0
NATIVE_ZIPF = 1.3
EVERYDAY_ZIPF = 2.0  # a base form has only a share of its word's uses
LONGEST_COMPOUND = 24  # Too long to ship, but evidence that its parts are in use.
CLASSES = (
    "plain",
    "colloquial",
    "particle",
    "marked",
    "plural",
    "interjection",
    "participle",
    "foreign",
)
MARKED_REGISTERS = frozenset({"slang", "rare", "dial", "dated", "arch"})
LOAN_SPELLING = re.compile("[bcfgqwxz]|^d|^[^aeiouyäö]{2}")
LOOKS_INFLECTED = re.compile("([nt]|s[st][aä]|l[lt][aä]|lle|ksi|aa|ää|[mn]{2}e|ns[aä]|k[oö])$")
# A verb's ending and the noun ending that can replace it, as in "hioa" and "hioja".
DERIVATIONS = (
    ("([aiou])a$", r"\1ja"),
    ("([äiöy])ä$", r"\1jä"),
    ("([ei])lla$", r"\1lu"),
    ("([ei])llä$", r"\1ly"),
    ("ata$", "aus"),
    ("ätä$", "äys"),
)
# The analyser builds numerals by rule, so its lexicon lacks them.
NUMERALS = """
    nolla yksi kaksi kolme neljä viisi kuusi seitsemän kahdeksan yhdeksän kymmenen sata tuhat
    miljoona miljardi ensimmäinen yhdes toinen kahdes kolmas neljäs viides kuudes seitsemäs
    kahdeksas yhdeksäs kymmenes sadas tuhannes miljoonas
"""


def collect(sources: Sources) -> dict[str, Evidence]:
    zipfs, english_zipfs = zipf_table("fi"), zipf_table("en")
    readings: defaultdict[str, list[pykko.Lemma]] = defaultdict(list)
    names = set()
    compounds: Counter[str] = Counter()
    for lemma in pykko.lemmas(LONGEST_COMPOUND):
        text = "".join(lemma.parts)
        if not text.islower():
            names.add(text.lower())
            continue
        if len(lemma.parts) > 1:
            compounds.update(lemma.parts)
        if word := storable(text, "fi"):
            readings[word].append(lemma)
    for word in NUMERALS.split():
        readings[word].append(pykko.Lemma((word,), "numeral", frozenset()))

    words = {}
    for word, lemmas in readings.items():
        zipf = zipfs.get(word, 0)
        checks = {
            "in no compound": not compounds[word],
            "in many compounds": compounds[word] >= 3,
            "commoner abroad": english_zipfs.get(word, 0) > zipf,
            "loan spelling": LOAN_SPELLING.search(word),
            "compound": all(len(lemma.parts) > 1 for lemma in lemmas),
            "verb or adjective": any(
                lemma.part_of_speech in ("verb", "adjective") for lemma in lemmas
            ),
            "also a name": word in names,
            "vulgar": all("vulg" in lemma.registers for lemma in lemmas),
        }
        word_class = min(map(_word_class, lemmas), key=CLASSES.index)
        parts = tuple({lemma.parts[-1] for lemma in lemmas})
        words[word] = Evidence(word_class, zipf, traits_of(checks), parts)

    implied = {word for lemmas in readings.values() for lemma in lemmas for word in _implied(lemma)}
    # An inflected first part, such as "maan", is no headword.
    implied.update(part for part in compounds if not LOOKS_INFLECTED.search(part))
    for word in implied - words.keys():
        if storable(word, "fi") == word:
            words[word] = Evidence("implied", zipfs.get(word, 0))
    for word, evidence in unlisted_words("fi", words, COMMON_ZIPF, NATIVE_ZIPF).items():
        if evidence.zipf >= COMMON_ZIPF or not LOOKS_INFLECTED.search(word):
            words[word] = evidence
    return words


def is_trusted(evidence: Evidence) -> bool:
    traits = evidence.traits
    if evidence.word_class != "plain" or "commoner abroad" in traits:
        return False
    if "compound" in traits:
        return evidence.zipf >= 2
    if "loan spelling" in traits:
        return "in many compounds" in traits and evidence.zipf >= 3.5
    if "in many compounds" in traits:
        return evidence.zipf > 0
    return evidence.zipf >= 3 and ("verb or adjective" in traits or "in no compound" not in traits)


def is_everyday(evidence: Evidence) -> bool:
    return evidence.zipf >= EVERYDAY_ZIPF


def is_common_base_form(evidence: Evidence) -> bool:
    # Without compounds of its own, a word's frequency may be a name's.
    is_doubtful = "also a name" in evidence.traits and "in many compounds" not in evidence.traits
    return evidence.word_class == "plain" and evidence.zipf >= 2.7 and not is_doubtful


def _word_class(lemma: pykko.Lemma) -> str:
    part_of_speech = lemma.part_of_speech
    if part_of_speech in ("none", "proper", "proper-pl") or lemma.registers & {"foreign", "nstd"}:
        return "foreign"
    if part_of_speech in ("interjection", "participle"):
        return part_of_speech
    if part_of_speech == "noun-pl":
        return "plural"
    if lemma.registers & MARKED_REGISTERS:
        return "marked"
    if part_of_speech not in ("noun", "verb", "adjective", "numeral"):
        return "particle"
    return "colloquial" if lemma.registers else "plain"


def _implied(lemma: pykko.Lemma) -> Iterator[str]:
    """Regular relatives that other dictionaries list as headwords."""
    word = "".join(lemma.parts)
    if lemma.part_of_speech == "noun-pl":
        yield word.removesuffix("t")
    elif lemma.part_of_speech == "verb":
        for verb_ending, noun_ending in DERIVATIONS:
            yield re.sub(verb_ending, noun_ending, word)


PRIOR = Prior(
    mid=1.0,
    width=0.8,
    floor=0.45,
    classes={
        "plain": 1,
        "colloquial": 0.8,
        "particle": 0.65,
        "marked": 0.48,
        "plural": 0.2,
        "interjection": 0.05,
        "participle": 0.02,
        "foreign": 0.02,
        "implied": 0.025,
        CORPUS: 0.002,
    },
    traits={
        "in no compound": 0.8,
        "commoner abroad": 0.55,
        "loan spelling": 0.55,
        "verb or adjective": 1.05,
    },
)
RECIPE = Recipe("fi", collect, PRIOR, is_trusted, is_common_base_form, is_everyday)
