"""`wordelper solve`: the helper as a dialogue."""

import re
from argparse import Namespace

from wordelper_gui.engine.messages import InputError, counted
from wordelper_gui.engine.position import Position, Row, parse_colours
from wordelper_gui.engine.repair import repairs_for
from wordelper_gui.state.hints import Hint
from wordelper_gui.state.options import Options
from wordelper_gui.state.remarks import remarks_on
from wordelper_gui.terminal.hints import print_hint
from wordelper_gui.terminal.output import DONE, ask, notify
from wordelper_gui.terminal.suggest import show_advice

HOW = (
    "Type the word you played, then its colours: 0 grey, 1 yellow, 2 green. "
    "Type 'undo' to take a row back, 'fix' to make the first repair offered, or 'quit'."
)
UNDO, QUIT, FIX = "undo", "quit", "fix"


def run(options: Options, args: Namespace) -> int:
    position, notices = options.position()
    notify(HOW)
    while True:
        if options.settings.gentle and not args.json and not position.stuck:
            notify(*notices, "Type 'nudge' for a gentle hint, and again for a stronger one.")
            status = DONE
        else:
            status = show_advice(position, options, notices, args.json)
        if position.solved:
            notify(f"Solved in {counted(len(position.rows), 'guess', 'guesses')}.")
            return DONE
        move = _ask_for_a_move(position, options)
        if move == QUIT:
            return status
        if isinstance(move, Row):
            position, notices = position.after(move), remarks_on(move.guess, position)
        elif move == FIX:
            repair = repairs_for(position)[0]
            position = position.with_row(repair.row, repair.mended)
            notices = [f"Row {repair.row + 1} is now {repair.mended}."]
        else:
            position, notices = position.before(-1), [f"Took back {position.rows[-1]}."]


def _ask_for_a_move(position: Position, options: Options) -> Row | str:
    """A row, UNDO, FIX or QUIT. The word undo itself can be played as undo=0120."""
    hint = Hint.NONE
    while (line := ask(f"Guess {len(position.rows) + 1}: ")) is not None and line.lower() != QUIT:
        if line.lower() == UNDO:
            if position.rows:
                return UNDO
            notify("There is nothing to undo.")
        elif line.lower() == FIX and repairs_for(position):
            return FIX
        elif line.lower() == "nudge" and options.settings.gentle:
            hint = hint.next
            print_hint(position, hint, options)
        elif line.lower() in ("help", "?") and position.lexicon.length != len(line):
            notify(HOW)
        elif line:
            word, *digits = re.split(r"\s*=\s*|\s+", line, maxsplit=1)
            try:
                guess = position.lexicon.alphabet.word(word, position.lexicon.length)
            except InputError as error:
                notify(str(error))
                continue
            if (move := _ask_for_colours(position, guess, "".join(digits))) != UNDO:
                return move
    return QUIT


def _ask_for_colours(position: Position, guess: str, given: str) -> Row | str:
    while (line := given or ask(f"Colours for {guess}: ")) is not None:
        if line.lower() in (UNDO, QUIT):
            return line.lower()
        try:
            row = Row(guess, parse_colours(line, position))
            if len(position.rows) not in position.after(row).impossible_rows():
                return row
            notify(f"No word could give these colours for {guess}. Check them, or type 'undo'.")
        except InputError as error:
            notify(str(error))
        given = ""
    return QUIT
