"""`wordelper review`: grade a finished game."""

from argparse import Namespace

from wordelper_gui.engine.errors import InputError
from wordelper_gui.engine.work import last
from wordelper_gui.state.advice.review_json import review_json
from wordelper_gui.state.configuration import Configuration
from wordelper_gui.state.notebook import Notebook
from wordelper_gui.state.one_off import position_after
from wordelper_gui.state.screens.reviewed import Reviewed
from wordelper_gui.state.views.review import GradesView, grades_view
from wordelper_gui.terminal.output import DONE, notify, print_json
from wordelper_gui.wording import advice as say_advice
from wordelper_gui.wording import terminal as say


def run(configuration: Configuration, args: Namespace) -> int:
    if args.picture is not None and args.words:
        raise InputError(say.PICTURE_OR_WORDS())
    position, notices = position_after(configuration, picture=args.picture, remembering=False)
    spec, board = configuration.spec, args.board - 1
    if board not in range(spec.rules.boards):
        raise InputError(say.NO_SUCH_BOARD(board=args.board, count=spec.rules.boards))
    if args.picture is None:
        reviewed = Reviewed.of_words(position.lexicon, spec, args.words, args.answer)
    elif not position.clues(board):
        raise InputError(say.BOARD_NOT_SHOWN(board=args.board))
    else:
        answer = args.answer and position.lexicon.alphabet.word(args.answer, spec.length)
        reviewed = Reviewed.of_position(position, spec, board, (answer,) * spec.rules.boards)
    reviewed = reviewed.with_past(Notebook(configuration))
    notify(*notices, *(reviewed.remarks if args.json else ()))
    review = last(reviewed.review(configuration))
    if args.json:
        print_json(review_json(reviewed.position, review) | {"notices": reviewed.remarks})
    else:
        print_grades(grades_view(reviewed, review))
    return DONE


def print_grades(view: GradesView) -> None:
    notify(*view.problems)
    if view.rows:
        print(say_advice.FULL_STOP(headline=view.heading.text), *view.afterthoughts, sep="\n")
    for row in view.rows:
        print(
            f"\n{row.word}  {row.colours}",
            *(score.text for score in row.scores),
            row.narrowed,
            sep="  ",
        )
        for remark in row.remarks:
            print(f"  {remark.text}")
