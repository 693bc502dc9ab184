"""The emoji grids that players share."""

import re

from wordelper_gui.engine.errors import InputError
from wordelper_gui.engine.game.clue_rule import ClueRule, Colours
from wordelper_gui.engine.game.letter_rules import GREEN, LETTER_RULES, STANDARD
from wordelper_gui.engine.game.position import Position
from wordelper_gui.engine.game.rules import Mode, Twist
from wordelper_gui.engine.game.shades import in_high_contrast
from wordelper_gui.wording import rules as say

MOST_GRIDS, SCORES_IN_A_LINE = 8, 4
_NAMED = {
    "red": "🟥",
    "purple": "🟪",
    "black": "⬛",
    "white": "⬜",
    "yellow": "🟨",
    "blue": "🟦",
    "green": "🟩",
    "orange": "🟧",
}
_SHORT_CODE = re.compile(rf":(?:large_)?({'|'.join(_NAMED)})_(?:large_)?square:")


def score_of(position: Position) -> str:
    """Such as 3/6*, where the star is for hard mode."""
    rules = position.rules
    used = max(map(position.solved_at, range(rules.boards))) if position.solved else "X"
    tries = "∞" if rules.twist == Twist.ADVERSARY else rules.tries
    return f"{used}/{tries}{'' if rules.mode == Mode.NORMAL else '*'}"


def share_text(heading: str, position: Position, *, light: bool, high_contrast: bool) -> str:
    rule, boards = position.rules.clue_rule, range(position.rules.boards)
    if len(boards) > MOST_GRIDS:  # so many grids would fit in no message
        scores = [f"{position.solved_at(b):02}" if position.is_solved(b) else "XX" for b in boards]
        lines = (scores[at : at + SCORES_IN_A_LINE] for at in boards[::SCORES_IN_A_LINE])
        return "\n".join([heading, "", *map(" ".join, lines)])
    # Only Wordle's own squares have a set in high contrast that others can read.
    is_plain = not high_contrast or rule.shades != STANDARD.shades
    squares = "".join(
        s.squares[0] for s in (rule.shades if is_plain else in_high_contrast(rule.shades))
    )
    tiles = str.maketrans(rule.digits, squares.replace("⬛", "⬜") if light else squares)
    grids = ("\n".join(c.translate(tiles) for _, c in position.clues(board)) for board in boards)
    return "\n\n".join([heading, *grids])


def with_squares(text: str) -> str:
    """In place of the names that chat programs give them."""
    return _SHORT_CODE.sub(lambda code: _NAMED[code[1]], text)


def painter_of(text: str, own: ClueRule) -> ClueRule:
    """The rule whose squares these are: the game's own, or one that only paints them otherwise."""
    rules = (own, *LETTER_RULES) if own in LETTER_RULES else (own,)
    return max(rules, key=lambda rule: sum(map(text.count, rule.squares)))


def squares_on(line: str, rule: ClueRule) -> Colours:
    return "".join(rule.squares.get(char, "") for char in line)


def parse_grids(
    text: str, length: int, boards: int = 1, rule: ClueRule = STANDARD
) -> list[list[Colours]]:
    """Each board's rows. Grids may stand side by side, or under each other with a gap between."""
    blocks: list[list[list[Colours]]] = [[]]
    painter = painter_of(text := with_squares(text), rule)
    for line in text.splitlines():
        tiles = squares_on(line, painter)
        if not tiles or (len(tiles) < length and any(map(str.isalnum, line))):
            blocks.append([])
        elif len(tiles) % length:
            raise InputError(say.GRID_WRONG_LENGTH(count=len(tiles), length=length))
        else:
            rows = (tiles[at : at + length] for at in range(0, len(tiles), length))
            blocks[-1].append(list(map(rule.tidied, rows)))
    if not any(blocks):
        raise InputError(say.NO_GRID())
    if boards == 1:
        return [until_won([row for block in blocks for line in block for row in line])]
    grids = [
        until_won([line[column] for line in block if column < len(line)])
        for block in filter(None, blocks)
        for column in range(len(block[0]))
    ]
    if len(grids) != boards:
        raise InputError(say.WRONG_GRID_COUNT(count=len(grids), boards=boards))
    return grids


def until_won(rows: list[Colours]) -> list[Colours]:
    return rows[: next((n for n, row in enumerate(rows, 1) if set(row) == {GREEN}), None)]
