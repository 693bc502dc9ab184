"""Catalan: hunspell-ca, without elided articles and clitics."""

import re
from collections import Counter, defaultdict

from .corpus import zipf_table
from .forms import Forms, is_mostly_a_verb_form, plural_is_in_use
from .hunspell import Dictionary
from .model import CORPUS, Evidence, Prior, Recipe, traits_of
from .sources import Sources
from .spelling import respell
from .unlisted import unlisted_words

COMMON_ZIPF = 3.5
NATIVE_ZIPF = 1.3
EVERYDAY_ZIPF = 2.3
CLASSES = ("headword", "infinitive", "participle", "feminine", "other", "plural", "conjugated")
NOMINAL_FLAGS = frozenset({"_E", "_G", "_I", "_i", "_F", "_B", "_H", "_J", "_K", "_L"})
# Irregular verbs are listed form by form, and only these clitic flags give them away.
VERB_FORM_FLAGS = frozenset({"_C", "_D", "_Z", "_v"})
FOREIGN_SPELLING = re.compile("[kw]|(?<!n)y|^s[^aeiouàèéíòóú]|sh|th|oo")


def collect(sources: Sources) -> dict[str, Evidence]:
    hunspell = Dictionary.read(sources.folder("hunspell-ca"), "ca")
    zipfs, spanish_zipfs, english_zipfs = (zipf_table(code) for code in ("ca", "es", "en"))
    forms = Forms("ca", CLASSES)
    for stem, flags in hunspell.stems:
        if stem.islower():
            _add_forms(forms, hunspell, stem, flags)

    readings = list(forms)
    forms_in_use = Counter(
        lemma for word, _, lemmas in readings if word in zipfs for lemma in lemmas
    )
    plural_zipfs: defaultdict[str, float] = defaultdict(float)
    for word, classes, lemmas in readings:
        if "plural" in classes and word in zipfs:
            for lemma in lemmas:
                plural_zipfs[lemma] = max(plural_zipfs[lemma], zipfs[word])

    words = {}
    for word, classes, lemmas in readings:
        zipf = zipfs.get(word, 0)
        family = max(forms_in_use[lemma] for lemma in lemmas)
        checks = {
            "several classes": len(classes) > 1,
            "also inflected": not {"plural", "feminine"}.isdisjoint(classes[1:]),
            "foreign spelling": FOREIGN_SPELLING.search(word),
            "commoner abroad": max(english_zipfs.get(word, 0), spanish_zipfs.get(word, 0) - 0.5)
            > zipf,
            "family in use": family >= 2,
            "family in wide use": family >= 5,
            "mostly a verb form": is_mostly_a_verb_form(word, classes, lemmas, zipfs),
            "plural in use": plural_is_in_use(word, zipf, plural_zipfs.get(word, 0)),
        }
        words[word] = Evidence(classes[0], zipf, traits_of(checks), lemmas)
        words[word].spelling = forms.spellings.get(word, "")
    return words | unlisted_words("ca", words, COMMON_ZIPF, NATIVE_ZIPF)


def is_trusted(evidence: Evidence) -> bool:
    traits = evidence.traits
    if "foreign spelling" in traits:
        return False
    if "several classes" in traits:  # Two readings are two chances of being accepted.
        return evidence.zipf > 0 or "family in wide use" in traits
    if "family in wide use" in traits or evidence.word_class == "infinitive":
        return evidence.zipf > 0
    is_in_use = "family in use" in traits or "plural in use" in traits
    return evidence.zipf >= 2.8 and is_in_use and "commoner abroad" not in traits


def is_everyday(evidence: Evidence) -> bool:
    return evidence.zipf >= EVERYDAY_ZIPF and "commoner abroad" not in evidence.traits


def is_common_base_form(evidence: Evidence) -> bool:
    is_nominal = evidence.word_class == "headword" and "plural in use" in evidence.traits
    return (
        (is_nominal or evidence.word_class == "infinitive")
        and evidence.zipf >= 2.7
        and "mostly a verb form" not in evidence.traits
        and "also inflected" not in evidence.traits
        and "commoner abroad" not in evidence.traits
    )


def _add_forms(forms: Forms, hunspell: Dictionary, stem: str, flags: tuple[str, ...]) -> None:
    lemma = respell(stem, "ca")
    conjugations = [flag for flag in flags if flag[0].isdigit()]
    inflections = NOMINAL_FLAGS.intersection(flags)
    if inflections:
        forms.add(stem, "headword", lemma)
    elif conjugations or VERB_FORM_FLAGS.intersection(flags):
        forms.add(stem, "infinitive" if stem.endswith(("r", "re")) else "conjugated", lemma)
    else:
        forms.add(stem, "other", lemma)
    for flag in inflections:
        for form, _ in hunspell.apply(stem, flag):
            forms.add(form, "plural" if form.endswith("s") else "feminine", lemma)
    for flag in conjugations:
        for form, affix in hunspell.apply(stem, flag):
            if form != stem:
                forms.add(form, "participle" if affix.add in ("t", "da") else "conjugated", lemma)


PRIOR = Prior(
    mid=3.5,
    width=1.0,
    floor=0.5,
    classes={
        "headword": 0.8,
        "infinitive": 0.38,
        "participle": 0.45,
        "other": 0.11,
        "feminine": 0.09,
        "plural": 0.007,
        "conjugated": 0.007,
        CORPUS: 0.003,
    },
    traits={
        "foreign spelling": 0.12,
        "commoner abroad": 0.8,
        "also inflected": 0.55,
        "several classes": 1.2,
        "plural in use": 1.2,
    },
)
RECIPE = Recipe("ca", collect, PRIOR, is_trusted, is_common_base_form, is_everyday)
