"""Writing the emoji grid that a player shares."""

from wordelper_gui.engine.game.clue_rule import Colours
from wordelper_gui.engine.game.letter_rules import GREEN, STANDARD
from wordelper_gui.engine.game.position import Position
from wordelper_gui.engine.game.rules import Mode, Twist
from wordelper_gui.engine.game.shades import in_high_contrast

MOST_GRIDS, SCORES_IN_A_LINE = 8, 4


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


def until_won(rows: list[Colours]) -> list[Colours]:
    return rows[: next((n for n, row in enumerate(rows, 1) if set(row) == {GREEN}), None)]
