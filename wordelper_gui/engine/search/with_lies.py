"""The `best` strategy for a game that lies.

A word can give ten replies, so replies don't divide the words, and there are no groups to search.
What each reply would leave is estimated instead, from its entropy.
"""

from dataclasses import replace

import numpy as np

from wordelper_gui.engine.game.position import Position
from wordelper_gui.engine.rank.groups import BLOCK_CELLS
from wordelper_gui.engine.rank.lies import lie_counts, shown_totals
from wordelper_gui.engine.rank.ranking import Ranking, affordable, measured, sample
from wordelper_gui.engine.search.branch_and_bound import Outlook
from wordelper_gui.engine.search.estimates import cost_of
from wordelper_gui.engine.words.lexicon import Array, Standing
from wordelper_gui.engine.work import Work

BUDGET = 40_000_000  # in colourings
SHORTLIST = 150  # guesses estimated: so many by information, and so many of the likeliest words
MOST_WORDS_WEIGHED = 3000
# So many bits take 1 + SCALE × bits ** POWER guesses: 1.5 for two words, and 4.4 for Wordle's.
SCALE, POWER = 0.5, 0.8
BITS_IN_A_GUESS = 2.5  # at the least; it only sizes the risk of running out of tries


def rank_with_lies(position: Position) -> Work[Ranking]:
    board, lexicon = position.live_boards[0], position.lexicon
    allowed = position.allowed(Standing.TRUSTED)
    likeliest = board.candidates[allowed[board.candidates]][:SHORTLIST]
    guesses = likeliest[:0]
    if len(board.candidates) > 2 and position.tries_left > 1:
        guesses, _ = yield from affordable(position, np.flatnonzero(allowed), BUDGET)
        bits = (yield from measured(position, guesses)).bits.round(9)
        guesses = guesses[np.lexsort((lexicon.obscurity[guesses], -bits))[:SHORTLIST]]
    ranking = yield from measured(position, np.union1d(guesses, likeliest))
    answers, weights = sample(board, MOST_WORDS_WEIGHED)
    blocks = position.rules.clue_rule.table(lexicon, answers).blocks
    parts = []
    for codes in blocks(ranking.ids, max(1, BLOCK_CELLS // max(300, len(answers)))):
        parts.append(_estimates(codes, weights, position))
        yield
    expected, wins, cost = np.concatenate(parts, axis=1)
    ranking = replace(ranking, expected_guesses=expected, win_chance=wins, cost=cost)
    return ranking.sorted(expected, [cost, -ranking.chance, lexicon.obscurity[ranking.ids]], None)


def outlook_with_lies(position: Position, word: str) -> Outlook:
    answers, weights = sample(position.live_boards[0], MOST_WORDS_WEIGHED)
    codes = position.rules.clue_rule.codes_for(word, position.lexicon, answers)
    return Outlook(*_estimates(codes[None], weights, position)[:, 0].tolist())


def _estimates(codes: Array, weights: Array, position: Position) -> Array:
    """As [the fields of an Outlook, guess]."""
    length, tries = position.lexicon.length, max(1, position.tries_left)
    chances = weights / weights.sum()
    masses = np.maximum(shown_totals(codes, chances, length), 1e-12)
    spread = shown_totals(codes, chances * np.log2(chances / lie_counts(length)[codes]), length)
    bits = np.where(masses > 1e-11, np.log2(masses) - spread / masses, 0).round(6).clip(0)
    hit = (codes == len(masses) - 1) @ chances
    replies = np.where(masses > 1e-11, masses, 0)
    later = np.minimum(1 + SCALE * bits**POWER, tries - 1)
    in_time = np.exp2(np.minimum(0, BITS_IN_A_GUESS * (tries - 2) - bits)) * (tries > 1)
    expected, wins = 1 + (replies * later).sum(0), hit + (replies * in_time).sum(0)
    return np.array([expected, wins, cost_of(expected, wins)]).round(9)
