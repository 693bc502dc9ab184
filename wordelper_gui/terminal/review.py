"""`wordelper review`: grade a finished game."""

import math
from argparse import Namespace
from dataclasses import asdict

from wordelper_gui.engine.analysis.review import Grade
from wordelper_gui.engine.work import last
from wordelper_gui.state.columns import capitals
from wordelper_gui.state.options import Options
from wordelper_gui.state.reviewing import game_of, grades_of, verdict
from wordelper_gui.terminal.output import DONE, bar, notify, print_json, print_table


def run(options: Options, args: Namespace) -> int:
    start, notices = options.position()
    game, answer = game_of(start, args.words, args.answer)
    if not start.lexicon.is_answer(answer):
        notices.append(f"{capitals(answer)} is not a listed answer, so it counts as a rare one.")
    objections = (game.before(n).objection(row.guess) for n, row in enumerate(game.rows))
    notify(*notices, *filter(None, objections))
    grades = last(grades_of(game, answer))
    if args.json:
        print_json({"rows": list(map(asdict, grades))})
    else:
        print_grades(grades)
    return DONE


def print_grades(grades: list[Grade]) -> None:
    heading = ["Guess", "Colours", "Before", "After", "Guesses", "Best", "Guesses", "Cost"]
    rows = [
        [
            *(grade.guess + "*" * (not grade.legal), grade.colours),
            *(f"{grade.before:,}", f"{grade.after:,}", f"{grade.expected_guesses:.4f}"),
            *(grade.best, f"{grade.best_expected_guesses:.4f}", f"{grade.cost:.4f}"),
            *(str(grade.skill), str(grade.luck)),
            bar(math.log1p(grade.before) / math.log1p(grades[0].before), 12),
        ]
        for grade in grades
    ]
    print_table([[*heading, "Skill", "Luck", "Field"], *rows], left=(0, 1, 5, 10))
    print(
        verdict(grades) + ("." if all(g.legal for g in grades) else ". * breaks the mode's rule.")
    )
