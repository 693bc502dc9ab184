"""A game's rows, graded."""

import math
from typing import NamedTuple

from wordelper_gui.engine.analysis.review import Grade
from wordelper_gui.engine.words.alphabet import Alphabet
from wordelper_gui.state.actions import Actions, action, action_awaiting
from wordelper_gui.state.advice.remarks import troubles
from wordelper_gui.state.background import Task
from wordelper_gui.state.screens.review import Reviewed, verdict
from wordelper_gui.state.session import Session
from wordelper_gui.state.views.parts import Bar, Button, Look, Text, TextField, Tone
from wordelper_gui.wording import review as say

SMALL_COST = 0.02  # it would round to nearly nothing, so it gets a third decimal


class GradeView(NamedTuple):
    word: str
    colours: str
    scores: list[Text]
    narrowed: str
    try_another: Button
    remarks: list[Text]


class GradesView(NamedTuple):
    heading: str
    problems: list[str]
    rows: list[GradeView]
    chart_heading: str
    chart: list[Bar]


class ReviewView(NamedTuple):
    introduction: str
    words: TextField
    answer: TextField
    grade: Button
    sources: list[Button]
    complaint: str
    grades: GradesView | None


def review_view(session: Session) -> ReviewView:
    review, grade = session.review, action(Actions.grade)
    task, sources = review.task(), {say.HELPERS_GAME: session.helper, say.GAME_PLAYED: session.play}
    return ReviewView(
        say.INTRODUCTION(),
        TextField(
            "guesses",
            say.GUESSES_HINT(),
            review.words,
            action_awaiting(Actions.type_review_words),
            grade,
        ),
        TextField(
            "answer",
            say.ANSWER_HINT(),
            review.answer,
            action_awaiting(Actions.type_review_answer),
            grade,
        ),
        Button("Grade", say.GRADE(), grade, look=Look.PRIMARY),
        [
            Button(
                f"review {each.screen}",
                label(),
                action(Actions.review_game, each.screen),
                enabled=each.can_be_reviewed,
            )
            for label, each in sources.items()
        ],
        review.complaint,
        _grades_view(review.reviewed, task) if review.reviewed and task else None,
    )


def _grades_view(reviewed: Reviewed, task: Task[list[Grade]]) -> GradesView:
    done, grades, position = task.done, task.latest or [], reviewed.position
    rows, heading, problems = len(position.rows), "", []
    if not done:
        heading = say.GRADING(row=min(len(grades) + 1, rows), rows=rows)
    elif len(grades) < rows:
        causes = [str(task.error)] if task.error else troubles(position)
        problems = [say.UNGRADED(row=len(grades) + 1), *causes]
    if done and grades:
        heading = verdict(grades)
    views = [_grade_view(n, grade, position.lexicon.alphabet) for n, grade in enumerate(grades)]
    return GradesView(heading, problems, views, say.FIELD(), _chart(grades))


def _grade_view(index: int, grade: Grade, alphabet: Alphabet) -> GradeView:
    digits = 3 if 0 < grade.cost < SMALL_COST else 2
    own, best, cost = (
        f"{n:.{digits}f}" for n in (grade.expected_guesses, grade.best_expected_guesses, grade.cost)
    )
    reason = say.NONE_BETTER(own=own)
    if grade.best != grade.guess:
        reason = say.COST(own=own, word=alphabet.capitals(grade.best), best=best, cost=cost)
    return GradeView(
        alphabet.capitals(grade.guess),
        grade.colours,
        [
            Text(say.SKILL(skill=grade.skill), tip=say.SKILL_TIP()),
            Text(say.LUCK(luck=grade.luck), tip=say.LUCK_TIP()),
        ],
        say.NARROWED(count=grade.before, after=grade.after),
        Button(f"open {index}", say.TRY_ANOTHER(), action(Actions.try_another_guess, index)),
        [Text(reason, Tone.MUTED), *([] if grade.legal else [Text(say.ILLEGAL(), Tone.WARNING)])],
    )


def _chart(grades: list[Grade]) -> list[Bar]:
    if not grades:
        return []
    counts = {say.START(): grades[0].before}
    counts |= {say.ROW(row=row): grade.after for row, grade in enumerate(grades, 1)}
    widest = math.log1p(max(counts.values()))
    return [
        Bar(name, f"{n:,}", math.log1p(n) / widest, say.FIELD_TIP()) for name, n in counts.items()
    ]
