"""Figures about the groups that guesses split the candidates into."""

from collections.abc import Generator
from typing import NamedTuple

import numpy as np

from wordelper_gui.engine.game.clue_rule import ClueRule
from wordelper_gui.engine.words.lexicon import WEIGHT_BITS, Array, Ids, Lexicon

BLOCK_CELLS = 100_000  # a block and its bins stay in the processor's cache
FEW_WORDS = 60  # up to here, comparing every pair beats counting into bins


class Figures(NamedTuple):
    worst_case: Array
    expected_left: Array
    bits: Array


def measure(
    lexicon: Lexicon, rule: ClueRule, guesses: Ids, answers: Ids, weights: Array
) -> Generator[None, None, Figures]:
    """Every guess's figures. It pauses between blocks, so that it can be dropped part way."""
    equal = weights.min() == weights.max()
    parts = []
    if len(answers) <= FEW_WORDS:
        for start in range(0, len(guesses), 16_000):
            columns = guesses[start : start + 16_000]
            codes = rule.table(lexicon, columns, columns_guess=True).rows(answers)
            parts.append(_by_pairs(codes) if equal else figures_of(codes.T, weights))
            yield
    else:
        table = rule.table(lexicon, answers)
        for codes in table.blocks(guesses, max(1, BLOCK_CELLS // len(answers))):
            parts.append(figures_of(codes, None if equal else weights))
            yield
    return Figures(*map(np.concatenate, zip(*parts, strict=True)))


def figures_of(codes: Array, weights: Array | None) -> Figures:
    """Figures from codes as [guess, answer]. No weights means equal weights."""
    sizes, masses, starts = groups_of(codes, weights)
    total = codes.shape[1] if weights is None else weights.sum()
    return Figures(
        np.maximum.reduceat(sizes, starts),
        np.add.reduceat(sizes * masses, starts) / total,
        np.log2(total) - np.add.reduceat(masses * np.log2(masses), starts) / total,
    )


def groups_of(codes: Array, weights: Array | None) -> tuple[Array, Array, Ids]:
    """The size and weight of every group, guess after guess, and where each guess's begin."""
    guesses, answers = codes.shape
    bins = int(codes.max()) + 1
    if bins > 12 * answers:
        return _by_sorting(codes, weights)
    offsets = np.arange(guesses) * bins
    cells = np.add(codes, offsets[:, None], order="C").ravel()
    # One pass counts and weighs: the count rides in the bits above the weight.
    packed = None if weights is None else np.tile(weights + 2.0**WEIGHT_BITS, guesses)
    totals = np.bincount(cells, packed)
    filled = np.flatnonzero(totals != 0)
    totals, starts = totals[filled].astype(np.int64, copy=False), filled.searchsorted(offsets)
    if weights is None:
        return totals, totals, starts
    return totals >> WEIGHT_BITS, totals & (2**WEIGHT_BITS - 1), starts


def _by_sorting(codes: Array, weights: Array | None) -> tuple[Array, Array, Ids]:
    guesses, answers = codes.shape
    shift = 0 if weights is None else answers.bit_length()
    wide = int(codes.max()).bit_length() + shift > 31
    keys: Array = codes.astype(np.int64 if wide else np.int32, order="C")
    if weights is not None:
        keys <<= shift
        keys |= np.arange(answers, dtype=keys.dtype)
    keys.sort()
    in_order = (keys >> shift).ravel()
    opens = np.empty(keys.size, bool)
    np.not_equal(in_order[1:], in_order[:-1], out=opens[1:])
    opens[::answers] = True
    firsts = np.flatnonzero(opens)
    sizes = np.diff(firsts, append=keys.size)
    starts = firsts.searchsorted(np.arange(guesses) * answers)
    if weights is None:
        return sizes, sizes, starts
    running = weights.take(keys.ravel() & ((1 << shift) - 1)).cumsum()
    return sizes, np.diff(running[firsts + sizes - 1], prepend=0), starts


def _by_pairs(codes: Array) -> Figures:
    count = len(codes)
    ranks = ranks_in_groups(codes)
    sizes = np.arange(1, count + 1)
    gain = np.diff(sizes * np.log2(sizes), prepend=0)
    return Figures(
        ranks.max(axis=0).astype(np.int64) + 1,
        1 + 2 * ranks.sum(axis=0, dtype=np.uint16) / count,
        np.log2(count) - sum(gain.take(row) for row in ranks[1:]) / np.full(codes.shape[1], count),
    )


def ranks_in_groups(codes: Array) -> Array:
    """For codes as [answer, guess]: how many earlier answers got the same code."""
    count = len(codes)
    if count <= 256:
        ranks = np.zeros(codes.shape, np.uint8)
        same = np.empty(codes.shape, bool)
        for gap in range(1, count):
            ranks[gap:] += np.equal(codes[gap:], codes[:-gap], out=same[gap:]).view(np.uint8)
        return ranks
    by_guess = np.ascontiguousarray(codes.T)
    order = by_guess.argsort(kind="stable")
    in_order = np.take_along_axis(by_guess, order, axis=1)
    steps = np.arange(count, dtype=np.int32)
    opened = np.zeros(order.shape, np.int32)
    opened[:, 1:] = (in_order[:, 1:] != in_order[:, :-1]) * steps[1:]
    wide_ranks = np.empty(order.shape, np.int32)
    np.put_along_axis(wide_ranks, order, steps - np.maximum.accumulate(opened, axis=1), axis=1)
    return wide_ranks.T
