"""English: SCOWL up to size 70 and the npm package word-list."""

import math
import re
from collections.abc import Container, Iterator
from pathlib import Path

from .corpus import zipf_table
from .model import CORPUS, Evidence, Prior, Recipe, traits_of
from .sources import Sources
from .spelling import storable

LARGEST_SIZE = 70
CORPUS_MIN_ZIPF = 3.0
# SCOWL's sizes grow from everyday words to rare ones.
SIZE_CLASSES = ((40, "everyday"), (50, "familiar"), (60, "uncommon"), (70, "rare"))
# Model-labelled. No source marks these, and they should not be hidden words.
IRREGULAR_FORMS = """
    alumni analyses are arisen arose ate awoke awoken bacteria bade beaten became been befell
    began begun beheld bent bitten bled blew blown borne bought bred broke broken brought built
    burnt cacti came caught children chose chosen clung crept criteria dealt did does done drank
    drawn dreamt drew driven drove dug dwelt eaten fallen fed feet fell fled flew flown flung
    forbade forbidden foresaw foreseen forgave forgiven forgot forgotten fought froze frozen
    fungi gave geese given gone got gotten grew grown had has heard held hid hidden hung kept
    knelt knew known laid lain larvae leapt led lent lice lit made meant men met mice mistaken
    mistook nuclei overcame oxen paid phenomena radii ran rang ridden risen rode said sang sank
    sat seen sent sewn shaken shalt shone shook shown shrank shrunk slain slept slid slung sold
    sought sown sped spelt spent spoken sprang sprung spun stank stimuli stole stolen stood
    stricken strode strove struck strung stuck stung stunk sung sunk swam swept swore sworn swum
    swung taken taught teeth threw thrown told took tore torn understood undertaken undertook
    underwent undid undone upheld was went wept were withdrawn withdrew withheld woke woken
    women won wore worn wove woven written wrote wrung
"""
HARMLESS_TRAITS = frozenset({"no relatives in use", "commoner relatives", "loan ending"})
SHORT_SYLLABLE = re.compile("[^aeiou]*[aeiou][^aeiouwxy]")


def collect(sources: Sources) -> dict[str, Evidence]:
    scowl = sources.folder("scowl") / "usr/share/dict/scowl"
    sizes = _scowl_sizes(scowl, "*-words.*")
    american = _scowl_sizes(scowl, "english-words.*") | _scowl_sizes(scowl, "american-words.*")
    names = _scowl_sizes(scowl, "*-upper.*") | _scowl_sizes(scowl, "*-proper-names.*")
    abbreviations = _scowl_sizes(scowl, "*-abbreviations.*")
    contractions = _scowl_sizes(scowl, "*-contractions.*")
    game_words = set((sources.folder("word-list") / "words.txt").read_text("utf-8").split())
    zipfs = zipf_table("en")
    listed = {word for word in game_words | sizes.keys() if storable(word, "en")}
    not_words = {entry.lower().replace("'", "") for entry in names | abbreviations | contractions}
    irregular_forms = set(IRREGULAR_FORMS.split())

    words = {}
    for word in listed:
        size = sizes.get(word, 100)
        word_class = next((name for most, name in SIZE_CLASSES if size <= most), "obscure")
        # An obscure stem does not make an inflection: "chaos" is not the plural of "chao".
        stems = [
            (ending, stem)
            for ending, stem in regular_stems(word)
            if sizes.get(stem, 100 if stem in game_words else 999) <= max(size, 50)
        ]
        zipf, relatives = zipfs.get(word, 0), _relatives_zipf(word, zipfs)
        doubts = {
            # A word's own count may be a name's or a foreign word's; its relatives' are not.
            "no relatives in use": not relatives,
            "commoner relatives": relatives > max(zipf, 2),
            "mostly a name": word.capitalize() in names and relatives < zipf - 1.5,
            "loan ending": word.endswith(("a", "i", "o", "u", "us", "is")),
        }
        checks = {
            "variant": word in sizes and american.get(word, 100) > size,
            "not in game list": word not in game_words,
            "irregular form": word in irregular_forms
            or (word.endswith("men") and word[:-2] + "an" in sizes),
            "comparison": _is_comparison(word, sizes),
            **{ending: True for ending, _ in stems},
        }
        if size > 35 or zipf < 3:
            checks |= doubts
        lemmas = tuple(stem for _, stem in stems)
        words[word] = Evidence(word_class, zipf, traits_of(checks), lemmas)
    for word, zipf in zipfs.items():
        if zipf >= CORPUS_MIN_ZIPF and word not in words and word not in not_words:
            lemmas = tuple(stem for _, stem in regular_stems(word))
            words[word] = Evidence(CORPUS, zipf, lemmas=lemmas)
    return words


