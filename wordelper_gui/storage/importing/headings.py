"""The names that people give to columns."""

import re

WORD_HEADING = re.compile(
    r"words?|wordlist|answers?|guesses|solutions?|palabras?|paraul(a|es)|sanat?|term|lemma"
)
COUNT_HEADING = re.compile(r"count|fre[qc]|weight|occurr|prob|peso?\b|määrä|paino")
OTHER_HEADING = re.compile(r"(id|no|nr|number|index|rank|row|year|day|date|len|length)\.?")

MOST_TITLE_LINES = 8
QUOTES = "\"'“”‘’«»`"


def is_spelt_as_a_word(text: str) -> bool:
    """Letters alone, but for Ukrainian's apostrophe and Catalan's middle dot."""
    return text.isalpha() or re.sub(r"(?<=\w)['’·](?=\w)", "", text).isalpha()
