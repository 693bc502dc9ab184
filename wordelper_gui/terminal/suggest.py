"""`wordelper suggest`: advice for one position."""

from argparse import Namespace

from wordelper_gui.state.advice.report import Report
from wordelper_gui.state.configuration import Configuration
from wordelper_gui.state.one_off import position_after
from wordelper_gui.state.views.dialogue import HintView
from wordelper_gui.state.views.report import RankingView, report_view
from wordelper_gui.state.views.ways_out import WaysOutView
from wordelper_gui.terminal.output import DONE, NO_WORD_FITS, notify, print_json, print_table
from wordelper_gui.wording import terminal as say
from wordelper_gui.wording.sentence import joined


def run(configuration: Configuration, args: Namespace) -> int:
    position, notices = position_after(configuration, args.rows)
    return print_report(Report.of(configuration, position, notices), args.json)


def print_report(report: Report, as_json: bool) -> int:
    notify(*report.notices)
    if as_json:
        print_json(report.as_json())
    else:
        view = report_view(report)
        print(*view.boards, sep="\n")
        _print_ways_out(view.ways_out, view.other_rule)
        print_ranking(view.ranking)
    return NO_WORD_FITS if report.advice.position.stuck else DONE


def print_hint(hint: HintView) -> None:
    if hint.sentence:
        print(hint.sentence)
    print_ranking(hint.ranking)


def print_ranking(ranking: RankingView | None) -> None:
    if ranking:
        print()
        print_table(ranking.table)
        print(ranking.quality)


def _print_ways_out(ways: WaysOutView, other_rule: str) -> None:
    if ways.lead:
        print(ways.lead, *(repair.label for repair in ways.repairs), sep="\n  ")
    if other_rule:
        print(ways.other_rule, say.TRY_RULE(rule=other_rule))
    for unlisted in ways.unlisted:
        print(unlisted.known)
        print(joined(unlisted.note, ", ".join(each.word for each in unlisted.spellings)))
