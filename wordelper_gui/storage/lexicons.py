"""Put a lexicon together from the shipped lists and the user's."""

from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from wordelper_gui.engine.errors import InputError
from wordelper_gui.engine.words.alphabet import MOST_LETTERS, Alphabet
from wordelper_gui.engine.words.lexicon import Array, Lexicon, Standing, code_points, whole_weights
from wordelper_gui.storage.collection import Kind, Mark, Shelf
from wordelper_gui.storage.games import games
from wordelper_gui.storage.language import Language
from wordelper_gui.storage.languages import shipped_languages
from wordelper_gui.storage.settings import Settings
from wordelper_gui.storage.shipped_words import shipped_words
from wordelper_gui.storage.user_words import read_words, words_of_length
from wordelper_gui.storage.word_files import Entries
from wordelper_gui.storage.word_set import WordSet
from wordelper_gui.wording.sentence import quoted

UNKNOWN_WEIGHT = 2.0**-10  # for an accepted word that the shipped list lacks
PAST_ANSWER_FACTOR = 0.05
MOST_HIDDEN_WORDS = 2500  # of a user's language with counts


@dataclass(frozen=True)
class Sources:
    """Everything that decides which lexicon is used."""

    language: str
    length: int
    accents: str
    game: str
    answers: Path | None = None
    guesses: Path | None = None
    shelf: Shelf = field(default_factory=Shelf)

    @classmethod
    def of(
        cls, settings: Settings, answers: Path | None, guesses: Path | None, shelf: Shelf
    ) -> "Sources":
        return cls(
            settings.language,
            settings.length,
            settings.accents,
            settings.game,
            answers,
            guesses,
            shelf,
        )

    @property
    def described(self) -> Language:
        return self.shelf.language or shipped_languages()[self.language]

    @property
    def alphabet(self) -> Alphabet:
        alphabet = self.described.alphabet(self.accents == "keep")
        key = games()[self.game].restart_key if self.game else ""
        return replace(alphabet, letters=alphabet.letters.replace(key, ""))

    def own_words(self, kind: Kind) -> WordSet | None:
        own = self.shelf.lists.get(kind)
        return words_of_length(own.entries(), self.length, self.alphabet) or None if own else None

    def marked(self, mark: Mark) -> WordSet:
        words = [word for word, given in self.shelf.marks.items() if given == mark]
        return words_of_length(Entries(words), self.length, self.alphabet)


def empty_lexicon(sources: Sources) -> Lexicon:
    """A stand-in that lets the player type while the real one loads."""
    none = np.zeros(0, np.int64)
    return Lexicon(sources.alphabet, np.zeros(0, f"U{sources.length}"), none, none, none)


def load_lexicon(sources: Sources) -> tuple[Lexicon, list[str]]:
    """The lexicon, and notices about the files that went into it."""
    alphabet, notices = sources.alphabet, []

    def read(path: Path | None, kind: Kind) -> WordSet | None:
        if path is not None:
            words, notice = read_words(path, sources.length, alphabet)
            notices.append(notice)
            return words
        if not (own := sources.own_words(kind)) and kind in sources.shelf.lists:
            name = quoted(sources.shelf.lists[kind].name)
            notices.append(
                f"Your list {name} has no words of {sources.length} letters, so it is not used."
            )
        return own

    answers = read(sources.answers, "answers")
    same_file = sources.guesses is not None and sources.guesses == sources.answers
    guesses = answers if same_file else read(sources.guesses, "accepted")
    lexicon = _personalised(_combined(sources, answers, guesses), sources)
    if answers or guesses or sources.shelf.marks:
        lexicon = replace(lexicon, alphabet=_with_letters_of(lexicon.words, alphabet))
    if extra := lexicon.alphabet.letters[len(alphabet.letters) :]:
        notices.append(f"Your words add letters to the language's own: {quoted(extra)}.")
    return lexicon, notices


def _language_words(sources: Sources) -> WordSet:
    if not (language := sources.shelf.language):
        return shipped_words(sources.language, sources.length, sources.alphabet)
    if not (words := sources.own_words("language")):
        lengths = ", ".join(map(str, sorted(language.lengths)))
        raise InputError(
            f"{quoted(language.name)} has no words of {sources.length} letters. "
            f"Its lengths: {lengths}."
        )
    words.standing[words.weights < np.sort(words.weights)[-MOST_HIDDEN_WORDS:][0]] = (
        Standing.TRUSTED
    )
    return words


def _combined(sources: Sources, answers: WordSet | None, guesses: WordSet | None) -> Lexicon:
    known = _language_words(sources)
    words = (guesses or known).joined(answers, sources.marked("added"))
    unknown = known.weights.min() if sources.shelf.language else UNKNOWN_WEIGHT
    wide, standing = known.look_up(words, unknown, Standing.DOUBTFUL)
    if guesses and guesses.counted:
        wide = guesses.look_up(words, guesses.weights.min(), Standing.COMMON)[0]
    weights = wide
    if answers:
        weights = answers.look_up(words, 0.0, Standing.COMMON)[0]
        standing[(weights > 0) & (standing != Standing.OFFENSIVE)] = Standing.COMMON
    elif game := games().get(sources.game):
        if game.answers_need:
            weights = wide * np.isin(code_points(words), list(map(ord, game.answers_need))).any(
                axis=1
            )
        if game.dictionary_answers and not guesses:
            weights = weights * (standing != Standing.CORPUS)
    return Lexicon(
        sources.alphabet,
        words,
        whole_weights(weights),
        whole_weights(wide),
        standing,
        vouched=bool(guesses or sources.shelf.language),
        estimated=not (answers or sources.shelf.language or (guesses and guesses.counted)),
    )


def _personalised(lexicon: Lexicon, sources: Sources) -> Lexicon:
    past = sources.own_words("past")
    if not past and not sources.shelf.marks:
        return lexicon
    words, weights, standing = lexicon.words, lexicon.weights.astype(float), lexicon.standing.copy()
    added, refused, struck = (
        sources.marked(mark).among(words) for mark in ("added", "refused", "not-answer")
    )
    weights[added] = np.maximum(weights[added], lexicon.typical_weight)
    standing[added] = np.minimum(standing[added], Standing.TRUSTED)
    if past:
        weights[past.among(words)] *= PAST_ANSWER_FACTOR
    return replace(
        lexicon,
        words=words[~refused],
        weights=whole_weights((weights * ~struck)[~refused]),
        wide_weights=(lexicon.wide_weights * ~struck)[~refused],
        standing=standing[~refused],
    )


def _with_letters_of(words: Array, alphabet: Alphabet) -> Alphabet:
    used = np.zeros(0x110000, bool)
    used[code_points(words)] = True
    extra = [chr(point) for point in np.flatnonzero(used) if chr(point) not in alphabet.letters]
    if len(alphabet.letters) + len(extra) > MOST_LETTERS:
        raise InputError(
            f"The list uses over {MOST_LETTERS} different letters. Use a list in one alphabet."
        )
    return replace(alphabet, letters=alphabet.letters + "".join(extra))
