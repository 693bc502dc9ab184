"""A finished report as lines of text and a table."""

from typing import NamedTuple

from wordelper_gui.engine.advice import Advice
from wordelper_gui.state.advice.remarks import columns_shown, headline, on_board, quality_of
from wordelper_gui.state.advice.report import Report
from wordelper_gui.state.advice.ways_out import WaysOut
from wordelper_gui.state.views.answer import answer_view
from wordelper_gui.wording import advice as say
from wordelper_gui.wording import answer as say_answer
from wordelper_gui.wording import terminal as say_terminal
from wordelper_gui.wording.numbers import percent
from wordelper_gui.wording.sentence import joined


class RankingView(NamedTuple):
    table: list[list[str]]  # its headings first
    quality: str


class HintView(NamedTuple):
    sentence: str = ""
    ranking: RankingView | None = None


class ReportView(NamedTuple):
    answer: list[str]
    boards: list[str]
    ways_out: list[str]
    ranking: RankingView | None


def report_view(report: Report, all_columns: bool) -> ReportView:
    advice = report.advice
    position, answer, boards = advice.position, [], []
    if len(advice.ranking):
        view = answer_view(advice, report.asides, report.openers)
        answer = [joined(say_answer.PLAY_WORD(word=view.word.label), view.sentence)]
        answer += [aside.text.text for aside in view.asides]
    for number, board in enumerate(position.boards):
        if position.is_hidden(number):
            break
        heading = headline(board, position.lexicon.alphabet)
        if position.rows or position.known:
            heading = on_board(position, number, heading)
        elif number:
            break  # they are all alike as yet
        if len(board.candidates) and not board.solved:
            words = position.lexicon.shown(
                board.candidates[: min(report.top, board.likely or report.top)]
            )
            likeliest = [f"{w} {percent(c)}" for w, c in zip(words, board.chances, strict=False)]
            listed = ", ".join([*likeliest, "…"] if board.likely > len(words) else likeliest)
            boards.append(say.LIKELIEST(headline=heading, words=listed))
        else:
            boards.append(say.FULL_STOP(headline=heading))
    return ReportView(answer, boards, _lines_of(report.ways_out), ranking_view(advice, all_columns))


def _lines_of(ways: WaysOut) -> list[str]:
    if not (ways.lead or ways.other_rule or ways.unlisted):
        return []
    # Its buttons bring in the whole session, which would slow every `suggest` by a fifth.
    from wordelper_gui.state.views.ways_out import ways_out_view

    view = ways_out_view(ways, {})
    lines = [view.lead, *(f"  {repair.label}" for repair in view.repairs)] if view.lead else []
    if ways.other_rule:
        lines.append(joined(view.other_rule, say_terminal.TRY_RULE(rule=ways.other_rule.name)))
    for unlisted in view.unlisted:
        spellings = ", ".join(each.word for each in unlisted.spellings)
        lines += [unlisted.known, joined(unlisted.note, spellings)]
    return lines


def ranking_view(advice: Advice, all_columns: bool) -> RankingView | None:
    if not len(advice.ranking):
        return None
    columns = columns_shown(advice, all_columns)
    rows = [
        [str(at + 1), word, *(c.spell(getattr(advice.ranking, c.figure)[at]) for c in columns)]
        for at, word in enumerate(advice.position.lexicon.shown(advice.ranking.ids))
    ]
    headings = [say.RANK(), say.GUESS(), *(column.heading() for column in columns)]
    return RankingView([headings, *rows], quality_of(advice, brief=False))
