"""Rows as they are typed: crane=01020."""

import re

from wordelper_gui.engine.errors import InputError
from wordelper_gui.engine.game.clue_rule import Colours
from wordelper_gui.engine.game.position import Position, Row
from wordelper_gui.wording import rules as say
from wordelper_gui.wording.sentence import joined, quoted

SOLVED_EARLIER = "-"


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
    for board, part in enumerate(parts):
        if problem := _problem_with(part, board, position):
            raise InputError(problem)
    return tuple(None if part == SOLVED_EARLIER else part for part in parts)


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
