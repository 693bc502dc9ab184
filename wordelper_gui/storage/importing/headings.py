"""The names that people give to columns."""

import re

WORD_HEADING = re.compile(
    r"words?|wordlist|answers?|guesses|solutions?|palabras?|paraul(a|es)|sanat?|term|lemma"
)
COUNT_HEADING = re.compile(r"count|fre[qc]|weight|occurr|prob|peso?\b|määrä|paino")
OTHER_HEADING = re.compile(r"(id|no|nr|number|index|rank|row|year|day|date|len|length)\.?")

MOST_TITLE_LINES = 8
QUOTES = "\"'“”‘’«»`"
