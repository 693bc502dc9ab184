"""A review in words, and as JSON: each grade's reason, and how the game could have gone."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from wordelper_gui.engine.analysis.review import (
    LEAST_RISK,
    Grade,
    Review,
    has_luck,
    is_lost,
    mean_grades,
)
from wordelper_gui.engine.errors import InputError
from wordelper_gui.engine.rules.position import Position
from wordelper_gui.engine.words.lexicon import Lexicon
from wordelper_gui.engine.work import last
from wordelper_gui.state.advice.remarks import on_board, troubles
from wordelper_gui.state.board import sentences as say_board
from wordelper_gui.state.board.screen import GameScreen
from wordelper_gui.state.board.shades import small_tiles
from wordelper_gui.state.board.views import paste_buttons
from wordelper_gui.state.configuration import Configuration
from wordelper_gui.state.parts import (
    AsideView,
    Block,
    Button,
    Look,
    SmallTile,
    Text,
    TextField,
    Tone,
    action,
    action_awaiting,
    chosen,
)
from wordelper_gui.state.review import sentences as say
from wordelper_gui.state.review.details import AMPLE, Details, row_details, summary
from wordelper_gui.state.review.reviewed import Reviewed
from wordelper_gui.state.review.screen import ReviewScreen
from wordelper_gui.state.session import Session
from wordelper_gui.wording.numbers import percent
from wordelper_gui.wording.sentence import joined


class GradeView(NamedTuple):
    word: str
    colours: str
    tiles: list[SmallTile]
    scores: list[Text]
    narrowed: str
    links: list[Button]
    remarks: list[Text]


class GradesView(NamedTuple):
    boards: list[Button]  # none, in a game of one
    copy: Button | None
    heading: Text
    problems: list[str]
    afterthoughts: list[str]
    rows: list[GradeView]
    meanings: list[Text]  # each figure's name and tip, for where nothing can be hovered


class ReviewView(NamedTuple):
    introduction: str
    words: TextField
    answer: TextField
    grade: Button
    sources: list[Button]
    complaint: str
    grades: GradesView | None
    aside: AsideView | None


def review_view(session: Session) -> ReviewView:
    review, grade = session.review, action(ReviewScreen.grade)
    task, sources = review.task(), {say.HELPERS_GAME: session.helper, say.GAME_PLAYED: session.play}
    grades = None
    if review.reviewed and task:
        grades = grades_view(review.reviewed, session.configuration, task.latest, task.error)
    return ReviewView(
        say.INTRODUCTION()
        if session.spec.rules.kind.replies_follow_from(())
        else say.GIVE_THE_LIES(),
        TextField(
            "guesses",
            say.GUESSES_HINT(),
            review.words,
            action_awaiting(ReviewScreen.type_review_words),
            grade,
        ),
        TextField(
            "answer",
            say.ANSWER_HINT(),
            review.answer,
            action_awaiting(ReviewScreen.type_review_answer),
            grade,
        ),
        Button("Grade", say.GRADE(), grade, look=Look.PRIMARY),
        [
            Button(
                f"review {each.screen}",
                label(),
                action(ReviewScreen.review_game, each.screen),
                enabled=each.can_be_reviewed,
            )
            for label, each in sources.items()
        ]
        + paste_buttons(session.spec.rules.kind.has_pictures),
        review.complaint,
        grades,
        _aside(review),
    )


def _aside(review: ReviewScreen) -> AsideView | None:
    task, row = review.details(), review.opened_row
    if not (task and review.reviewed) or row is None:
        return None
    game, (blocks, is_cut) = review.reviewed.position, task.latest or Details([], False)
    more = Button("more of the row", say.SHOW_MORE(), action(ReviewScreen.show_all_of_the_row))
    heading = say.ROW_HEADING(
        row=row + 1, word=game.lexicon.alphabet.capitals(game.rows[row].guess)
    )
    end = Block(buttons=(more,) * (is_cut and not review.shows_all), note=str(task.error or ""))
    return AsideView(heading, [*blocks, end], action(ReviewScreen.open_row, None))


def finished_details(configuration: Configuration, reviewed: Reviewed, row: int) -> list[Block]:
    grades = last(reviewed.review(configuration)).grades
    if row not in range(len(grades)):
        raise InputError(say.NO_SUCH_GRADE(row=row + 1))
    return last(row_details(reviewed, configuration, row, grades[row], AMPLE)).blocks


def finished_summary(configuration: Configuration, reviewed: Reviewed) -> str:
    copy = finished_grades(configuration, reviewed).copy
    return str(copy.action.arguments[0]) if copy else ""


def grades_view(
    reviewed: Reviewed,
    configuration: Configuration,
    review: Review | None,
    error: InputError | None = None,
) -> GradesView:
    game, whole, review, copy = reviewed.position, reviewed.whole, review or Review(), None
    grades, rows, heading, problems = review.grades, len(game.rows), Text(""), []
    if not (review.is_graded or error):
        heading = Text(
            say.GRADING(row=(len(grades) + game.before(0).is_opening) % rows + 1, rows=rows)
        )
    elif len(grades) < rows:
        problems = [say.UNGRADED(row=len(grades) + 1), *([str(error)] if error else troubles(game))]
    if review.is_graded and not all(grade.is_given for grade in grades):
        text = on_board(whole, reviewed.board, verdict(game, grades))
        heading = Text(text, Tone.WARNING if is_lost(game) else Tone.PLAIN)
        copying = action(ReviewScreen.copy_summary, summary(reviewed, configuration, review, text))
        copy = Button("copy summary", say.COPY_SUMMARY(), copying, say.SUMMARY_TIP())
    numbered = enumerate(grades, review.first)
    views = [_grade_view(n, grade, game, n == review.costliest) for n, grade in numbered]
    problems = [*reviewed.remarks, *problems]
    is_one_of_many = reviewed.played_as.rules.boards > 1
    thoughts = [*([say.GRADED_ALONE()] if is_one_of_many else []), *afterthoughts(game, review)]
    meanings = [
        Text(say.SKILL_NAME(), tip=say.SKILL_TIP()),
        *([Text(say.LUCK_NAME(), tip=say.LUCK_TIP())] if has_luck(game) else []),
    ]
    boards = _board_buttons(reviewed, ReviewScreen.review_board)
    return GradesView(boards, copy, heading, problems, thoughts, views, meanings)


def result_view(session: Session) -> GradesView | None:
    """Of the finished game on the board, whose prompt has told how it ended."""
    if not (reviewed := session.review.of_the_board()):
        return None
    task = session.review.grading.task(reviewed, session.configuration)
    review = task.latest or Review()
    view = grades_view(reviewed, session.configuration, review, task.error)
    if review.is_graded and view.heading.text:
        skill, luck = mean_grades(review.grades)
        marks = (
            say.MARKS(skill=skill, luck=luck)
            if has_luck(reviewed.position)
            else say.SKILL(skill=skill)
        )
        view = view._replace(heading=Text(on_board(reviewed.whole, reviewed.board, marks)))
    rows = [row._replace(links=row.links[:1]) for row in view.rows]
    return view._replace(boards=_board_buttons(reviewed, GameScreen.choose_board), rows=rows)


def _board_buttons(reviewed: Reviewed, choose: Callable[[Any, int], None]) -> list[Button]:
    return [
        Button(
            f"review board {board}",
            str(board + 1),
            action(choose, board),
            say_board.BOARD(board=board + 1),
            look=chosen(board == reviewed.board),
        )
        for board in (reviewed.boards if reviewed.boards[1:] else ())
    ]


def _grade_view(index: int, grade: Grade, game: Position, is_costliest: bool) -> GradeView:
    alphabet, luck = game.lexicon.alphabet, Text(say.LUCK(luck=grade.luck), tip=say.LUCK_TIP())
    remarks = [Text(say.GAVE_UP_MOST(), Tone.WARNING)] if is_costliest else []
    remarks += [Text(reason_for(grade, game.lexicon), Tone.MUTED)]
    remarks += [] if grade.legal else [Text(say.ILLEGAL(), Tone.WARNING)]
    before, after = grade.likely_before, grade.likely_after
    return GradeView(
        alphabet.capitals(grade.guess),
        grade.colours,
        small_tiles(game.rules.clue_rule, grade.colours, alphabet.capitals(grade.guess)),
        [
            *([] if grade.is_given else [Text(say.SKILL(skill=grade.skill), tip=say.SKILL_TIP())]),
            *([luck] if has_luck(game) else []),
        ],
        say.ONE_WAS_LEFT() if before == after == 1 else say.NARROWED(count=before, after=after),
        [
            Button(f"details {index}", say.DETAILS(), action(ReviewScreen.open_row, index)),
            Button(
                f"open {index}", say.TRY_ANOTHER(), action(ReviewScreen.try_another_guess, index)
            ),
        ]
        * (not grade.is_given),
        remarks,
    )


def verdict(game: Position, grades: Sequence[Grade]) -> str:
    skill, luck = mean_grades(grades)
    if game.won and not has_luck(game):
        return say.WON_BY_SKILL(count=game.guesses, skill=skill)
    outcome = say.WON if game.won else say.LOST if is_lost(game) else say.UNFINISHED
    return outcome(count=game.guesses, skill=skill, luck=luck)


def reason_for(grade: Grade, lexicon: Lexicon) -> str:
    best, wins, best_wins = lexicon.in_capitals(grade.best), grade.win_chance, grade.best_win_chance
    if grade.is_given:
        return say.GIVEN_WORD()
    if grade.is_last_try:
        if best_wins - wins < LEAST_RISK:
            return say.BEST_LAST_TRY(chance=percent(wins))
        return say.WORSE_LAST_TRY(chance=percent(wins), word=best, best=percent(best_wins))
    if grade.best == grade.guess:
        had_a_choice = grade.before > 1 or grade.expected_guesses > 1
        return say.NONE_BETTER(own=grade.expected_guesses) if had_a_choice else say.ONLY_WORD()
    reasons = [say.TOLD_NOTHING()] if grade.tells_nothing else []
    if best_wins - wins >= LEAST_RISK and percent(wins) == percent(best_wins):
        reasons.append(say.GAVE_UP_A_LITTLE(word=best, lost=percent(best_wins - wins)))
    elif best_wins - wins >= LEAST_RISK:
        reasons.append(
            say.GAVE_UP(
                own=percent(wins),
                word=best,
                best=percent(best_wins),
                lost=percent(best_wins - wins),
            )
        )
    # As the two figures are shown, so that the sentence adds up.
    more = round(grade.expected_guesses, 2) - round(grade.best_expected_guesses, 2)
    if (cost := grade.direction * more) > 0:
        reasons.append(
            say.COST(
                own=grade.expected_guesses, word=best, best=grade.best_expected_guesses, cost=cost
            )
        )
    return joined(*reasons) or say.ALL_BUT_BEST(word=best)


def afterthoughts(game: Position, review: Review) -> list[str]:
    """What could have saved a lost game, and how Wordelper would have played."""
    capitals, sentences = game.lexicon.in_capitals, []

    def listed(words: Iterable[str]) -> str:
        return ", ".join(map(capitals, words))

    if is_lost(game) and review.is_complete:
        if way := review.way_out:
            sentences.append(
                say.COULD_HAVE_WON(
                    row=way.start + 1, count=len(way.guesses), words=listed(way.guesses)
                )
            )
        elif (row := review.costliest) is not None:
            sentences.append(say.BEST_CHANCE(row=row + 1, word=capitals(review.grades[row].best)))
        else:
            sentences.append(say.NOTHING_WOULD_HELP())
    if (ours := review.own_game) and ours.won:
        words = [
            *(row.guess for row in game.rows[game.rules.kind.free_rows : ours.start]),
            *ours.guesses,
        ]
        sentences.append(say.WE_WIN(count=len(words), words=listed(words)))
    elif ours:
        sentences.append(say.WE_LOSE(words=listed(ours.guesses)))
    return sentences


def finished_grades(configuration: Configuration, reviewed: Reviewed) -> GradesView:
    return grades_view(reviewed, configuration, last(reviewed.review(configuration)))


def review_json(configuration: Configuration, reviewed: Reviewed) -> dict[str, Any]:
    game, review = reviewed.position, last(reviewed.review(configuration))
    rows = [
        {name: getattr(grade, name) for name in _PUBLIC}
        | {"reason": reason_for(grade, game.lexicon)}
        for grade in review.grades
    ]
    ours = review.own_game
    return {
        "rows": rows,
        "won": game.won,
        "lost": is_lost(game),
        "costliest_row": None if review.costliest is None else review.costliest + 1,
        "estimated": game.rules.kind.estimates(game),
        "wordelper": ours and {"guesses": list(ours.guesses), "won": ours.won},
        "notices": reviewed.remarks,
    }


_PUBLIC = (
    *("guess", "colours", "before", "after", "expected_guesses", "best", "best_expected_guesses"),
    *("skill", "luck", "legal", "win_chance", "best_win_chance"),
)
