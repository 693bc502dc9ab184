"""`wordelper review`: grade a finished game."""

import math
from argparse import Namespace
from dataclasses import asdict

from wordelper_gui.engine.analysis.review import Grade
from wordelper_gui.engine.work import last
from wordelper_gui.state.configuration import Configuration
from wordelper_gui.state.one_off import position_after
from wordelper_gui.state.screens.review import Reviewed, verdict
from wordelper_gui.terminal.output import DONE, bar, notify, print_json, print_table
from wordelper_gui.wording import advice as say_advice
from wordelper_gui.wording import terminal as say
from wordelper_gui.wording.sentence import joined

_HEADINGS = (
    *(say.GRADE_GUESS, say.GRADE_COLOURS, say.GRADE_BEFORE, say.GRADE_AFTER, say.GRADE_GUESSES),
    *(say.GRADE_BEST, say.GRADE_GUESSES, say.GRADE_COST, say.GRADE_SKILL, say.GRADE_LUCK),
    say.GRADE_FIELD,
)


def run(configuration: Configuration, args: Namespace) -> int:
    start, notices = position_after(configuration)
    reviewed = Reviewed.of_words(start.lexicon, configuration.spec, args.words, args.answer)
    notify(*notices, *reviewed.remarks)
    grades = last(reviewed.grades(configuration))
    if args.json:
        print_json({"rows": list(map(asdict, grades))})
    else:
        print_grades(grades)
    return DONE


def print_grades(grades: list[Grade]) -> None:
    if not grades:
        notify(say_advice.NO_LISTED_WORD())
        return
    rows = [
        [
            *(grade.guess if grade.legal else f"{grade.guess}*", grade.colours),
            *(f"{grade.before:,}", f"{grade.after:,}", f"{grade.expected_guesses:.4f}"),
            *(grade.best, f"{grade.best_expected_guesses:.4f}", f"{grade.cost:.4f}"),
            *(str(grade.skill), str(grade.luck)),
            bar(math.log1p(grade.before) / math.log1p(grades[0].before), 12),
        ]
        for grade in grades
    ]
    print_table([[heading() for heading in _HEADINGS], *rows], left=(0, 1, 5, 10))
    starred = "" if all(grade.legal for grade in grades) else say.STARRED()
    print(joined(say_advice.FULL_STOP(headline=verdict(grades)), starred))
