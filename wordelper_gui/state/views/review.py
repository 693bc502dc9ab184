"""A game's rows, graded."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from wordelper_gui.engine.analysis.review import Grade, Review, has_luck, is_lost
from wordelper_gui.engine.errors import InputError
from wordelper_gui.engine.game.position import Position
from wordelper_gui.state.actions import Actions, action, action_awaiting
from wordelper_gui.state.advice.grading import afterthoughts, reason_for, verdict
from wordelper_gui.state.advice.remarks import on_board, troubles
from wordelper_gui.state.screens.reviewed import Reviewed
from wordelper_gui.state.session import Session
from wordelper_gui.state.views.parts import Bar, Button, Look, Text, TextField, Tone
from wordelper_gui.wording import board as say_board
from wordelper_gui.wording import review as say
from wordelper_gui.wording.numbers import figure


class GradeView(NamedTuple):
    word: str
    colours: str
    scores: list[Text]
    narrowed: str
    try_another: Button
    remarks: list[Text]


class GradesView(NamedTuple):
    boards: list[Button]  # none, in a game of one
    heading: Text
    problems: list[str]
    afterthoughts: list[str]
    rows: list[GradeView]
    chart_heading: str
    chart: list[Bar]
    meanings: list[Text]  # each figure's name and tip, for where nothing can be hovered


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
    grades = None
    if review.reviewed and task:
        grades = grades_view(review.reviewed, task.latest or Review(), task.error)
    return ReviewView(
        say.GIVE_THE_LIES()
        if session.configuration.spec.rules.clue_rule.lies
        else say.INTRODUCTION(),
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
        grades,
    )


def grades_view(reviewed: Reviewed, review: Review, error: InputError | None = None) -> GradesView:
    game, whole = reviewed.position, reviewed.whole
    grades, rows, heading, problems = review.grades, len(game.rows), Text(""), []
    if not (review.is_graded or error):
        heading = Text(say.GRADING(row=min(len(grades) + 1, rows), rows=rows))
    elif len(grades) < rows:
        problems = [say.UNGRADED(row=len(grades) + 1), *([str(error)] if error else troubles(game))]
    if review.is_graded and grades:
        text = on_board(whole, reviewed.board, verdict(game, grades))
        heading = Text(text, Tone.WARNING if is_lost(game) else Tone.PLAIN)
    views = [_grade_view(n, grade, game, n == review.costliest) for n, grade in enumerate(grades)]
    problems = [*reviewed.remarks, *problems]
    is_one_of_many = reviewed.played_as.rules.boards > 1
    thoughts = [*([say.GRADED_ALONE()] if is_one_of_many else []), *afterthoughts(game, review)]
    meanings = [
        Text(say.SKILL_NAME(), tip=say.SKILL_TIP()),
        *([Text(say.LUCK_NAME(), tip=say.LUCK_TIP())] if has_luck(game) else []),
        Text(say.FIELD(), tip=say.FIELD_TIP()),
    ]
    boards = _board_buttons(reviewed)
    return GradesView(
        boards, heading, problems, thoughts, views, say.FIELD(), _chart(grades), meanings
    )


def _board_buttons(reviewed: Reviewed) -> list[Button]:
    return [
        Button(
            f"review board {board}",
            str(board + 1),
            action(Actions.review_board, board),
            say_board.BOARD(board=board + 1),
            look=Look.PRIMARY if board == reviewed.board else Look.PLAIN,
        )
        for board in (reviewed.boards if reviewed.boards[1:] else ())
    ]


def _grade_view(index: int, grade: Grade, game: Position, is_costliest: bool) -> GradeView:
    alphabet, luck = game.lexicon.alphabet, Text(say.LUCK(luck=grade.luck), tip=say.LUCK_TIP())
    remarks = [Text(say.GAVE_UP_MOST(), Tone.WARNING)] if is_costliest else []
    remarks += [Text(reason_for(grade, alphabet), Tone.MUTED)]
    remarks += [] if grade.legal else [Text(say.ILLEGAL(), Tone.WARNING)]
    return GradeView(
        alphabet.capitals(grade.guess),
        grade.colours,
        [
            *([] if grade.is_given else [Text(say.SKILL(skill=grade.skill), tip=say.SKILL_TIP())]),
            *([luck] if has_luck(game) else []),
        ],
        say.NARROWED(count=grade.likely_before, after=grade.likely_after),
        Button(f"open {index}", say.TRY_ANOTHER(), action(Actions.try_another_guess, index)),
        remarks,
    )


def _chart(grades: Sequence[Grade]) -> list[Bar]:
    if not grades:
        return []
    counts = {say.START(): grades[0].likely_before}
    counts |= {say.ROW(row=row): grade.likely_after for row, grade in enumerate(grades, 1)}
    widest = math.log1p(max(1, *counts.values()))
    return [
        Bar(name, figure(n), math.log1p(n) / widest, say.FIELD_TIP()) for name, n in counts.items()
    ]
