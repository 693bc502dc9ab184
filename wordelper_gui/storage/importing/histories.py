"""Past answers as sites list them: on lines with a date or a puzzle's number."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise, takewhile

from wordelper_gui.storage.importing.dates import MONTHS, WEEKDAY, days_of, find_date
from wordelper_gui.storage.importing.entries import Entries
from wordelper_gui.storage.importing.headings import shape_of

LONGEST_LINE = 300
WORD = re.compile(r"(?<![\w'’@])[^\W\d_](?:['’·]?[^\W\d_]){2,}+(?![\w@])")
_NUMBERED = re.compile(
    r"(?:\b(?:\w+ordle|day|puzzle|game) #?|#|№ ?|\bno\. ?)\d+|^(?:today|yesterday)\b[^:]{0,20}:",
    re.IGNORECASE,
)
_LABEL = re.compile(rf"{WEEKDAY}|today|yesterday", re.IGNORECASE)
_NO_WORDS = re.compile(r"^(?:#+ (?!\d)|//).*|\w+://\S+")


@dataclass
class _Line:
    text: str
    words: list[str]
    date: str  # as written
    is_marked: bool  # with a date or a number
    has_lent: bool = False  # its date, to another line


def from_history(text: str, length: int) -> Entries | None:
    """None unless it is one."""
    lines = [_parsed(line.strip()) for line in text.split("\n") if line.strip()]
    # A table may be copied with each cell on a line of its own.
    alone = [line for line in lines if line.date and not line.words]
    marked = [line for line in lines if line.is_marked and line.words]
    if len(alone) > max(1, len(marked)):
        bare = (line for line in lines if not re.search(r"\d", line.text))
        marked = [line for line in bare if len(set(map(shape_of, line.words))) == 1]
    if len(marked) < min(2, len(lines)) or not marked:
        return None
    skipped = _keep_answers(lines, marked, length)
    taken = [line for line in lines if line.words]
    if len(taken) < 20 and 3 * len(taken) < len(lines) - 2 * len(alone):
        return None
    _lend_dates([line for line in lines if line.words or line.date])
    dates, unclear = days_of([line.date for line in taken for _ in line.words])
    skipped += [line.text for line in lines if not (line.words or line.has_lent)]
    words = [word for line in taken for word in line.words]
    return Entries(words, None, (), dates, unclear, skipped) if words else None


def _parsed(line: str) -> _Line:
    rest = _NO_WORDS.sub("", line) if len(line) <= LONGEST_LINE else ""
    date = found[0] if (found := find_date(rest)) else ""
    rest = rest.replace(date, " ") if date else rest
    if date and (other := find_date(rest)) and len(re.findall(r"\d", other[0])) > 4:
        date += f" {other[0]}"  # either may be the word's, so it is unclear
        rest = rest.replace(other[0], " ")
    rest, numbers = _NUMBERED.subn(" ", rest)
    return _Line(line, WORD.findall(rest), date, bool(date or numbers))


def _keep_answers(lines: list[_Line], marked: list[_Line], length: int) -> list[str]:
    """Leaves each line its answers, judged by the marked lines. Gives what might have been more."""
    # What comes again and again is a label: the game's name, an editor, "answer".
    lines_with = Counter(word for line in marked for word in set(line.words))
    often = max(3, 0.1 * len(marked)) if len(marked) != 2 else 2
    labels = {word for word, n in lines_with.items() if n >= often or _LABEL.fullmatch(word)}
    bare = [words for line in marked if (words := [w for w in line.words if w not in labels])]
    bare = bare or [line.words[-1:] for line in marked]
    shapes = Counter(shape for words in bare for shape in dict.fromkeys(map(shape_of, words)))
    usual = max(shapes, key=lambda shape: (shapes[shape], shape[2], shape[0] == length))
    labels_for_sure = {word for word in labels if 2 * lines_with[word] > max(4, len(marked))}
    sizes = (
        sum(shape_of(word) == usual for word in set(line.words) - labels_for_sure)
        for line in marked
        if len(own := set(line.words) - labels) > 1 and set(map(shape_of, own)) == {usual}
    )
    several = Counter(sizes)  # as a game with several boards has
    each = several.most_common(1)[0][0] if 2 * several.total() > len(bare) else 1
    spare = []
    for line in lines:
        words = line.words
        while len(words) > each and (label := next((w for w in words if w in labels), None)):
            words.remove(label)
        # Capitals stand out at any length.
        alike = [w for w in words if shape_of(w) == usual or (usual[2] and w.isupper())]
        if not line.is_marked:
            is_bare = set(map(shape_of, words)) == {usual} and line.text.lower() not in MONTHS
            line.words = words if is_bare else []
        elif len(words) <= each:
            line.words = [w for w in words if len(w) == usual[0] or shape_of(w)[1:] == usual[1:]]
        elif len(alike) <= each or alike[:each] == words[:each]:
            line.words = alike[:each]
            spare += alike[each:]
        else:
            line.words = []
        if words and not line.words:
            line.date = ""  # it was a sentence's
    return spare


def _lend_dates(lines: list[_Line]) -> None:
    """Dates on lines of their own go to the words below them, or above. The ends tell which."""
    alone = [at for at, line in enumerate(lines) if not line.words]
    if len(alone) < 2:
        return
    [(size, _)] = Counter(b - a - 1 for a, b in pairwise(alone)).most_common(1)
    above, below = alone[0] > 0, alone[-1] < len(lines) - 1
    for at in alone if above != below else ():
        near = lines[at + 1 : at + 1 + size] if below else lines[max(0, at - size) : at][::-1]
        for line in takewhile(lambda each: each.words and not each.date, near):
            line.date, lines[at].has_lent = lines[at].date, True
