"""What earlier rows already say about the row being entered."""

import numpy as np

from wordelper_gui.engine.game.clue_rule import Colours
from wordelper_gui.engine.game.lying_rule import LyingRule
from wordelper_gui.engine.game.position import Position, Tile
from wordelper_gui.engine.words.lexicon import Lexicon, Standing, differences


def certain_colours(position: Position, board: int, guess: str) -> Colours:
    """For each tile, the least colour that any accepted word which fits so far would give it."""
    rule, known, clues = position.rules.clue_rule, position.known_on(board), position.clues(board)
    if not (
        rule.tiles_are_true and (known or clues) and len(ids := position.fitting(known, clues))
    ):
        return rule.blank(len(guess))
    codes = np.unique(rule.codes_for(guess, position.lexicon, ids)).tolist()
    replies = (rule.colours_of(code, len(guess)) for code in codes)
    return "".join(map(min, zip(*replies, strict=True)))


def false_tiles(position: Position) -> list[Tile]:
    """In a game that lies: those that every candidate contradicts."""
    rule, board = position.rules.clue_rule, position.boards[0]
    if not isinstance(rule, LyingRule) or board.stuck:
        return []
    places = (rule.false_tile(clue, position.lexicon, board.candidates) for clue in board.clues)
    return [Tile(0, row, place) for row, place in enumerate(places) if place is not None]


def likeliest_meant(word: str, lexicon: Lexicon) -> str | None:
    """The most familiar listed word that is one letter, or one swap, away."""
    differs = differences(lexicon.words, word)
    near = np.flatnonzero(differs.sum(axis=1, dtype=np.uint8) == 1).tolist()
    swaps = (word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in range(len(word) - 1))
    near += [at for at in map(lexicon.find, swaps) if at is not None]
    decent = (at for at in near if lexicon.standing[at] < Standing.VULGAR)
    best = min(decent, key=lexicon.obscurity.__getitem__, default=None)
    return None if best is None else lexicon.words.item(best)
