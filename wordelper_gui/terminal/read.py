"""`wordelper read`: the rows on a screenshot."""

from argparse import Namespace

from wordelper_gui.engine.game.copied_game import CopiedGame
from wordelper_gui.state.configuration import Configuration
from wordelper_gui.state.one_off import game_in_picture, remarks_on_copy
from wordelper_gui.state.screenshots import NoBoardError
from wordelper_gui.terminal.output import DONE, NO_BOARD, notify, print_json


def run(configuration: Configuration, args: Namespace) -> int:
    try:
        copied = game_in_picture(configuration, args.file)
    except NoBoardError as error:
        notify(f"wordelper: {error}")
        copied = CopiedGame(())
    notify(*remarks_on_copy(configuration, copied))
    if args.json:
        doubts = [
            {"board": t.board + 1, "row": t.row + 1, "tile": t.place + 1} for t in copied.doubts
        ]
        print_json({"rows": list(map(str, copied.rows)), "doubts": doubts})
    elif copied.rows:
        print(*copied.rows)
    return DONE if copied.rows else NO_BOARD
