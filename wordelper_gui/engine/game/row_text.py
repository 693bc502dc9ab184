"""Rows as they are typed: crane=01020."""

import re
import unicodedata

from wordelper_gui.engine.errors import InputError
from wordelper_gui.engine.game.clue_rule import Colours
from wordelper_gui.engine.game.count_rule import CountRule
from wordelper_gui.engine.game.position import HIDDEN, SOLVED_EARLIER, UNKNOWN, Position, Row
from wordelper_gui.engine.game.rules import Twist
from wordelper_gui.engine.words.lexicon import Lexicon
from wordelper_gui.wording import rules as say
from wordelper_gui.wording.sentence import joined, quoted

SOLVED_NOW = ("!", "solved")
_GAPS = ".?*-"


def parse_row(text: str, position: Position) -> Row:
    """The next row."""
    word, equals, digits = text.rpartition("=")
    try:
        if not equals or (position.lexicon.alphabet.spells_sums and "=" not in word):
            raise InputError(say.NO_COLOURS(text=quoted(text), example=_example(position)))
        guess = position.lexicon.alphabet.word(word, position.lexicon.length)
        return Row(guess, parse_colours(digits, position))
    except InputError as error:
        raise InputError(say.IN_ROW(row=len(position.rows) + 1, problem=error)) from None


def parse_colours(text: str, position: Position) -> tuple[Colours | None, ...]:
    """The next row's colours, from digits such as 01020, or 01020,-,22222 for three boards."""
    boards = position.rules.boards
    parts = re.split(r"\s*,\s*|\s+", text.strip()) if boards > 1 else ["".join(text.split())]
    in_sequence = position.rules.twist == Twist.SEQUENCE
    if in_sequence and len(parts) == 1 and position.open_boards:  # only the open board's
        [board] = position.open_boards
        parts = [*SOLVED_EARLIER * board, *parts, *HIDDEN * (boards - board - 1)]
    if len(parts) != boards:
        raise InputError(say.WRONG_BOARDS(text=quoted(text, 120), count=len(parts), boards=boards))
    parts = [as_digits(part, position) for part in parts]
    for board, part in enumerate(parts):
        is_unseen = in_sequence and part == HIDDEN and board > 0
        if not is_unseen and (problem := _problem_with(part, board, position)):
            raise InputError(problem)
    tidied = (position.rules.clue_rule.tidied(part.strip(HIDDEN)) for part in parts)
    return tuple(None if part == SOLVED_EARLIER else part for part in tidied)


def split_line(line: str, position: Position) -> tuple[str, str]:
    """A word and its colours, which may be missing."""
    if position.lexicon.alphabet.spells_sums:
        found = re.fullmatch(r"([^=]*=\s*[^\s=!]*)[\s=]*(.*)", line)
        return (found[1].replace(" ", ""), found[2]) if found else (line, "")
    word, colours = [*re.split(r"\s*=\s*|\s+|(?=!)", line, maxsplit=1), ""][:2]
    return word, colours


def as_digits(text: str, position: Position) -> str:
    """Colours may also come as initials, such as bbybg, or as the squares of a shared grid."""
    if text.lower() in SOLVED_NOW:
        return position.rules.clue_rule.winning(position.lexicon.length)
    if isinstance(rule := position.rules.clue_rule, CountRule) and len(text) > 1:
        text = rule.from_counts(text, position.lexicon.length) or text
    digits = text.lower().translate(str.maketrans(dict(position.rules.clue_rule.spellings)))
    return text if digits.strip(position.rules.clue_rule.digits) else digits


def are_colours(text: str, position: Position) -> bool:
    """Whether a line that could be a word is better read as colours."""
    first = as_digits(re.split(r"[,\s]+", text.strip())[0], position)
    if position.lexicon.alphabet.spells_sums:
        return "=" not in text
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
        gaps = {ord(gap): UNKNOWN for gap in _GAPS if gap not in lexicon.alphabet.letters}
        pattern = lexicon.alphabet.fold(part).translate(gaps)
        if pattern and len(pattern) != lexicon.length:
            shown = lexicon.alphabet.quoted(part)
            raise InputError(say.KNOWN_WRONG_LENGTH(text=shown, length=lexicon.length))
        lexicon.alphabet.check_letters(pattern.replace(UNKNOWN, ""), part)
        patterns.append(pattern if pattern.strip(UNKNOWN) else "")
    return tuple(patterns) if any(patterns) else ()


def _example(position: Position) -> str:
    if position.rules.clue_rule.only_counts:
        return "crane=21"
    return "48-32=16=01000200" if position.lexicon.alphabet.spells_sums else "crane=01020"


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
    if rule.only_counts and (len(part) != length or part.strip(rule.digits)):
        return rule.key
    if wrong := [char for char in part if char not in rule.digits]:
        return joined(
            say.NOT_A_COLOUR(char=quoted(wrong[0]), text=quoted(part)),
            rule.key,
            say.SET_THE_BOARDS() if "," in wrong else "",
        )
    if len(part) != length:
        return say.WRONG_COLOUR_COUNT(text=quoted(part), count=len(part), length=length)
    return ""
