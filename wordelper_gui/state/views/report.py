"""A finished report as lines of text and a table."""

from typing import NamedTuple

from wordelper_gui.engine.advice import Advice
from wordelper_gui.state.advice.remarks import headline, on_board, quality_of
from wordelper_gui.state.advice.report import Report
from wordelper_gui.state.views.ways_out import WaysOutView, ways_out_view
from wordelper_gui.wording import advice as say
from wordelper_gui.wording.sentence import percent


class RankingView(NamedTuple):
    table: list[list[str]]  # its headings first
    quality: str


class ReportView(NamedTuple):
    boards: list[str]
    ways_out: WaysOutView
    other_rule: str  # its name
    ranking: RankingView | None


def report_view(report: Report) -> ReportView:
    position, rule = report.advice.position, report.ways_out.other_rule
    lines = []
    for number, board in enumerate(position.boards):
        heading = say.FULL_STOP(headline=headline(board, position.lexicon.alphabet))
        lines.append(on_board(position, number, heading))
        if len(board.candidates) and not board.solved:
            words = position.lexicon.spell(board.candidates[: report.top])
            likeliest = (f"{w} {percent(c)}" for w, c in zip(words, board.chances, strict=False))
            lines.append(say.LIKELIEST(words=", ".join(likeliest)))
    ways = ways_out_view(report.ways_out, {})
    return ReportView(lines, ways, rule.name if rule else "", ranking_view(report.advice))


def ranking_view(advice: Advice) -> RankingView | None:
    if not len(advice.ranking):
        return None
    columns = advice.strategy.columns
    rows = [
        [str(at + 1), word, *(c.spell(getattr(advice.ranking, c.figure)[at]) for c in columns)]
        for at, word in enumerate(advice.words)
    ]
    headings = [say.RANK(), say.GUESS(), *(column.heading() for column in columns)]
    return RankingView([headings, *rows], quality_of(advice, brief=False))
