"""The emoji grids that players share."""

import re

from wordelper_gui.engine.errors import InputError
from wordelper_gui.engine.game.clue_rule import Colours
from wordelper_gui.engine.game.letter_rules import GREEN, SQUARES
from wordelper_gui.engine.game.position import Position
from wordelper_gui.engine.game.rules import Mode
from wordelper_gui.wording import rules as say

_NAMED = {"black": "⬛", "white": "⬜", "yellow": "🟨", "blue": "🟦", "green": "🟩", "orange": "🟧"}
_SHORT_CODE = re.compile(rf":(?:large_)?({'|'.join(_NAMED)})_(?:large_)?square:")


def score_of(position: Position) -> str:
    """Such as 3/6*, where the star is for hard mode."""
    rules = position.rules
    used = max(map(position.solved_at, range(rules.boards))) if position.solved else "X"
    return f"{used}/{rules.tries}{'' if rules.mode == Mode.NORMAL else '*'}"


def share_text(heading: str, position: Position, *, light: bool, high_contrast: bool) -> str:
    tiles = str.maketrans("012", ("⬜" if light else "⬛") + ("🟦🟧" if high_contrast else "🟨🟩"))
    boards = range(position.rules.boards)
    grids = ("\n".join(c.translate(tiles) for _, c in position.clues(board)) for board in boards)
    return "\n\n".join([heading, *grids])


def with_squares(text: str) -> str:
    """In place of the names that chat programs give them."""
    return _SHORT_CODE.sub(lambda code: _NAMED[code[1]], text)


def squares_on(line: str) -> Colours:
    return "".join(SQUARES.get(char, "") for char in line)


def parse_grids(text: str, length: int, boards: int = 1) -> list[list[Colours]]:
    """Each board's rows. Grids may stand side by side, or under each other with a gap between."""
    blocks: list[list[list[Colours]]] = [[]]
    for line in with_squares(text).splitlines():
        tiles = squares_on(line)
        if not tiles or (len(tiles) < length and any(map(str.isalnum, line))):
            blocks.append([])
        elif len(tiles) % length:
            raise InputError(say.GRID_WRONG_LENGTH(count=len(tiles), length=length))
        else:
            blocks[-1].append([tiles[at : at + length] for at in range(0, len(tiles), length)])
    if not any(blocks):
        raise InputError(say.NO_GRID())
    if boards == 1:
        return [_until_won([row for block in blocks for line in block for row in line])]
    grids = [
        _until_won([line[column] for line in block if column < len(line)])
        for block in filter(None, blocks)
        for column in range(len(block[0]))
    ]
    if len(grids) != boards:
        raise InputError(say.WRONG_GRID_COUNT(count=len(grids), boards=boards))
    return grids


def _until_won(rows: list[Colours]) -> list[Colours]:
    return rows[: next((n for n, row in enumerate(rows, 1) if set(row) == {GREEN}), None)]
