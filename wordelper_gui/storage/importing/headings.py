"""The names that people give to columns, lists and files."""

import re

from wordelper_gui.storage.importing.entries import Use

WORD_HEADING = re.compile(
    r"words?|wordlist|answers?|guesses|solutions?|palabras?|paraul(a|es)|sanat?|term|lemma"
)
# These may as well be a list's first word, so they count only over a column.
WORD_COLUMN = re.compile(
    rf"({WORD_HEADING.pattern}|guess|headword|mots?|wort|wörter|parol[ae]|palavras?|woord|ord"
    r"|słowo|kelime|слово|λέξη|lösung|réponse|respuesta|resposta|vastaus)[ _#]*\d*"
)
COUNT_HEADING = re.compile(
    r"count|fr[eé][qck]|weight|occurr|prob(?!l)|million|peso?\b|määrä|paino|häufig|anzahl|gewicht"
    r"|poids|recuento|recompte|contagem|^n$"
)
OTHER_HEADING = re.compile(
    r"^(#|no|nr|num|len|row|notes?|meaning|class)\.?$|(\b|_)(id|rang|log)(\b|_)|number|index|rank"
    r"|year|day|date|time|length|puzzle|game|wordle|level|difficult|version|syllab|letter|vowel"
    r"|zipf|(guess|tries).*count"
)
_USES = {
    Use.PAST: re.compile(r"past|previous|\bused|history|archive"),
    Use.GUESSES: re.compile(r"guess|allow|accept|valid|legal|dict|extra|other|herring|\ball"),
    Use.ANSWERS: re.compile(r"answer|solution|secret|target|daily|puzzle|mystery|hidden"),
}

MOST_TITLE_LINES = 8
QUOTES = "\"'“”‘’«»`"


def use_named(name: str) -> Use | None:
    spaced = name.lower().replace("_", " ")
    named = [use for use, names in _USES.items() if names.search(spaced)]
    # VALID_ANSWERS are answers, and PAST_ANSWERS are past.
    if named[:1] == [Use.GUESSES] and re.search("answer|solution", spaced):
        return Use.ANSWERS
    return next(iter(named), None)


def is_word(text: str) -> bool:
    """Letters alone, but for Ukrainian's apostrophe and Catalan's middle dot; or Nerdle's sum."""
    return text.isalpha() or bool(re.fullmatch(r"[^\W\d_]++(['’·][^\W\d_]++)+|[\d+*/-]+=\d+", text))


def shape_of(word: str) -> tuple[int, bool, bool]:
    """A list's words are written alike, which tells them from the notes beside them."""
    return len(word), word.islower(), word.isupper()
