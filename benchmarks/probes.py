"""Measurements made inside one process. Each prints its result as JSON."""

import json
import random
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from benchmarks import peer
from wordelper_gui.engine.advice import FULL_BUDGET, MOST_SEARCHED_ROWS, Advice, advise
from wordelper_gui.engine.analysis.simulation import default_games, simulate
from wordelper_gui.engine.game.hidden_words import hidden_words
from wordelper_gui.engine.game.position import Position
from wordelper_gui.engine.game.rules import Mode
from wordelper_gui.engine.rank.one_step import letters_to_test
from wordelper_gui.engine.search.book import Book
from wordelper_gui.engine.search.lookahead import outlook_of
from wordelper_gui.engine.strategies import BEST, ENTROPY, STRATEGIES, Strategy
from wordelper_gui.engine.work import last
from wordelper_gui.state.options import Options
from wordelper_gui.state.rescue import Rescue
from wordelper_gui.state.reviewing import game_of, grades_of
from wordelper_gui.storage.opener_book import OpenerBook

PROBES: dict[str, Callable[..., object]] = {}


def probe(function: Callable[..., object]) -> Callable[..., object]:
    PROBES[function.__name__] = function
    return function


def timed(work: Callable[..., object], *arguments: Any) -> float:
    began = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - began


def empty_board(
    flags: dict[str, object], answers: Path | None = None, guesses: Path | None = None
) -> Position:
    return Options.of(flags, answers, guesses).position()[0]


def book_for(position: Position) -> Book:
    return OpenerBook(position.lexicon)


def wordle(**flags: object) -> Position:
    return empty_board(flags, peer.ANSWERS, peer.GUESSES)


def five_letters(lists: str, mode: str) -> Position:
    """On Wordle's lists, or on a shipped language's."""
    return (
        wordle(mode=mode) if lists == "wordle" else empty_board({"language": lists, "mode": mode})
    )


def first_advice(position: Position, strategy: Strategy) -> None:
    """Until the window has a list to show."""
    next(filter(None, advise(position, strategy, 10, book_for(position), live=True)))


def final_advice(position: Position, strategy: Strategy) -> None:
    last(advise(position, strategy, 10, book_for(position)))


def after_one_guess(start: Position, random_guesses: int) -> list[Position]:
    """Seeded guesses and answers, and the worst case: the guess with the rarest letters."""
    lexicon, chance = start.lexicon, random.Random(0)
    words, frequencies = lexicon.words.tolist(), lexicon.alphabet.frequencies
    poorest = min(words, key=lambda word: sum(frequencies[letter] for letter in set(word)))
    unlike = min(words, key=lambda word: len(set(word) & set(poorest)))
    secrets = chance.choices(words, lexicon.weights.tolist(), k=random_guesses)
    pairs = [(poorest, unlike), *zip(chance.sample(words, random_guesses), secrets, strict=True)]
    return [start.after(start.reply(guess, (secret,))) for guess, secret in pairs]


@probe
def rank_openers() -> float:
    return statistics.median(timed(final_advice, wordle(), ENTROPY) for _ in range(5))


@probe
def shipped(language: str, length: str) -> dict[str, float]:
    """The slowest times over every strategy."""
    began = time.perf_counter()
    start = empty_board({"language": language, "length": length})
    first_advice(start, ENTROPY)
    cold = time.perf_counter() - began
    played = after_one_guess(start, 12 if length == "5" else 2)
    hard = [replace(p, rules=replace(p.rules, mode=Mode.HARD)) for p in [start, *played]]
    return {
        "best": max(timed(final_advice, p, BEST) for p in [start, *played]),
        "hard": max(timed(final_advice, p, BEST) for p in hard),
        "first": max(
            timed(first_advice, p.before(1), s) for p in played for s in STRATEGIES.values()
        ),
        "whole": max(
            cold,
            *(
                timed(final_advice, p, s)
                for p in [start, *played]
                for s in STRATEGIES.values()
                if not s.looks_ahead
            ),
        ),
    }


@probe
def settle(mode: str) -> float:
    return max(timed(final_advice, p, BEST) for p in after_one_guess(wordle(mode=mode), 30))


