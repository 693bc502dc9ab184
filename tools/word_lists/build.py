"""Turns a language's recipe into the text of its data files."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from wordelper_gui.engine.words.alphabet import LENGTHS

from . import notices
from .corpus import letter_frequencies
from .model import CORPUS, KINDRED, NAME, Evidence, Recipe, Standing, weight_step
from .offensive import Filter, load_filter
from .sources import Sources
from .spelling import lengths_of, own_letters

FORMAT = 1
WORDS_FORMAT = 2
RATINGS_FORMAT = 2
OFFENSIVE_FACTOR = 0.35  # Games avoid such words, but not reliably.
# Abbreviations and typing slips inflate the counts of short words, so those need more.
LEAST_SECRET_ZIPF = {3: 3.5, 4: 3.0}


def build_files(recipe: Recipe, sources: Sources) -> dict[Path, str]:
    """The uncompressed text of each file, by its path within the project."""
    language = recipe.language
    evidence = recipe.collect(sources)
    word_filter = load_filter(language, sources)
    words_by_length: dict[int, list[str]] = {length: [] for length in LENGTHS}
    for word in sorted(evidence):
        for length in lengths_of(word, language).intersection(LENGTHS):
            words_by_length[length].append(word)

    files = {Path("frequencies", language, "letters.toml"): _letters_text(language)}
    # With the labelled words that no dictionary has, since a user's own list may.
    slurs = {word for word, each in evidence.items() if word_filter.slurs.hold(word, each)}
    ends = ("", "s") if "s" in own_letters(language) else ("",)
    slurs |= {word + end for word in word_filter.slurs.listed for end in ends} - evidence.keys()
    files[Path("dictionaries", language, "slurs.txt.xz")] = _list_text(
        [notices.SLURS_NOTICE], sorted(slurs)
    )
    notice = notices.WORD_NOTICES.get(language, notices.COMMON_WORD_NOTICE)
    for length, every_word in words_by_length.items():
        name, words = f"{length}.txt.xz", _likeliest(every_word, evidence, recipe)
        files[Path("dictionaries", language, name)] = _list_text(
            [notice, notices.CORPUS_WORDS_NOTICE],
            (evidence[word].spelling or word for word in words),
            WORDS_FORMAT,
        )
        files[Path("frequencies", language, name)] = _list_text(
            [notices.WORDFREQ_NOTICE, notices.OFFENSIVE_NOTICE],
            (rating(word, evidence[word], recipe, word_filter) for word in words),
            RATINGS_FORMAT,
        )
    return files


def _likeliest(words: list[str], evidence: Mapping[str, Evidence], recipe: Recipe) -> list[str]:
    if recipe.most_words is None or len(words) <= recipe.most_words:
        return words

    def promise(word: str) -> tuple[bool, int, float]:
        each = evidence[word]
        is_attested = each.zipf > 0 and each.word_class != CORPUS
        return not is_attested, weight_step(recipe.prior.weight(each)), -each.family_zipf

    return sorted(sorted(words, key=promise)[: recipe.most_words])


def rating(word: str, evidence: Evidence, recipe: Recipe, word_filter: Filter) -> str:
    """The word's line in a frequency file: its weight step, its standing, and if it is everyday."""
    weight = recipe.prior.weight(evidence)
    if offence := word_filter.offence(word, evidence):
        weight *= OFFENSIVE_FACTOR
        standing = offence
    elif evidence.word_class in (CORPUS, NAME, KINDRED) or word in word_filter.names:
        standing = Standing.CORPUS_ONLY
    elif word_filter.is_for_a_people(word, evidence):
        standing = Standing.COARSE
    elif not recipe.is_trusted(evidence):
        standing = Standing.DOUBTFUL
    elif (
        recipe.is_common_base_form(evidence)
        and evidence.zipf >= LEAST_SECRET_ZIPF.get(len(word), 0)
        and not word_filter.is_sensitive(word)
    ):
        standing = Standing.SECRET
    else:
        standing = Standing.TRUSTED
    is_trusted = standing == Standing.TRUSTED and not word_filter.is_sensitive(word)
    is_everyday = standing == Standing.SECRET or (is_trusted and recipe.is_everyday(evidence))
    return f"{weight_step(weight):02}{standing}{'+' if is_everyday else '-'}"


def _list_text(paragraphs: list[str], lines: Iterable[str], version: int = FORMAT) -> str:
    return "\n".join([*_comments([f"format {version}", *paragraphs]), *lines, ""])


def _letters_text(language: str) -> str:
    notice = notices.ENGLISH_LETTERS_NOTICE if language == "en" else notices.WORDFREQ_NOTICE
    header = _comments(["Each letter's share of running text, in per cent x 10.", notice])
    rows = [f'"{letter}" = {share}' for letter, share in letter_frequencies(language).items()]
    return "\n".join([*header, f"format = {FORMAT}", "", "[letters]", *rows, ""])


def _comments(paragraphs: list[str]) -> list[str]:
    return [f"# {line}" for paragraph in paragraphs for line in paragraph.splitlines()]
