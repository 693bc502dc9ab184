"""Games that always begin with the same words: how they end, and which two words are best."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from wordelper_gui.engine.rank.groups import BLOCK_CELLS
from wordelper_gui.engine.rules.position import Mode, Position
from wordelper_gui.engine.search.branch_and_bound import Search
from wordelper_gui.engine.search.budget import BROAD, CAREFUL, IN_DEPTH, NEXT_PASS, QUICK, THOROUGH
from wordelper_gui.engine.search.lookahead import worth_suggesting
from wordelper_gui.engine.search.openers import search_for
from wordelper_gui.engine.search.shortlist import loss_price
from wordelper_gui.engine.words.lexicon import Array, Ids
from wordelper_gui.engine.work import Work

WORK, ESTIMATED_WORK = 1_500_000, 600_000  # for one opening; the first reaches Wordle's optima
# The funnel for pairs. On Wordle's lists, the ten best are within the first 30 by their groups.
MOST_WORDS, MOST_PAIRS, PAIRS_SEARCHED, MOST_ANSWERS = 3000, 250_000, 40, 2500
SHARE_OF_COUNTING = 0.6  # of the time


class Opening(NamedTuple):
    words: tuple[str, ...]
    shares: tuple[float, ...]  # of the games, won by each guess in turn

    @property
    def win_chance(self) -> float:
        return round(sum(self.shares), 9)

    @property
    def expected_guesses(self) -> float:
        """A lost game counts all its tries."""
        won = sum(number * share for number, share in enumerate(self.shares, 1))
        return round(won + (1 - sum(self.shares)) * len(self.shares), 9)

    def cost_in(self, position: Position) -> float:
        guesses = position.rules.direction * self.expected_guesses
        return guesses + (1 - self.win_chance) * loss_price(position)


def can_be_searched(position: Position) -> bool:
    return position.rules.boards == 1 and position.rules.kind.has_opener_search


def searched_opening(position: Position, search: Search, words: Sequence[str]) -> Work[Opening]:
    """It is the same whatever was searched before."""
    yield from search.clear()
    work, found = ESTIMATED_WORK if position.lexicon.estimated else WORK, []
    for effort in (QUICK, CAREFUL, BROAD if position.rules.mode == Mode.NORMAL else THOROUGH):
        search.spend(effort, work)
        won = yield from search.weights_won(words)
        found.append(Opening(tuple(words), tuple(each / search.weight for each in won)))
        if search.budget.work * NEXT_PASS > work:
            break
    return min(found, key=lambda each: each.cost_in(position))


class Pairs(NamedTuple):
    openings: list[Opening]  # best first
    progress: float


def best_pairs(position: Position) -> Iterator[Pairs | None]:
    """Those that make the most groups are played out."""
    search = search_for(position, IN_DEPTH)
    lexicon, words = position.lexicon, search.words
    table = position.rules.clue_rule.table(lexicon, words.answers[:MOST_ANSWERS])
    ids, step = words.guesses[worth_suggesting(search)], BLOCK_CELLS // MOST_ANSWERS
    counts = []
    for codes in table.blocks(ids, step):
        counts.append(_distinct(codes))
        yield None
    ids = ids[np.argsort(-np.concatenate(counts), kind="stable")[:MOST_WORDS]]
    pairs, base = _pairs_among(position, ids), position.rules.clue_rule.code_count(lexicon.length)
    codes, counts = table.rows(ids).astype(np.min_scalar_type(base**2)), []
    for start in range(0, len(pairs), step):
        first, second = pairs[start : start + step].T
        counts.append(_distinct(codes[first] * base + codes[second]))
        yield None if start % (100 * step) else Pairs([], SHARE_OF_COUNTING * start / len(pairs))
    chosen = ids[pairs[np.argsort(-np.concatenate([[], *counts]), kind="stable")[:PAIRS_SEARCHED]]]
    found: list[Opening] = []
    for pair in chosen:
        likelier_first = pair[np.argsort(-lexicon.weights[pair], kind="stable")]
        found.append((yield from searched_opening(position, search, lexicon.spell(likelier_first))))
        found.sort(key=lambda each: each.cost_in(position))
        done = SHARE_OF_COUNTING + (1 - SHARE_OF_COUNTING) * len(found) / len(chosen)
        yield Pairs(list(found), min(done, 0.99))
    yield Pairs(found, 1.0)


def _distinct(codes: Array) -> Array:
    """In each row, less one."""
    # Without AVX-512, numpy sorts 16-bit numbers eight times as slowly as 32-bit ones.
    in_order = np.sort(codes.astype(np.promote_types(codes.dtype, np.uint32)))
    return np.count_nonzero(in_order[:, 1:] != in_order[:, :-1], axis=1)


def _pairs_among(position: Position, ids: Ids) -> Array:
    """By their places among the ids: those with the most different letters, then the foremost."""
    has = (position.lexicon.places[:, ids] > 0).astype(np.float32)
    own = has.sum(0).astype(np.int8)
    letters = own + own[:, None] - (has.T @ has).astype(np.int8)
    # Where a tile says nothing of other places, a letter may as well come twice.
    letters = np.tril(letters if position.rules.clue_rule.tells_of_letters else letters > 0, -1)
    at_least = np.bincount(letters.ravel())[::-1].cumsum()[::-1]
    least = max(1, np.count_nonzero(at_least >= MOST_PAIRS // 10) - 1)
    pairs: Array = np.argwhere(letters >= least)[:MOST_PAIRS, ::-1]
    return pairs
