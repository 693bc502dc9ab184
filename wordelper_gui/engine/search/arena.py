"""The words that one search works with, numbered for speed, and its vectorised shortlisting.

Candidates come first, heaviest first, and then the probes; so a number can stand for a guess and
for an answer alike, and a group of answers in number order starts with its heaviest word.
"""

from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from wordelper_gui.engine.game.clue_rule import ClueRule, CodeTable
from wordelper_gui.engine.game.demands import Demand
from wordelper_gui.engine.game.letter_rules import GREEN, YELLOW
from wordelper_gui.engine.game.position import Position
from wordelper_gui.engine.game.rules import demands_after
from wordelper_gui.engine.rank.groups import ranks_in_groups
from wordelper_gui.engine.rank.ranking import most_promising
from wordelper_gui.engine.words.lexicon import Array, Ids, Standing

Group = tuple[int, ...]
Demands = int  # one bit for each demand that the search has met

NEVER = 1 << 100
MOST_PROBES = 15_000
MOST_CELLS = 1_000_000  # in one shortlist's table
MOST_FOR_ROWS = 4_000  # with more candidates, a guess's whole row costs more than it saves

# A loss is priced in guesses, which gives one objective for both aims. With a game's own list
# no saving outweighs it. With estimated weights, a rarity must not dictate the whole game.
LOSS_PRICE = 1 << 24
ESTIMATED_LOSS_PRICE = 10

# The guesses that a word adds when r heavier words share its group: about 1 + 0.06 ln r,
# which ranked solved positions best. With few tries left, a large group also risks a loss.
GROWTH = 0.06
TRAP_BASE, TRAP_YELLOW = 0.15, 2.0
RISK = {3: 0.05, 4: 0.004}


class Shortlist(NamedTuple):
    options: list[tuple[int, int]]  # (guess, the least it can cost), most promising first
    left_out: int  # the least that any other guess can cost


