"""`wordelper openers`: search for the best first guesses."""

from argparse import Namespace

from wordelper_gui.engine.advice import FEWEST_FOR_THE_BOOK, advise, page_of
from wordelper_gui.engine.game.position import Position
from wordelper_gui.engine.rank.columns import GUESSES, WINS
from wordelper_gui.engine.search.book import Page, page_key
from wordelper_gui.engine.strategies import BEST
from wordelper_gui.engine.work import last
from wordelper_gui.platform.every_core import search_on_every_core
from wordelper_gui.state.options import Options
from wordelper_gui.storage.opener_book import OpenerBook
from wordelper_gui.terminal.output import DONE, notify, print_json, print_table, progress_bar


def run(options: Options, args: Namespace) -> int:
    position, notices = options.position()
    notify(*notices)
    page, exact = _search(position, options.top)
    found = list(zip(page.words[: options.top], page.figures, strict=False))
    if args.json:
        openers = [{"word": w, "expected_guesses": g, "win_chance": c} for w, (g, c) in found]
        print_json({"openers": openers, "exact": exact})
        return DONE
    rows = [[str(n), w, f"{g:.4f}", WINS.spell(c)] for n, (w, (g, c)) in enumerate(found, 1)]
    print_table([["#", "Opener", GUESSES.heading(), WINS.heading()], *rows])
    if not exact:
        print("These figures are approximate.")
    return DONE


def _search(position: Position, top: int) -> tuple[Page, bool]:
    if len(position.boards[0].candidates) <= FEWEST_FOR_THE_BOOK or position.rules.boards > 1:
        advice = last(advise(position, BEST, top))
        figures = zip(advice.ranking.expected_guesses, advice.ranking.win_chance, strict=True)
        return Page(
            advice.words, [list(map(float, pair)) for pair in figures], advice.searched
        ), advice.exact
    with progress_bar("Searching") as show:
        for step in search_on_every_core(position, top):
            show(step.progress)
    page = page_of(position, step)
    OpenerBook(position.lexicon).write(page_key(position, BEST), page)
    return page, page.searched >= len(position.boards[0].candidates)
