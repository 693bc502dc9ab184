"""Hints, from the gentlest up. Nothing is revealed until it is asked for."""

from collections.abc import Iterator
from enum import IntEnum

from wordelper_gui.engine.advice import FULL_BUDGET
from wordelper_gui.engine.game.letter_rules import GREEN
from wordelper_gui.engine.game.position import Board, Position
from wordelper_gui.engine.rank.one_step import letters_to_test
from wordelper_gui.state.columns import capitals
from wordelper_gui.state.remarks import headline

HINTED_GUESSES = 10


class Hint(IntEnum):
    NONE = 0
    COUNT = 1
    LETTERS = 2
    ONE_LETTER = 3
    LIST = 4

    @property
    def next(self) -> "Hint":
        return Hint(min(self + 1, Hint.LIST))


NEXT_HINT = {
    Hint.NONE: "How many words are left?",
    Hint.COUNT: "Which letters are worth testing?",
    Hint.LETTERS: "Give me one letter",
    Hint.ONE_LETTER: "Show the list",
}


def gentle_hints(position: Position, board: int, upto: Hint) -> Iterator[list[str] | None]:
    """One sentence for each gentle hint up to this one."""
    words = position.boards[board]
    hints = [f"{headline(words)}."]
    if upto >= Hint.LETTERS and len(words.candidates):
        letters, _ = yield from letters_to_test(position, FULL_BUDGET)
        worth = f"Worth testing: {' '.join(capitals(''.join(letters)))}."
        hints.append(worth if letters else "No new letter would tell the words apart.")
        if upto >= Hint.ONE_LETTER:
            hints.append(_one_letter(position, words))
    yield hints


def words_left(position: Position) -> list[str]:
    """With one or two words left there is nothing to rank, and they are the hint."""
    boards = position.live_boards
    few = len(boards) == 1 and len(boards[0].candidates) <= 2
    return position.lexicon.spell(boards[0].candidates) if few else []


def _one_letter(position: Position, board: Board) -> str:
    word = capitals(position.lexicon.spell(board.candidates[:1])[0])
    open_places = (at for at in range(len(word)) if all(c[at] != GREEN for _, c in board.clues))
    place = next(open_places, 0)
    return f"Letter {place + 1} of the likeliest word is {word[place]}."
