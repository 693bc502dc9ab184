"""`wordelper solve`: the helper as a dialogue."""

from argparse import Namespace

from wordelper_gui.state.configuration import Configuration
from wordelper_gui.state.views.dialogue import (
    TurnView,
    has_repairs,
    hint_view,
    is_a_word,
    report_of,
    turn_view,
)
from wordelper_gui.storage.user.screen import Screen
from wordelper_gui.terminal.dialogue import Dialogue
from wordelper_gui.terminal.output import DONE, ask, notify
from wordelper_gui.terminal.suggest import print_hint, print_report
from wordelper_gui.wording import terminal as say


def run(configuration: Configuration, args: Namespace) -> int:
    helper = Dialogue(configuration, Screen.HELPER)
    notify(say.HOW_TO_SOLVE())
    while True:
        turn = helper.view(turn_view)
        if turn.advice_waits and not args.json and not turn.stuck:
            notify(*helper.notices(), say.HOW_TO_NUDGE())
            status = DONE
        else:
            status = print_report(helper.view(report_of, helper.notices()), args.json)
        if turn.won:
            notify(turn.prompt)
            return DONE
        if not _ask_until_the_rows_change(helper):
            return status


def _ask_until_the_rows_change(helper: Dialogue) -> bool:
    """False if the user leaves. A word that is also a command can be played as undo=0120."""
    before = turn = helper.view(turn_view)
    while turn.rows == before.rows:
        notify(*helper.notices())
        number = len(turn.rows) + 1
        line = ask(say.ASK_COLOURS(word=turn.word) if turn.word else say.ASK_GUESS(number=number))
        if line is None or line.lower() == "quit":
            return False
        if line:
            _obey(helper, line, turn)
        turn = helper.view(turn_view)
    return True


def _obey(helper: Dialogue, line: str, turn: TurnView) -> None:
    command = line.lower()
    if command == "undo":
        helper.act.take_back()
    elif command == "fix" and helper.view(has_repairs):
        helper.act.make_repair(0)
    elif command == "nudge" and turn.advice_waits:
        helper.act.nudge()
        print_hint(helper.view(hint_view))
    elif command in ("help", "?") and not helper.view(is_a_word, line):
        notify(say.HOW_TO_SOLVE())
    else:
        helper.act.enter_line(line)
        notify(*filter(None, [helper.view(turn_view).complaint]))
