"""In hard mode, words that differ in one letter can only be tried one by one."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from wordelper_gui.engine.game.position import UNKNOWN, Board, Position
from wordelper_gui.engine.game.rules import Mode
from wordelper_gui.engine.words.lexicon import differences

MOST_LOOKED_AT = 300  # likely answers; among more, no one trap is near enough to name
LEAST_SHARE = 0.1  # of the likely answers


class Trap(NamedTuple):
    pattern: str  # such as _atch
    words: int  # likely answers that match it
    is_entered: bool  # all its letters must already stay


def trap_on(position: Position, board: Board, guess: str | None = None) -> Trap | None:
    """The largest that this guess could fall into or, with none, that lies ahead."""
    if position.rules.mode == Mode.NORMAL or len(position.live_boards) != 1 or board.solved:
        return None
    if not position.rules.clue_rule.tells_of_letters:
        return None
    if guess is None and board.likely > MOST_LOOKED_AT:
        return None
    likely = board.candidates[: board.likely]
    if guess is None:
        words = position.lexicon.spell(likely)
    else:
        differs = differences(position.lexicon.words[likely], guess)
        words = position.lexicon.spell(likely[differs.sum(axis=1) <= 1])
    sizes = Counter(pattern for word in words for pattern in _patterns(word))
    if guess is not None:
        sizes = Counter({pattern: sizes[pattern] for pattern in _patterns(guess)})
    for pattern, size in sizes.most_common(1):
        # A guess that is none of them spends a try, and rules none out.
        tries = position.tries_left - (0 if guess is None or guess in words else 1)
        if size > max(tries, 1) and (guess is not None or size >= LEAST_SHARE * board.likely):
            return Trap(pattern, size, _is_fixed(pattern, board, position))
    return None


def _patterns(word: str) -> Iterator[str]:
    return (word[:place] + UNKNOWN + word[place + 1 :] for place in range(len(word)))


def _is_fixed(pattern: str, board: Board, position: Position) -> bool:
    places = (place for place, letter in enumerate(pattern) if letter != UNKNOWN)
    return all(position.is_placed(board, place) for place in places)
