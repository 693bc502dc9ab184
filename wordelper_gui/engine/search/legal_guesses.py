"""Which guesses hard and strict modes still allow, further down a line of play."""

from functools import reduce

import numpy as np

from wordelper_gui.engine.game.demands import Demand
from wordelper_gui.engine.game.rules import Mode, Rules, demands_after
from wordelper_gui.engine.search.numbering import Numbering
from wordelper_gui.engine.words.lexicon import Array, Ids

DemandSet = int  # one bit for each demand that the search has come across
NO_DEMANDS: DemandSet = 0


class LegalGuesses:
    def __init__(self, words: Numbering, rules: Rules) -> None:
        self._words, self._rules = words, rules
        self.restricted = rules.mode != Mode.NORMAL
        self._demands: list[Demand] = []
        self._bits: dict[Demand, DemandSet] = {}
        self._by_clue: dict[tuple[str, int], DemandSet] = {}
        self._met: dict[int, Array] = {}

    def demands_of(self, word: str, code: int) -> DemandSet:
        """What this reply asks of every later guess."""
        if not self.restricted:
            return NO_DEMANDS
        if (word, code) not in self._by_clue:
            colours = self._rules.clue_rule.colours_of(code, len(word))
            demands = demands_after(word, colours, self._rules)
            self._by_clue[word, code] = sum(map(self._bit, demands))
        return self._by_clue[word, code]

    def meeting(self, demands: DemandSet) -> Ids:
        """The guesses that meet all of one or more demands."""
        masks = []
        while demands:
            index = demands.bit_length() - 1
            demands ^= 1 << index
            if index not in self._met:
                words = self._words
                self._met[index] = self._demands[index].met_among(words.lexicon, words.guesses)
            masks.append(self._met[index])
        return reduce(np.logical_and, masks).nonzero()[0]

    def _bit(self, demand: Demand) -> DemandSet:
        if (bit := self._bits.get(demand)) is None:
            bit = self._bits[demand] = 1 << len(self._demands)
            self._demands.append(demand)
        return bit