def step_times(steps: Iterator[object]) -> Iterator[float]:
    """The processor time of each step, with the last, which ends the generator."""
    began = time.process_time()
    for _ in steps:
        yield time.process_time() - began
        began = time.process_time()
    yield time.process_time() - began


def everything_that_pauses(position: Position) -> Iterator[Iterator[object]]:
    """With no book, so an empty board is searched. Each gets a position with nothing cached."""
    for strategy in STRATEGIES.values():
        yield advise(replace(position), strategy, MOST_SEARCHED_ROWS, live=True)
        yield advise(replace(position), strategy, 1)
    yield letters_to_test(replace(position), FULL_BUDGET)
    if position.rules.boards == 1:
        yield outlook_of(replace(position), position.lexicon.words.item(0))


@probe
def longest_step(lists: str) -> float:
    positions = []
    for mode in Mode:
        start = five_letters(lists, mode)
        positions += [start, *after_one_guess(start, 1)]
    for boards in (2, 8):
        many = replace(start, rules=replace(start.rules, boards=boards, mode=Mode.NORMAL))
        poorest = positions[1].rows[0].guess
        positions += [many, many.after(many.reply(poorest, default_games(many)[0]))]
    return max(max(step_times(steps)) for p in positions for steps in everything_that_pauses(p))


@probe
def rows_in_view(lists: str, mode: str) -> float:
    """The most processor time until the window's first twenty rows are final."""
    times = []
    for position in after_one_guess(five_letters(lists, mode), 12):
        began = time.process_time()
        for advice in advise(position, BEST, MOST_SEARCHED_ROWS, live=True):
            if advice and advice.settled_rows >= 20:
                break
        times.append(time.process_time() - began)
    return max(times)


@probe
def review() -> float:
    """With nothing stored, so it includes the search for the best opener."""
    return timed(lambda: last(grades_of(*game_of(wordle(), ["crane", "pilot", "bingo"], None))))


@probe
def repairs() -> float:
    """The slowest of 100 games with a wrong first tile, on the shipped English list."""
    start, chance, times = Options.of({}).position()[0], random.Random(0), []
    for seed in range(100):
        game, _ = game_of(
            start,
            ["crane", "doily", "thump"][: 1 + seed % 3],
            hidden_words(start.lexicon, 1, str(seed))[0],
        )
        row = game.rows[0].with_colours(
            0, chance.choice("12") + (game.rows[0].colours[0] or "")[1:]
        )
        times.append(timed(Rescue.of, game.with_row(0, row)))
    return max(times)


@probe
def eight_boards() -> float:
    """The slowest position of ten games, on the Wordle lists and on the shipped ones."""
    times = []

    def adviser(position: Position) -> Advice:
        began = time.perf_counter()
        advice = last(advise(position, BEST, 10))
        times.append(time.perf_counter() - began)
        return advice

    for start in (wordle(game="octordle"), empty_board({"game": "octordle"})):
        list(simulate(start, adviser, default_games(start)[:5]))
    return max(times)


@probe
def longest_frame(path: str) -> float:
    """While a huge list loads and is ranked."""
    from tools.headless import headless
    from wordelper_gui.window.app import App

    app, longest = App(Options.of({"length": 8}, path, path)), 0.0
    with headless(app, app.frame) as render:
        render()
        while app.state.workspace.loading or not app.state.advice_task().done:
            longest = max(longest, timed(time.sleep, 0.005) + timed(render))
    return longest


@probe
def frame() -> float:
    """The slower of the two tabs, on the longest list, with the settings open."""
    from tools.headless import headless
    from wordelper_gui.window.app import App

    app = App(Options.of({"language": "ca", "length": 10, "list_size": 5000}))
    times: list[float] = []
    medians = []
    with headless(app, lambda: times.append(timed(app.frame))) as render:
        app.ui.side_panel = "Settings"
        for app.ui.list_tab in (0, 1):
            for _ in range(300):
                render()
                app.state.wait()
            medians.append(statistics.median(times[-200:]))
    return max(medians)


def main() -> None:
    print(json.dumps(PROBES[sys.argv[1]](*sys.argv[2:])))
