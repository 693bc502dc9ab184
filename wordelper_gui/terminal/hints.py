"""Hints in the terminal."""

from wordelper_gui.engine.game.position import Position
from wordelper_gui.engine.work import last
from wordelper_gui.state.hints import HINTED_GUESSES, Hint, gentle_hints, words_left
from wordelper_gui.state.options import Options
from wordelper_gui.terminal.suggest import print_ranking


def print_hint(position: Position, hint: Hint, options: Options) -> None:
    if hint == Hint.LIST and (words := words_left(position)):
        print(f"It is {' or '.join(words)}.")
    elif hint == Hint.LIST:
        print_ranking(options.advice(position, HINTED_GUESSES))
    elif not position.solved:
        board = next(b for b in range(position.rules.boards) if not position.is_solved(b))
        where = f"Board {board + 1}: " if position.rules.boards > 1 else ""
        print(where + last(gentle_hints(position, board, hint))[-1])
