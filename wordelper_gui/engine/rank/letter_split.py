"""Sanapeli's method: choose the letters worth testing, then the guesses that hold them all."""

from itertools import combinations
from typing import NamedTuple

import numpy as np

from wordelper_gui.engine.game.clue_rule import group_sizes
from wordelper_gui.engine.game.position import Position
from wordelper_gui.engine.rank.groups import BLOCK_CELLS
from wordelper_gui.engine.rank.ranking import pick_promising, sample
from wordelper_gui.engine.words.lexicon import Array, Ids
from wordelper_gui.engine.work import Work

LETTERS_IN_A_SET = 5
MOST_SETS = 200_000  # before duplicates are dropped
NO_LETTER = 255


class LetterSets(NamedTuple):
    """The sets of letters that tie for the best split, and a guess that holds each."""

    guesses: Ids
    letters: Array  # [guess, slot]: letter numbers, or NO_LETTER
    exact: bool


def best_letter_sets(position: Position, guesses: Ids, budget: int) -> Work[LetterSets]:
    lexicon = position.lexicon
    choices = list(combinations(range(lexicon.length), min(LETTERS_IN_A_SET, lexicon.length)))
    considered = yield from pick_promising(position, guesses, MOST_SETS // len(choices))
    yield
    useful = yield from _useful_letters(position, considered)
    # More letters never split worse, so only each guess's fullest sets need trying.
    held = useful[:, choices].reshape(-1, len(choices[0]))
    keys = (held.astype(np.int64) << 8 * np.arange(held.shape[1], dtype=np.int64)).sum(axis=1)
    yield
    _, firsts, set_of = np.unique(keys, return_index=True, return_inverse=True)
    sets, exact = held[firsts], len(considered) == len(guesses)
    largest = np.zeros(len(sets))
    for board in position.live_boards:
        answers, _ = sample(board, max(100, budget // len(sets) // len(position.live_boards)))
        exact &= len(answers) == len(board.candidates)
        sizes = yield from _largest_groups(lexicon.places[:, answers] > 0, sets)
        largest += sizes.astype(np.int64) * len(board.candidates) / len(answers)
    tied = np.flatnonzero(largest[set_of] == largest.min())
    return LetterSets(considered[tied // len(choices)], held[tied], exact)


def _useful_letters(position: Position, guesses: Ids) -> Work[Array]:
    """Each guess's distinct letters that are untried and divide some candidates, sorted."""
    lexicon = position.lexicon
    useful = np.zeros(len(lexicon.places), bool)
    for board in position.live_boards:
        contains = lexicon.places[:, board.candidates] > 0
        useful |= contains.any(axis=1) & ~contains.all(axis=1)
        yield
    tried = "".join(row.guess for row in position.rows)
    useful &= [letter not in tried for letter in lexicon.alphabet.letters]
    letters = np.sort(lexicon.letters[:, guesses].T)
    keep = useful[letters]
    keep[:, 1:] &= letters[:, 1:] != letters[:, :-1]
    return np.sort(np.where(keep, letters, NO_LETTER))


def _largest_groups(contains: Array, sets: Array) -> Work[Array]:
    marks = np.zeros((NO_LETTER + 1, contains.shape[1]), np.uint8)
    marks[: len(contains)] = contains
    bins, step, largest = 1 << sets.shape[1], max(1, BLOCK_CELLS // contains.shape[1]), []
    for start in range(0, len(sets), step):
        block = sets[start : start + step]
        bits = (marks[letters] * np.uint8(1 << slot) for slot, letters in enumerate(block.T))
        codes = np.asarray(sum(bits))
        largest.append(group_sizes(codes, bins).max(1))
        yield
    return np.concatenate(largest)
