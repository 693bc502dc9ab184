"""A finished report as lines of text and a table."""

from typing import NamedTuple

import numpy as np

from wordelper_gui.engine.advice import Advice
from wordelper_gui.engine.rank.columns import BITS, COST, GUESSES, WINS, Column
from wordelper_gui.state.advice.remarks import columns_shown, headline, on_board, quality_of, use_of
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
    others_note: str
    others: list[list[str]]  # those that were not searched, in a table of their own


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
    position, lexicon, answer, boards = advice.position, advice.position.lexicon, [], []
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
            words = position.lexicon.spell(
                board.candidates[: min(report.top, board.likely or report.top)]
            )
            likeliest = [
                joined(lexicon.written(word), percent(chance), used and f"({used})")
                for word, chance in zip(words, board.chances, strict=False)
                for used in [use_of(word, lexicon)]
            ]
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
    count, columns = len(advice.ranking), columns_shown(advice, all_columns)
    ranked = min(advice.ranked_rows or count, count)
    others = (BITS, *(column for column in columns if column not in (GUESSES, COST, WINS)))
    return RankingView(
        _table(advice, columns, range(ranked)),
        quality_of(advice, brief=False),
        say.IN_ORDER_OF_BITS(row=ranked + 1),
        _table(advice, others, range(ranked, count)) if ranked < count else [],
    )


def _table(advice: Advice, columns: tuple[Column, ...], rows: range) -> list[list[str]]:
    ranking = advice.ranking.take(np.s_[rows.start : rows.stop])
    figures = (map(column.spell, getattr(ranking, column.figure).tolist()) for column in columns)
    cells = zip(rows, advice.position.lexicon.shown(ranking.ids), *figures, strict=True)
    headings = [say.RANK(), say.GUESS(), *(column.heading() for column in columns)]
    return [headings, *([str(at + 1), *own] for at, *own in cells)]
