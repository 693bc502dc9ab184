"""Put a lexicon together from the shipped lists and the user's."""

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from wordelper_gui.engine.alphabet import MOST_LETTERS, Alphabet
from wordelper_gui.engine.lexicon import Array, Lexicon, Standing, code_points, whole_weights
from wordelper_gui.engine.messages import InputError, quoted
from wordelper_gui.storage.games import games
from wordelper_gui.storage.languages import languages
from wordelper_gui.storage.settings import Settings
from wordelper_gui.storage.shipped_words import shipped_words
from wordelper_gui.storage.user_words import read_words
from wordelper_gui.storage.word_set import WordSet

UNKNOWN_WEIGHT = 2.0**-10  # for an accepted word that the shipped list lacks


@dataclass(frozen=True)
class Sources:
    """Everything that decides which lexicon is used."""

    language: str
    length: int
    accents: str
    game: str
    answers: Path | None = None
    guesses: Path | None = None

    @classmethod
    def of(
        cls, settings: Settings, answers: Path | None = None, guesses: Path | None = None
    ) -> "Sources":
        return cls(
            settings.language, settings.length, settings.accents, settings.game, answers, guesses
        )

    @property
    def alphabet(self) -> Alphabet:
        alphabet = languages()[self.language].alphabet(self.accents == "keep")
        key = games()[self.game].restart_key if self.game else ""
        return replace(alphabet, letters=alphabet.letters.replace(key, ""))


def empty_lexicon(sources: Sources) -> Lexicon:
    """A stand-in that lets the player type while the real one loads."""
    none = np.zeros(0, np.int64)
    return Lexicon(sources.alphabet, np.zeros(0, f"U{sources.length}"), none, none, none)


def load_lexicon(sources: Sources) -> tuple[Lexicon, list[str]]:
    """The lexicon, and notices about the files that went into it."""
    alphabet, notices = sources.alphabet, []
    known = shipped_words(sources.language, sources.length, alphabet)

    def read(path: Path | None) -> WordSet | None:
        if path is None:
            return None
        words, notice = read_words(path, sources.length, alphabet)
        notices.append(notice)
        return words

    answers = read(sources.answers)
    guesses = answers if sources.guesses == sources.answers else read(sources.guesses)
    lexicon = _combine(alphabet, known, answers, guesses)
    if not answers and sources.game and (needed := games()[sources.game].answers_need):
        marked = np.isin(code_points(lexicon.words), list(map(ord, needed))).any(axis=1)
        lexicon = replace(lexicon, weights=lexicon.weights * marked)
    if extra := lexicon.alphabet.letters[len(alphabet.letters) :]:
        notices.append(f"Your list adds letters to the language's own: {quoted(extra)}.")
    return lexicon, notices


def _combine(
    alphabet: Alphabet, known: WordSet, answers: WordSet | None, guesses: WordSet | None
) -> Lexicon:
    accepted = guesses or known
    words = accepted.words
    if answers and answers is not accepted:
        both = np.concatenate([words, answers.words])
        words = WordSet.merged(both, np.ones(len(both)), np.zeros(len(both), np.uint8)).words
    wide, standing = known.look_up(words, UNKNOWN_WEIGHT, Standing.DOUBTFUL)
    if guesses and guesses.counted:
        wide = guesses.look_up(words, guesses.weights.min(), Standing.COMMON)[0]
    weights = wide
    if answers:
        weights = answers.look_up(words, 0.0, Standing.COMMON)[0]
        standing[(weights > 0) & (standing != Standing.OFFENSIVE)] = Standing.COMMON
    return Lexicon(
        _with_letters_of(words, alphabet) if answers or guesses else alphabet,
        words,
        whole_weights(weights),
        whole_weights(wide),
        standing,
        vouched=guesses is not None,
        estimated=not answers and not (guesses and guesses.counted),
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
