"""Which of a picture's boards make up its game, and which only look like boards."""

import numpy as np

from wordelper_gui.engine.picture.boards import CLEAR_LETTER_SCORE, SeenBoard
from wordelper_gui.engine.picture.palette import is_coloured
from wordelper_gui.engine.picture.tiles import Grid, are_like_lengths

USUAL_BOARD_COUNTS = (1, 2, 4, 8, 16, 32)


def boards_of_the_game(boards: list[SeenBoard], wordless: list[Grid]) -> list[SeenBoard]:
    """The largest set that shows the same words, in reading order."""
    games: list[list[SeenBoard]] = []
    for board in sorted(filter(_is_like_a_game, boards), key=_size, reverse=True):
        game = next((game for game in games if _share_words(game[0], board)), None)
        if game is None:
            games.append([board])
        elif not any(_start_together(board, other) for other in game):
            game.append(board)
    if not games:
        return []
    game = max(games, key=lambda game: (any(map(_is_plain_to_see, game)), sum(map(_size, game))))
    if all(map(_is_lone, game)):
        # Lone rows may be a help page's examples, or a title over an empty board.
        row = game[0]
        has_peers = sum(
            _is_lone(g[0]) and are_like_lengths(g[0].tile.width, row.tile.width) for g in games
        )
        stands_on = [are_like_lengths(grid.columns[0].size, row.tile.width) for grid in wordless]
        is_clear = all(place.scores.max() >= CLEAR_LETTER_SCORE for place in row.rows[0])
        if has_peers > 1 or (stands_on and not any(stands_on)) or not is_clear:
            return []
    game.sort(key=lambda board: board.tile.y)
    tiers = np.cumsum([0, *(np.diff([board.tile.y for board in game]) > game[0].tile.height)])
    return [game[at] for at in np.lexsort((np.array([board.tile.x for board in game]), tiers))]


def may_lack_a_board(game: list[SeenBoard], grids: list[Grid]) -> bool:
    """Whether tiles like the game's lie beside or above it, and were not read."""
    cells = np.array([cell.box for board in game for cell in board.cells])
    lefts, rights = np.array([(b.tile.x, b.cells[len(b.rows[0]) - 1].box.x) for b in game]).T
    width, height = np.median(cells[:, 2:], 0)
    for grid in grids:
        x, y, own_width, own_height = np.median(grid.boxes, 0)
        if len(grid.boxes) < 8 or not (
            are_like_lengths(own_width, width) and are_like_lengths(own_height, height)
        ):
            continue
        is_beside = not ((lefts - width < x) & (x < rights + width)).any()
        is_level = grid.rows[0].middle < cells[:, 1].max() + 3 * height
        if y < cells[:, 1].min() - height or (is_level and is_beside):
            return True
    return len(game) not in USUAL_BOARD_COUNTS


def _is_like_a_game(board: SeenBoard) -> bool:
    """Lines of text can fall into a grid by chance, but they have no colours, and are crowded."""
    score = np.mean([place.scores.max() for line in board.rows for place in line])
    tall = board.letter_height / board.tile.height
    if _has_colour(board):
        return bool(score > 0.7 and tall < 0.85)
    return bool(score > 0.88 and tall < 0.75 and _is_framed(board))


def _is_framed(board: SeenBoard) -> bool:
    return sum(cell.is_crowded for cell in board.cells) <= len(board.cells) // 5


def _is_plain_to_see(board: SeenBoard) -> bool:
    """No amount of coloured text, as in a terminal beside the game, outweighs such a board."""
    score = np.mean([place.scores.max() for line in board.rows for place in line])
    return bool(score > 0.88 and _is_framed(board) and _has_colour(board) and not _is_lone(board))


def _size(board: SeenBoard) -> float:
    sure = sum(float(place.scores.max()) ** 4 for line in board.rows for place in line)
    size = 2 * sure + sum(map(len, board.below))
    return size if _has_colour(board) and not _is_lone(board) else size / 4


def _has_colour(board: SeenBoard) -> bool:
    return any(is_coloured(cell.fill) for cell in board.cells)


def _is_lone(board: SeenBoard) -> bool:
    return len(board.rows) + len(board.below) == 1


def _start_together(one: SeenBoard, other: SeenBoard) -> bool:
    ours, theirs = one.tile, other.tile
    return abs(ours.x - theirs.x) < ours.width and abs(ours.y - theirs.y) < ours.height


def _share_words(one: SeenBoard, other: SeenBoard) -> bool:
    if len(one.rows[0]) != len(other.rows[0]):
        return False
    same = [
        a.scores.max(0).argmax() == b.scores.max(0).argmax()
        for ours, theirs in zip(one.rows, other.rows, strict=False)
        for a, b in zip(ours, theirs, strict=True)
    ]
    return bool(are_like_lengths(one.letter_height, other.letter_height) and np.mean(same) > 0.55)