def regular_stems(word: str) -> Iterator[tuple[str, str]]:
    """Each (ending, stem) of which the word would be the regular -s, -ed or -ing form."""
    if word.endswith("s") and not word.endswith("ss"):
        yield "-s", word[:-1]
        if word.endswith(("ses", "xes", "zes", "ches", "shes", "oes")):
            yield "-s", word[:-2]
        if word.endswith("ies"):
            yield "-s", word[:-3] + "y"
    if word.endswith("ied"):
        yield "-ied", word[:-3] + "y"
    for ending in ("ed", "ing"):
        stem = word.removesuffix(ending)
        if stem == word or len(stem) < 2 or set(stem).isdisjoint("aeiouy"):
            continue
        # Most words in -eed, such as "tweed", only look inflected.
        yield "-eed" if word.endswith("eed") else f"-{ending}", stem + "e"
        if not SHORT_SYLLABLE.fullmatch(stem):  # "hop" would double its p.
            yield f"-{ending}", stem
        if stem[-1] == stem[-2]:
            yield f"-{ending}", stem[:-1]


def is_trusted(evidence: Evidence) -> bool:
    return "not in game list" not in evidence.traits or evidence.zipf >= 3.5


def is_everyday(evidence: Evidence) -> bool:
    """SCOWL's smallest sizes have some words that are more taught than used."""
    return evidence.zipf >= {"everyday": 1.5, "familiar": 2.3}.get(evidence.word_class, math.inf)


def is_common_base_form(evidence: Evidence) -> bool:
    least_zipf = {"everyday": 2.5, "familiar": 3.0}.get(evidence.word_class)
    is_plain = HARMLESS_TRAITS.issuperset(evidence.traits)
    return least_zipf is not None and evidence.zipf >= least_zipf and is_plain


def _relatives_zipf(word: str, zipfs: dict[str, float]) -> float:
    """The frequency of the word's commonest inflection or plain derivative."""
    added = (word + ending for ending in ("s", "es", "d", "ed", "ing", "ly", "ness"))
    changed = (word[:-1] + ending for ending in ("ing", "ies", "ier", "ily", "iness"))
    return max(zipfs.get(form, 0) for form in (*added, *changed, f"{word}{word[-1]}ed"))


def _is_comparison(word: str, words: Container[str]) -> bool:
    """Whether the word is one of a pair such as "wider" and "widest"."""
    stem = word.removesuffix("er") if word.endswith("er") else word.removesuffix("est")
    return stem != word and stem + "er" in words and stem + "est" in words


def _scowl_sizes(folder: Path, pattern: str) -> dict[str, int]:
    """The smallest size at which each entry appears in the matching lists."""
    sizes: dict[str, int] = {}
    for path in folder.glob(pattern):
        size = int(path.suffix[1:])
        if size <= LARGEST_SIZE:
            for entry in path.read_text("utf-8").split():
                entry = storable(entry, "en") or entry
                sizes[entry] = min(size, sizes.get(entry, size))
    return sizes


PRIOR = Prior(
    mid=2.2,
    width=0.3,
    floor=0.005,
    classes={
        "everyday": 1,
        "familiar": 0.65,
        "uncommon": 0.25,
        "rare": 0.09,
        "obscure": 0.01,
        CORPUS: 0.001,
    },
    traits={
        "-s": 0.0005,
        "-ed": 0.035,
        "variant": 0.4,
        "not in game list": 0.4,
        "no relatives in use": 0.85,
        "commoner relatives": 1.15,
        "mostly a name": 0.7,
        "loan ending": 0.75,
    },
)
RECIPE = Recipe("en", collect, PRIOR, is_trusted, is_common_base_form, is_everyday)
