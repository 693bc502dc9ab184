"""`wordelper solve`: the helper as a dialogue."""

import re
from argparse import Namespace

from wordelper_gui.engine.analysis.repair import repairs_for
from wordelper_gui.engine.errors import InputError
from wordelper_gui.engine.game.position import Position, Row
from wordelper_gui.engine.game.row_text import parse_colours
from wordelper_gui.state.hints import Hint
from wordelper_gui.state.options import Options
from wordelper_gui.state.remarks import remarks_on
from wordelper_gui.state.rescue import Rescue
from wordelper_gui.terminal.hints import print_hint
from wordelper_gui.terminal.output import DONE, ask, notify
from wordelper_gui.terminal.suggest import show_advice
from wordelper_gui.wording.sentence import counted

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
        if position.won:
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
    """A row, UNDO, FIX or QUIT. A word that is also a command can be played as undo=0120."""
    hint, guess = Hint.NONE, ""
    while True:
        line = ask(f"Colours for {guess}: " if guess else f"Guess {len(position.rows) + 1}: ")
        command = QUIT if line is None else line.lower()
        if command == QUIT or (command == FIX and repairs_for(position)):
            return command
        if command == UNDO:
            if position.rows and not guess:
                return UNDO
            notify(f"Dropped {guess}." if guess else "There is nothing to undo.")
            guess = ""
        elif command == "nudge" and options.settings.gentle:
            hint = hint.next
            print_hint(position, hint, options)
        elif command in ("help", "?") and command not in position.lexicon:
            notify(HOW)
        elif line:
            try:
                # A new word replaces one that is waiting for its colours.
                if not guess or line[0].isalpha():
                    word, line = [*re.split(r"\s*=\s*|\s+", line, maxsplit=1), ""][:2]
                    guess = position.lexicon.alphabet.word(word, position.lexicon.length)
                if line:
                    return _possible_row(position, guess, line)
            except InputError as error:
                notify(str(error))


def _possible_row(position: Position, guess: str, digits: str) -> Row:
    row = Row(guess, parse_colours(digits, position))
    if len(position.rows) in position.after(row).impossible_rows():
        rescue = Rescue.of(position.after(row))
        ideas = [*map(rescue.repair_text, rescue.repairs[:3]), rescue.colouring_text]
        problem = f"No word could give these colours for {guess}. Type them again, or 'undo'."
        raise InputError("\n  ".join([problem, *filter(None, ideas)]))
    return row
