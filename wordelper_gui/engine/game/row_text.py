"""Rows as they are typed: crane=01020."""

import re
import unicodedata

from wordelper_gui.engine.errors import InputError
from wordelper_gui.engine.game.clue_rule import Colours
from wordelper_gui.engine.game.position import UNKNOWN, Position, Row
from wordelper_gui.engine.words.lexicon import Lexicon
from wordelper_gui.wording import rules as say
from wordelper_gui.wording.sentence import joined, quoted

SOLVED_EARLIER = "-"
SOLVED_NOW = ("!", "solved")
_GAPS = str.maketrans(".?*-", UNKNOWN * 4)


def parse_row(text: str, position: Position) -> Row:
    """The next row."""
    word, equals, digits = text.partition("=")
    try:
        if not equals:
            raise InputError(say.NO_COLOURS(text=quoted(text)))
        guess = position.lexicon.alphabet.word(word, position.lexicon.length)
        return Row(guess, parse_colours(digits, position))
    except InputError as error:
        raise InputError(say.IN_ROW(row=len(position.rows) + 1, problem=error)) from None


def parse_colours(text: str, position: Position) -> tuple[Colours | None, ...]:
    """The next row's colours, from digits such as 01020, or 01020,-,22222 for three boards."""
    boards = position.rules.boards
    parts = re.split(r"\s*,\s*|\s+", text.strip()) if boards > 1 else ["".join(text.split())]
    if len(parts) != boards:
        raise InputError(say.WRONG_BOARDS(text=quoted(text, 120), count=len(parts), boards=boards))
    parts = [as_digits(part, position) for part in parts]
    for board, part in enumerate(parts):
        if problem := _problem_with(part, board, position):
            raise InputError(problem)
    return tuple(None if part == SOLVED_EARLIER else part for part in parts)


def as_digits(text: str, position: Position) -> str:
    """Colours may also come as initials, such as bbybg, or as the squares of a shared grid."""
    if text.lower() in SOLVED_NOW:
        return position.rules.clue_rule.winning(position.lexicon.length)
    digits = text.lower().translate(str.maketrans(dict(position.rules.clue_rule.spellings)))
    return text if digits.strip(position.rules.clue_rule.digits) else digits


def are_colours(text: str, position: Position) -> bool:
    """Whether a line that could be a word is better read as colours."""
    first = as_digits(re.split(r"[,\s]+", text.strip())[0], position)
    return not text[0].isalpha() or (first.isdigit() and len(first) == position.lexicon.length)


def split_known(text: str) -> list[str]:
    return [unicodedata.normalize("NFC", part.strip()) for part in text.split(",")]


def parse_known(text: str, lexicon: Lexicon, boards: int) -> tuple[str, ...]:
    """Each board's known letters, from text such as _ight, or _ight,,b____ for three boards."""
    parts = split_known(text) if text.strip() else []
    if len(parts) > boards:
        raise InputError(say.KNOWN_FOR_TOO_MANY(text=quoted(text, 120), count=boards))
    patterns = []
    for part in parts:
        pattern = lexicon.alphabet.fold(part).translate(_GAPS)
        if pattern and len(pattern) != lexicon.length:
            shown = lexicon.alphabet.quoted(part)
            raise InputError(say.KNOWN_WRONG_LENGTH(text=shown, length=lexicon.length))
        lexicon.alphabet.check_letters(pattern.replace(UNKNOWN, ""), part)
        patterns.append(pattern if pattern.strip(UNKNOWN) else "")
    return tuple(patterns) if any(patterns) else ()


def _problem_with(part: str, board: int, position: Position) -> str:
    length, rule, alone = (
        position.lexicon.length,
        position.rules.clue_rule,
        position.rules.boards == 1,
    )
    if position.is_solved(board):
        if part == SOLVED_EARLIER:
            return ""
        return say.WORD_SOLVED_EARLIER() if alone else say.BOARD_SOLVED_EARLIER(board=board + 1)
    if part == SOLVED_EARLIER:
        return say.WORD_NOT_SOLVED() if alone else say.BOARD_NOT_SOLVED(board=board + 1)
    if wrong := [char for char in part if char not in rule.digits]:
        return joined(
            say.NOT_A_COLOUR(char=quoted(wrong[0]), text=quoted(part)),
            rule.how_to_type(),
            say.SET_THE_BOARDS() if "," in wrong else "",
        )
    if len(part) != length:
        return say.WRONG_COLOUR_COUNT(text=quoted(part), count=len(part), length=length)
    return ""
