"""The emoji grids that players share: writing one, and finding the games among those of a chat."""

import re
from functools import cache
from typing import NamedTuple

from wordelper_gui.engine.errors import InputError
from wordelper_gui.engine.games import every_kind
from wordelper_gui.engine.rules.clue_rule import UNSEEN, ClueRule, Colours, tiles_of
from wordelper_gui.engine.rules.letter_rules import GREEN, STANDARD, LetterRule
from wordelper_gui.engine.rules.position import Mode, Position
from wordelper_gui.engine.rules.shades import UNSEEN_SHADE, in_high_contrast
from wordelper_gui.engine.words.alphabet import LENGTHS
from wordelper_gui.wording import rules as say

MOST_GRIDS, SCORES_IN_A_LINE = 8, 4


def score_of(position: Position) -> str:
    rules = position.rules
    return rules.score(position.guesses, won=position.solved, hard=rules.mode != Mode.NORMAL)


def share_text(heading: str, position: Position, *, light: bool, high_contrast: bool) -> str:
    rule, boards = position.rules.clue_rule, range(position.rules.boards)
    if len(boards) > MOST_GRIDS:  # so many grids would fit in no message
        scores = [f"{position.solved_at(b):02}" if position.is_solved(b) else "XX" for b in boards]
        lines = (scores[at : at + SCORES_IN_A_LINE] for at in boards[::SCORES_IN_A_LINE])
        return "\n".join([heading, "", *map(" ".join, lines)])
    # Only Wordle's own squares have a set in high contrast that others can read.
    is_plain = not high_contrast or rule.shades != STANDARD.shades
    shades = rule.shades if is_plain else in_high_contrast(rule.shades)
    squares = "".join(shade.squares[0] for shade in (*shades, UNSEEN_SHADE))
    tiles = str.maketrans(rule.digits + UNSEEN, squares.replace("⬛", "⬜") if light else squares)
    grids = (
        "\n".join(tiles_of(c).translate(tiles) for _, c in position.clues(board))
        for board in boards
    )
    return "\n\n".join([heading, *grids])


def until_won(rows: list[Colours]) -> list[Colours]:
    return rows[: next((n for n, row in enumerate(rows, 1) if set(row) == {GREEN}), None)]


SCORE = re.compile(r"(?<![\w/])(\d\d?|[Xx-])/(?:\d\d?|∞)(?![\d/])")  # such as 3/6, but no date
# A square and a disc, by their colour as chat programs name it in English and in French.
_NAMED = {
    ("red", "rouge"): "🟥🔴",
    ("purple", "violet"): "🟪🟣",
    ("black", "noir"): "⬛⚫",
    ("white", "blanc"): "⬜⚪",
    ("yellow", "jaune"): "🟨🟡",
    ("blue", "bleu"): "🟦🔵",
    ("green", "vert"): "🟩🟢",
    ("orange",): "🟧🟠",
}
_SHAPES = {"square": 0, "carré": 0, "circle": 1, "cercle": 1}
_BY_NAME = {
    frozenset((colour, shape)): pair[at]
    for colours, pair in _NAMED.items()
    for colour in colours
    for shape, at in _SHAPES.items()
}
_SHORT_CODE = re.compile(r":([^\W\d_]{3,8}(?:_[^\W\d_]{3,8}){1,2}):")


class SharedGame(NamedTuple):
    grids: list[list[Colours]]  # one for each board, up to its winning row
    lines: list[int]  # the numbers of those that hold its tiles
    heading: int | None  # that of the line with its score
    painter: ClueRule  # whose squares they are

    @property
    def length(self) -> int:
        return len(self.grids[0][0])


class _Block(NamedTuple):
    """Lines of tiles that follow each other. Grids may stand side by side in them."""

    rows: list[list[str]]
    lines: list[int]
    heading: int | None

    @property
    def widths(self) -> set[int]:
        return {len(row) for line in self.rows for row in line}


def with_squares(text: str) -> str:
    """In place of the names that chat programs give them."""

    def square(code: re.Match[str]) -> str:
        return _BY_NAME.get(frozenset(code[1].split("_")) - {"large", "grand"}, code[0])

    return _SHORT_CODE.sub(square, text)


def count_squares(text: str, rule: ClueRule) -> int:
    return sum(map(text.count, _squares(rule)))


