"""The `best` strategy for several boards.

Every open board takes one winning guess, so a game's length is the boards plus the guesses that
solve none. The boards' joint states are too many to search; that waste is estimated instead,
from the groups that a guess would leave on each board.
"""

import math
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from wordelper_gui.engine.game.position import Board, Position
from wordelper_gui.engine.rank.groups import figures_of, ranks_in_groups
from wordelper_gui.engine.rank.ranking import Ranking, affordable, measured, sample
from wordelper_gui.engine.words.lexicon import Array, Ids, Standing
from wordelper_gui.engine.work import Work

BUDGET = 30_000_000
SHORTLIST = 200
MOST_CANDIDATES = 2500
LOSS_PRICE = 8

# Waste still to come, fitted to self-play on Wordle's lists.
PER_MISS, PER_BIT, ALL_MISS = 0.38, 0.02, 0.2


class _Prospect(NamedTuple):
    """One board after each guess, on average."""

    solved: Array  # the chance that the guess solves it
    miss: Array  # the chance that its likeliest word is then wrong
    bits: Array  # the uncertainty left


def rank_for_many_boards(position: Position) -> Work[Ranking]:
    boards, lexicon = position.live_boards, position.lexicon
    # A word that is certain must be played anyway, and played now it informs the other boards.
    certain = [board.candidates[0] for board in boards if len(board.candidates) == 1]
    guesses, _ = affordable(position, np.flatnonzero(position.allowed(Standing.TRUSTED)), BUDGET)
    ranking = yield from measured(position, np.union1d(guesses, certain).astype(np.intp))
    promise = [-(ranking.bits + credit * ranking.chance) for credit in (1, 1000)]
    kept = np.concatenate([key.round(9).argsort(kind="stable")[:SHORTLIST] for key in promise])
    ranking = ranking.take(np.unique(kept))

    known: dict[object, _Prospect] = {}
    for board in boards:
        if board.clues not in known:
            known[board.clues] = _prospect(position, board, ranking.ids)
            yield
    solved, miss, bits = np.moveaxis(np.array([known[board.clues] for board in boards]), 1, 0)
    count = len(boards)
    later = _waste(miss.sum(0), bits.sum(0), (miss + solved).prod(0) - solved.prod(0), count)
    spare, hit = max(1, position.tries_left) - count, ranking.chance
    wins = hit * _at_most(spare, later) + (1 - hit) * _at_most(spare - 1, later)
    total = count + 1 - solved.sum(0) + later
    expected = np.minimum(total, max(1, position.tries_left))
    # An estimate promises a win only when nothing is left to chance.
    promised = np.where(later > 1e-9, np.minimum(wins, 0.9995), wins)
    ranking = replace(ranking, expected_guesses=expected, win_chance=promised)
    keys = [1 * (hit < 1), total + LOSS_PRICE * (1 - wins), -hit, lexicon.obscurity[ranking.ids]]
    return ranking.sorted(expected, keys, None)


def _waste(misses: Array, bits: Array, all_miss: Array, boards: int) -> Array:
    """Boards share their probes, so each adds less the more there are."""
    sharing = (4 / boards) ** (0.5 if boards < 4 else 1.2)
    return (PER_MISS * misses + PER_BIT * bits) * sharing + ALL_MISS * all_miss


def _prospect(position: Position, board: Board, guesses: Ids) -> _Prospect:
    lexicon = position.lexicon
    answers, weights = sample(board, MOST_CANDIDATES)
    chances = weights / weights.sum()
    codes = position.rules.clue_rule.table(lexicon, answers).rows(guesses)
    shared = ranks_in_groups(np.ascontiguousarray(codes.T)) > 0
    left = -(board.chances @ np.log2(board.chances)) - figures_of(codes, weights).bits
    solved = np.zeros(len(lexicon))
    solved[board.candidates] = board.chances
    return _Prospect(solved[guesses], chances @ shared, np.maximum(left.round(9), 0))


def _at_most(count: int, mean: Array) -> Array:
    """The chance of so few wasted guesses. Waste varies little, so a short binomial models it."""
    trials = 3 if mean.max() < 2 else math.ceil(mean.max()) + 1
    each = mean / trials
    terms = (
        math.comb(trials, n) * each**n * (1 - each) ** (trials - n)
        for n in range(min(count, trials) + 1)
    )
    return sum(terms, np.zeros(len(mean))).round(9)
