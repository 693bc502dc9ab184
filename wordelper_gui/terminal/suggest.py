"""`wordelper suggest`: advice for one position."""

from argparse import Namespace

from wordelper_gui.engine.advice import Advice
from wordelper_gui.engine.game.position import Position
from wordelper_gui.state.columns import columns_for
from wordelper_gui.state.options import Options
from wordelper_gui.state.remarks import headline, quality_of
from wordelper_gui.state.report import Report
from wordelper_gui.state.rescue import NOT_LISTED, Rescue
from wordelper_gui.terminal.output import DONE, NO_WORD_FITS, notify, print_json, print_table
from wordelper_gui.wording.sentence import percent

MOST_REPAIRS = 5


def run(options: Options, args: Namespace) -> int:
    position, notices = options.position(args.rows)
    return show_advice(position, options, notices, args.json)


def show_advice(position: Position, options: Options, notices: list[str], as_json: bool) -> int:
    report = Report.of(position, options, notices)
    notify(*report.notices)
    if as_json:
        print_json(report.as_json())
    else:
        _print_boards(position, report.top)
        _print_rescue(report.rescue)
        print_ranking(report.advice)
    return NO_WORD_FITS if position.stuck else DONE


def _print_boards(position: Position, top: int) -> None:
    for number, board in enumerate(position.boards, 1):
        print(f"{f'Board {number}: ' if position.rules.boards > 1 else ''}{headline(board)}.")
        if len(board.candidates) and not board.solved:
            words = position.lexicon.spell(board.candidates[:top])
            likeliest = (f"{w} {percent(c)}" for w, c in zip(words, board.chances, strict=False))
            print(f"Likeliest: {', '.join(likeliest)}")


def _print_rescue(rescue: Rescue) -> None:
    if rescue.lead:
        print(rescue.lead, *map(rescue.repair_text, rescue.repairs[:MOST_REPAIRS]), sep="\n  ")
    if rescue.colouring:
        print(f"{rescue.colouring_text} Try --colouring {rescue.colouring}.")
    for unlisted in rescue.unlisted:
        print(rescue.knowledge_text(unlisted))
        if unlisted.spellings:
            print(NOT_LISTED, ", ".join(unlisted.spellings))


def print_ranking(advice: Advice) -> None:
    if not len(advice.ranking):
        return
    if advice.letters:
        print(f"Letters to test: {', '.join(advice.letters)}")
    columns = columns_for(advice.strategy)
    rows = [
        [str(at + 1), word, *(c.spell(getattr(advice.ranking, c.figure)[at]) for c in columns)]
        for at, word in enumerate(advice.words)
    ]
    print()
    print_table([["#", "Guess", *(column.heading() for column in columns)], *rows])
    print(quality_of(advice))