class SharedResults:
    """The grids of a text in which `with_squares` has been at work."""

    def __init__(self, lines: list[str], length: int, rule: ClueRule = STANDARD) -> None:
        self._rule, self._length = rule, length
        self._blocks: list[_Block] = []
        squares, heading = _squares(rule), None
        for number, line in enumerate(lines):
            heading = number if SCORE.search(line) else heading
            if rows := _rows_on(line, squares, length):
                if not self._blocks or self._ends_before(number, rows, heading, lines):
                    self._blocks.append(_Block([], [], heading))
                self._blocks[-1].rows.append(rows)
                self._blocks[-1].lines.append(number)

    def __bool__(self) -> bool:
        return bool(self._blocks)

    @property
    def row_count(self) -> int:
        return sum(len(block.lines) for block in self._blocks)

    def games(self, boards: int = 1, *, of_any_length: bool = False) -> list[SharedGame]:
        """Those of our length. Only if there are none, perhaps those of another."""
        games = [game for block in self._blocks for game in self._one_board_games(block)]
        if own := [game for game in games if game.length == self._length]:
            return own if boards == 1 else _in_sets(own, boards)
        if games and (of_any_length or games[0].heading is not None) and boards == 1:
            return [game for game in games if game.length == games[0].length]
        widths = (width for block in self._blocks for width in block.widths)
        if odd := next((width for width in widths if width != self._length), 0):
            raise InputError(say.GRID_WRONG_LENGTH(count=odd, length=self._length))
        raise InputError(say.NO_GRID())

    def count_besides(self, games: list[SharedGame]) -> int:
        """How many grids are no part of these games."""
        taken = {line for game in games for line in game.lines}
        return sum(taken.isdisjoint(block.lines) for block in self._blocks)

    def _ends_before(
        self, number: int, rows: list[str], heading: int | None, lines: list[str]
    ) -> bool:
        block = self._blocks[-1]
        last = block.rows[-1][0]
        if heading != block.heading:
            return True
        if number == block.lines[-1] + 1:
            wins = (each.shades[-1].squares for each in _painters(self._rule))
            return len(rows[0]) != len(last) and any(not last.strip(win) for win in wins)
        score = SCORE.search(lines[heading]) if heading is not None else None
        is_short = bool(score and score[1].isdecimal() and len(block.lines) < int(score[1]))
        # Some programs put a blank line, and some players a word, between every two rows.
        is_spaced = len(block.lines) == 1 or block.lines[-1] - block.lines[-2] > 1
        return not (is_spaced or (is_short and not rows[1:])) or len(rows[0]) != len(last)

    def _one_board_games(self, block: _Block) -> list[SharedGame]:
        tiles = "".join(row for line in block.rows for row in line)
        painters = (each for each in _painters(self._rule) if set(tiles) <= each.squares.keys())
        painter, [width, *uneven] = next(painters, None), block.widths
        if painter is None or uneven or width not in LENGTHS:
            return []
        digits = str.maketrans(painter.squares)
        lines = [[self._rule.tidied(row.translate(digits)) for row in line] for line in block.rows]
        found: list[tuple[list[Colours], list[int]]]
        if len(lines[0]) > 1 and (lines[1:] or GREEN * width in lines[0][:-1]):  # side by side
            columns = ([line[at] for line in lines if line[at:]] for at in range(len(lines[0])))
            found = [(until_won(column), block.lines) for column in columns]
        else:
            found = [([], [])]
            for number, line in zip(block.lines, lines, strict=True):
                for row in line:
                    if found[-1][0][-1:] == [GREEN * width] and not self._rule.can_go_on:
                        found.append(([], []))
                    found[-1][0].append(row)
                    found[-1][1].append(number)
        return [SharedGame([grid], numbers, block.heading, painter) for grid, numbers in found]


def _in_sets(grids: list[SharedGame], boards: int) -> list[SharedGame]:
    """So many grids to a game. Those of one game have no score between them."""
    by_heading: dict[int | None, list[SharedGame]] = {}
    for grid in grids:
        by_heading.setdefault(grid.heading, []).append(grid)
    whole = [grid for own in by_heading.values() if len(own) % boards == 0 for grid in own] or grids
    if len(whole) % boards:
        raise InputError(say.WRONG_GRID_COUNT(count=len(grids), boards=boards))
    return [
        own[0]._replace(
            grids=[each.grids[0] for each in own],
            lines=sorted({line for each in own for line in each.lines}),
        )
        for own in (whole[at : at + boards] for at in range(0, len(whole), boards))
    ]


@cache
def _painters(own: ClueRule) -> tuple[ClueRule, ...]:
    """The game's own rule, and those that only paint its colours otherwise."""
    rules = (
        rule for kind in every_kind() for rule in kind.colourings if isinstance(rule, LetterRule)
    )
    return (own, *rules) if isinstance(own, LetterRule) else (own,)


def _squares(rule: ClueRule) -> set[str]:
    return {square for painter in _painters(rule) for square in painter.squares}


def _rows_on(line: str, squares: set[str], length: int) -> list[str]:
    if squares.isdisjoint(line):
        return []
    parts = ("".join(char for char in part if char in squares) for part in line.split())
    groups = list(filter(None, parts))
    tiles = "".join(groups)
    is_a_remark = len(tiles) < length and len(set(tiles)) == 1 and any(map(str.isalnum, line))
    if len(tiles) < LENGTHS[0] or is_a_remark:
        return []
    are_rows = len(tiles) != length and len(set(map(len, groups))) == 1
    return groups if are_rows and len(groups[0]) >= LENGTHS[0] else [tiles]