class Arena:
    def __init__(self, position: Position, most_candidates: int) -> None:
        self.position, self.lexicon = position, position.lexicon
        board = position.live_boards[0]
        # Equal weights are scrambled, so that any group's first words are a fair sample of it.
        scrambled = board.candidates.astype(np.uint32) * np.uint32(2654435761)
        order = np.lexsort((scrambled, -board.weights))[:most_candidates]
        self.answers, self._weights = board.candidates[order], board.weights[order]
        self.weights: list[int] = self._weights.tolist()
        self.whole = len(order) == len(board.candidates)
        self.loss_price = ESTIMATED_LOSS_PRICE if self.lexicon.estimated else LOSS_PRICE
        self.work = 0.0  # about a microsecond each, but counted, so that results repeat

        self.allowed = position.allowed(Standing.TRUSTED)
        is_probe = self.allowed.copy()
        is_probe[self.answers] = False
        probes = self.lexicon.by_familiarity[is_probe[self.lexicon.by_familiarity]]
        self.guesses = np.concatenate([self.answers, most_promising(position, probes, MOST_PROBES)])
        self._has_every_probe = len(self.guesses) == len(self.lexicon) or (
            self.lexicon.vouched and len(probes) <= MOST_PROBES
        )
        # Among equals: a possible answer, likeliest first, then a familiar word.
        self.preference = np.concatenate([order, len(board.candidates) + np.arange(len(probes))])[
            : len(self.guesses)
        ]
        self._tiebreak = self.preference / (2.0 * (len(board.candidates) + len(probes)))
        self._equal = self.weights[0] == self.weights[-1]
        self._words: dict[int, str] = {}
        self._rows: dict[int, Sequence[int]] = {}
        self._bits: dict[Demand, int] = {}
        self._in_order: list[Demand] = []
        self._meets: dict[int, Array] = {}
        self._demands: dict[tuple[int, int], Demands] = {}

    def word(self, guess: int) -> str:
        if guess not in self._words:
            self._words[guess] = str(self.lexicon.words[self.guesses[guess]])
        return self._words[guess]

    def number(self, word: str) -> int:
        """A number for any word, even one that is not among the guesses."""
        found = np.flatnonzero(self.lexicon.words[self.guesses] == word)
        number = int(found[0]) if len(found) else len(self.guesses) + len(self._words)
        self._words[number] = word
        return number

    def codes(self, guess: int, group: Group) -> Sequence[int]:
        rule = self.position.rules.clue_rule
        if len(self.answers) > MOST_FOR_ROWS or guess >= len(self.guesses) or len(group) == 1:
            self.work += 5 * self.lexicon.length
            answers = self.answers[list(group)]
            codes: list[int] = rule.codes_for(self.word(guess), self.lexicon, answers).tolist()
            return codes
        if guess not in self._rows:
            # Neighbouring candidates will be wanted too, and a block costs little more than a row.
            start, count = (guess - guess % 32, 32) if guess < len(self.answers) else (guess, 1)
            block = self._by_guess.rows(self.guesses[start : start + count])
            self._rows.update(enumerate((row.data for row in block), start))
            self.work += 30 + block.nbytes * self.lexicon.length / 4000
        found: Sequence[int] = itemgetter(*group)(self._rows[guess])
        return found

    def demands_after(self, demands: Demands, guess: int, code: int) -> Demands:
        rules = self.position.rules
        if rules.mode == "normal":
            return demands
        if (guess, code) not in self._demands:
            colours = rules.clue_rule.colours_of(code, self.lexicon.length)
            self._demands[guess, code] = sum(
                map(self._bit, demands_after(self.word(guess), colours, rules))
            )
            self.work += 15
        return demands | self._demands[guess, code]

    def shortlist(
        self, group: Group, tries: int, demands: Demands, width: int, screen: int
    ) -> Shortlist:
        """The most promising guesses, screened on the group's first few words.

        Every word takes this guess and, unless it is this guess, another; each word that shares
        its colours with a heavier one takes at least one more, or is lost if tries run out.
        """
        members = np.array(group)
        weights, pool = self._weights[members], self._pool(demands)
        base, extra = 2 * int(weights.sum()), self.loss_price if tries == 2 else 1
        saved = np.zeros(len(self.guesses), np.int64)
        saved[members] = weights

        codes = self._by_answer.rows(self.answers[members[:screen]])
        self.work += 150 + codes.nbytes * self.lexicon.length / 12_000
        if demands:
            codes, saved = codes.take(pool, axis=1), saved[pool]
        ranks = self._ranks(codes)
        bounds = self._weighed(ranks > 0, weights) * extra - saved
        sampled = len(group) > screen
        rough = self._weighed(ranks, weights) * extra - saved if sampled else bounds
        count = min(3 * width + (200 if sampled else 40), max(64, MOST_CELLS // len(group)))
        kept = _smallest(rough + self._tiebreak[pool], count)

        if sampled:
            codes = self._by_guess_in(self.guesses[pool[kept]], members)
            ranks = self._ranks(codes)
            bounds[kept] = self._weighed(ranks > 0, weights) * extra - saved[kept]
        else:
            codes, ranks = codes[:, kept], ranks[:, kept]
        promise = (
            bounds[kept] if tries == 2 else weights @ self._added(codes, ranks, tries) - saved[kept]
        )
        self.work += ranks.size / 150
        order = np.lexsort((self.preference[pool[kept]], promise.round(3)))
        # A probe that splits nothing only wastes a try.
        splits = (ranks[-1] < len(group) - 1) | (saved[kept] > 0)
        chosen = kept[order[splits[order]][:width]]

        options = [
            (g, base + b)
            for g, b in zip(pool[chosen].tolist(), bounds[chosen].tolist(), strict=True)
        ]
        others = np.ones(len(pool), bool)
        others[chosen] = others[kept[~splits]] = False
        left_out = base + int(bounds[others].min()) if others.any() else NEVER
        return Shortlist(options, left_out if self._has_every_probe else min(left_out, base))

    @cached_property
    def _by_guess(self) -> CodeTable:
        return self.position.rules.clue_rule.table(self.lexicon, self.answers)

    @cached_property
    def _by_answer(self) -> CodeTable:
        rule = self.position.rules.clue_rule
        return rule.table(self.lexicon, self.guesses, columns_guess=True)

    def _by_guess_in(self, guesses: Ids, members: Array) -> Array:
        """Codes as [member, guess]."""
        self.work += 1500
        table = self.position.rules.clue_rule.table(self.lexicon, self.answers[members])
        return np.ascontiguousarray(table.rows(guesses).T)

    def _added(self, codes: Array, ranks: Array, tries: int) -> Array:
        """A guess at the guesses that each word adds, beyond two."""
        added: Array = _growth(len(ranks), tries)[ranks]
        if self.position.rules.mode != "normal":
            added += _trap_slopes(self.position.rules.clue_rule, self.lexicon.length)[codes] * (
                np.maximum(ranks, 1) - 1
            )
        return added

    def _ranks(self, codes: Array) -> Array:
        self.work += len(codes) * 3 + codes.nbytes * (min(len(codes), 400) + 12) / 25_000
        return ranks_in_groups(codes)

    def _weighed(self, table: Array, weights: Array) -> Array:
        """The weighted sum of the rows."""
        sums: Array
        if self._equal and len(table) <= 256:
            sums = table.view(np.uint8).sum(axis=0, dtype=np.uint16)
            return np.asarray(sums.astype(np.int64) * self.weights[0])
        self.work += table.size / 1200
        sums = weights[: len(table)].astype(float) @ table.astype(float)
        return sums.astype(np.int64)

    def _bit(self, demand: Demand) -> int:
        if (bit := self._bits.get(demand)) is None:
            bit = self._bits[demand] = 1 << len(self._in_order)
            self._in_order.append(demand)
        return bit

    def _pool(self, demands: Demands) -> Ids:
        """The guesses that meet these demands."""
        if not demands:
            return self._everything
        meets = np.ones(len(self.guesses), bool)
        while demands:
            index = demands.bit_length() - 1
            demands ^= 1 << index
            if index not in self._meets:
                self._meets[index] = self._in_order[index].met_among(self.lexicon, self.guesses)
                self.work += len(self.guesses) / 200
            meets &= self._meets[index]
        return np.flatnonzero(meets)

    @cached_property
    def _everything(self) -> Ids:
        return np.arange(len(self.guesses))


def _smallest(values: Array, count: int) -> Ids:
    if len(values) <= count:
        return np.arange(len(values))
    return np.flatnonzero(values <= np.partition(values, count - 1)[count - 1])[: 2 * count]


@lru_cache(maxsize=1024)
def _growth(count: int, tries: int) -> Array:
    ranks = np.arange(count)
    growth: Array = 1 + GROWTH * np.log(np.maximum(ranks, 1)) + RISK.get(tries, 0) * (ranks - 1)
    growth[0] = 0
    # Coarse steps add up exactly, in any order and on any machine.
    growth = np.rint(growth * 1024) / 1024
    return growth


@cache
def _trap_slopes(rule: ClueRule, length: int) -> Array:
    """For each code: how much each further word of the group adds, when found letters must stay."""
    greens, yellows = (rule.tile_counts(colour, length) for colour in (GREEN, YELLOW))
    slopes: Array = np.minimum(1, TRAP_BASE ** (length - 1.0 - greens) * TRAP_YELLOW**yellows)
    slopes = np.rint(slopes * 1024) / 1024
    return slopes
