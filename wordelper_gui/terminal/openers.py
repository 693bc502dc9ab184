"""`wordelper openers`: search for the best first guesses."""

from argparse import Namespace
from math import isnan

from wordelper_gui.engine.advice import MOST_SEARCHED_ROWS, advise, for_openers, suggestions_of
from wordelper_gui.engine.game.position import Position
from wordelper_gui.engine.rank.columns import GUESSES, WINS
from wordelper_gui.engine.search.book import Suggestions, book_key
from wordelper_gui.engine.search.openers import needs_an_opener_search
from wordelper_gui.engine.strategies import BEST
from wordelper_gui.engine.work import last
from wordelper_gui.platform.every_core import search_on_every_core
from wordelper_gui.state.configuration import Configuration
from wordelper_gui.state.one_off import book_for, position_after
from wordelper_gui.terminal.output import DONE, notify, print_json, print_table, progress_bar
from wordelper_gui.wording import terminal as say
from wordelper_gui.wording.numbers import figure


def run(configuration: Configuration, args: Namespace) -> int:
    position, notices = position_after(configuration)
    if not position.rules.has_openers:
        configuration.refuse({"openers": True})
    notify(*notices)
    listed, exact = _search(configuration, position)
    found = list(zip(listed.words[: configuration.request.top], listed.figures, strict=False))
    if args.json:
        openers = [
            {"word": w, "expected_guesses": _known(g), "win_chance": _known(c)}
            for w, (g, c) in found
        ]
        print_json({"openers": openers, "exact": exact})
        return DONE
    rows = [
        [
            str(n),
            position.lexicon.alphabet.masked(w),
            "" if isnan(g) else figure(g, 4),
            WINS.spell(c),
        ]
        for n, (w, (g, c)) in enumerate(found, 1)
    ]
    print_table([["#", say.OPENER(), GUESSES.heading(), WINS.heading()], *rows])
    if not exact:
        print(say.APPROXIMATE())
    return DONE


def _known(figure: float) -> float | None:
    """A word that was not searched has no figures."""
    return None if isnan(figure) else figure


def _search(configuration: Configuration, position: Position) -> tuple[Suggestions, bool]:
    top = configuration.request.top
    if needs_an_opener_search(position):
        position = for_openers(position)
    else:
        advice = last(advise(position, BEST, top))
        figures = zip(advice.ranking.expected_guesses, advice.ranking.win_chance, strict=True)
        return Suggestions(
            advice.words, [list(map(float, pair)) for pair in figures], advice.searched
        ), advice.exact
    with progress_bar(say.SEARCHING()) as show:
        for step in search_on_every_core(position, min(top, MOST_SEARCHED_ROWS)):
            show(step.progress)
    listed = suggestions_of(position, step)
    book_for(configuration, position.lexicon).write(book_key(position, BEST), listed)
    return listed, listed.searched >= len(position.boards[0].candidates)
