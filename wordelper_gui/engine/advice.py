"""Advice for a position: one generator that the window, the terminal and the tests all drive."""

from collections.abc import Generator, Iterator
from dataclasses import dataclass, replace

import numpy as np

from wordelper_gui.engine.game.position import Position
from wordelper_gui.engine.rank.one_step import Ranked, by_entropy
from wordelper_gui.engine.rank.ranking import Ranking, cost_of_a_guess, measured
from wordelper_gui.engine.search.book import Book, Page, page_key
from wordelper_gui.engine.search.lookahead import SETTLED_ROWS, Foresight, limits_for, look_ahead
from wordelper_gui.engine.search.many_boards import rank_for_many_boards
from wordelper_gui.engine.search.openers import AT_ONCE, search_openers
from wordelper_gui.engine.strategies import BEST, Strategy
from wordelper_gui.engine.work import Work

# In colourings. The full budget covers the original Wordle's empty board exactly.
FULL_BUDGET = 45_000_000
PREVIEW_BUDGET = 4_000_000
FEWEST_FOR_THE_BOOK = 300  # an empty board with fewer candidates is a position like any other
LEAST_SHARE_SEARCHED = 0.25  # of the candidates' weight; less would give misleading figures


@dataclass(frozen=True, eq=False)
class Advice:
    position: Position
    strategy: Strategy
    ranking: Ranking
    exact: bool = True  # no candidates or guesses were sampled
    letters: tuple[str, ...] = ()
    progress: float = 1.0  # below 1: the best guess may still change
    proven: bool = False
    searched: int = 0  # how many of the likeliest candidates the look-ahead counted
    settled_rows: int = 0  # so many rows from the top will not change in later advice

    @property
    def first_word(self) -> str:
        return str(self.position.lexicon.words[self.ranking.ids[0]])

    @property
    def words(self) -> list[str]:
        return self.position.lexicon.spell(self.ranking.ids)


Advising = Generator[Advice | None, None, None]


def advise(
    position: Position,
    strategy: Strategy,
    top: int,
    book: Book | None = None,
    *,
    live: bool = False,
) -> Advising:
    """Better and better advice, with None for a pause. To cancel, stop asking.

    Live advice starts with a quick preview, and lists every ranked guess, not just the top.
    """
    if not position.live_boards:
        yield Advice(position, strategy, (yield from measured(position, np.zeros(0, np.intp))))
    elif strategy.looks_ahead:
        yield from _best(position, top, book, live)
    else:
        yield from _one_step(position, strategy, top, book, live)


def page_of(position: Position, foresight: Foresight) -> Page:
    words = position.lexicon.spell(np.array(list(foresight.outlooks)))
    figures = [
        [round(figure, 9) for figure in outlook[:2]] for outlook in foresight.outlooks.values()
    ]
    return Page(words, figures, foresight.searched)


def _one_step(
    position: Position, strategy: Strategy, top: int, book: Book | None, live: bool
) -> Advising:
    rank, most = strategy.rank, None if live else top
    page = book.read(page_key(position, strategy)) if book and not position.rows else None
    if page and (live or top <= len(page.words)):
        stored = yield from _ranking_of(position, page, most)
        advice = Advice(position, strategy, replace(stored, score=stored.worst_case))
        yield advice
        if live:
            rest = yield from rank(position, FULL_BUDGET, None)
            yield replace(advice, ranking=advice.ranking.then(rest.ranking))
        return
    if live and _needs_a_preview(position):
        ranked = yield from rank(position, PREVIEW_BUDGET, most)
        yield Advice(position, strategy, *ranked, progress=0.1)
    yield Advice(position, strategy, *(yield from rank(position, FULL_BUDGET, most)))


def _best(position: Position, top: int, book: Book | None, live: bool) -> Advising:
    most, rest = None if live else top, None

    def one_step(budget: int) -> Work[Ranked]:
        ranking, exact, _ = yield from by_entropy(position, budget, most)
        return Ranked(replace(ranking, score=ranking.expected_guesses), exact)

    if live:
        rest = yield from one_step(PREVIEW_BUDGET)
        yield Advice(position, BEST, *rest, progress=0.02)
    advice = None
    if len(position.live_boards) > 1:
        head = yield from rank_for_many_boards(position)
        advice = Advice(position, BEST, head.take(np.s_[:most]), exact=False)
        yield replace(advice, ranking=head.then(rest.ranking)) if rest else advice
        return
    for step in _pages(position, top, book):
        if step is None:
            yield None
            continue
        page, progress, proven = step
        head = yield from _ranking_of(position, page, most)
        exact = page.searched >= len(position.live_boards[0].candidates)
        advice = Advice(position, BEST, head, exact, (), progress, proven, page.searched)
        yield replace(advice, ranking=head.then(rest.ranking)) if rest else advice
    # Guesses that were not searched follow in their one-step order, without figures.
    if advice is None or len(advice.ranking) < top or (rest and not rest.exact):
        rest = yield from one_step(FULL_BUDGET)
        advice = advice or Advice(position, BEST, rest.ranking, exact=False)
        yield replace(advice, ranking=advice.ranking.then(rest.ranking).take(np.s_[:most]))


def _pages(
    position: Position, top: int, book: Book | None
) -> Iterator[tuple[Page, float, bool] | None]:
    """The look-ahead's results, with progress and proof; nothing, if there are too many words."""
    opening = not position.rows and len(position.boards[0].candidates) > FEWEST_FOR_THE_BOOK
    if opening and book and (page := book.read(page_key(position, BEST))):
        yield page, 1.0, False
        return
    most = AT_ONCE.candidates if opening else limits_for(position).candidates
    if position.live_boards[0].holding(LEAST_SHARE_SEARCHED) > most:
        return
    steps = (
        search_openers(position, AT_ONCE, SETTLED_ROWS) if opening else look_ahead(position, top)
    )
    for step in steps:
        if step and opening and book and step.progress == 1:
            book.write(page_key(position, BEST), page_of(position, step))
        yield step and (page_of(position, step), step.progress, step.proven)


def _ranking_of(position: Position, page: Page, most: int | None) -> Work[Ranking]:
    ranking = yield from measured(position, position.lexicon.words.searchsorted(page.words[:most]))
    if not page.figures:
        return ranking
    guesses, wins = np.array(page.figures[:most]).T
    return replace(ranking, score=guesses, expected_guesses=guesses, win_chance=wins)


def _needs_a_preview(position: Position) -> bool:
    return cost_of_a_guess(position) * len(position.lexicon) > PREVIEW_BUDGET
