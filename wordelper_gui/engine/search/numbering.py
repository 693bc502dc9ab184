"""The words of one search, numbered.

Answers are numbered heaviest first, so a group in number order starts with its heaviest word.
Guesses have numbers of their own, most familiar first.
"""

import numpy as np

from wordelper_gui.engine.game.position import Position
from wordelper_gui.engine.game.rules import Mode
from wordelper_gui.engine.rank.ranking import most_promising
from wordelper_gui.engine.words.lexicon import Standing

Group = tuple[int, ...]  # answers, in number order

MOST_PROBES = 15_000  # room for every word that Wordle accepts
SCRAMBLER = np.uint32(2654435761)  # 2**32 over the golden ratio; the product is meant to wrap


class Numbering:
    def __init__(self, position: Position, most_candidates: int) -> None:
        self.lexicon = lexicon = position.lexicon
        board = position.live_boards[0]
        # Equal weights are scrambled, so that any group's first words are a fair sample of it.
        scrambled = board.candidates.astype(np.uint32) * SCRAMBLER
        order = np.lexsort((scrambled, -board.weights))[:most_candidates]
        self.answers, self.weights = board.candidates[order], board.weights[order]
        self.equal_weights = bool(self.weights[0] == self.weights[-1])
        self.has_every_candidate = len(order) == len(board.candidates)

        self.allowed = position.allowed(Standing.TRUSTED)
        wanted = self.allowed.copy()
        is_free = position.rules.mode == Mode.NORMAL and not position.first_letter
        if lexicon.vouched and not lexicon.everyday_only and is_free:
            wanted[:] = (
                True  # the few that are never suggested too, so that positions share a table
            )
        wanted[self.answers] = False
        too_many = np.count_nonzero(wanted) > MOST_PROBES
        if too_many:
            probes = lexicon.by_familiarity[wanted[lexicon.by_familiarity]]
            wanted[:] = False
            wanted[most_promising(position, probes, MOST_PROBES)] = True
        wanted[self.answers] = True
        obscurities = np.flatnonzero(wanted.take(lexicon.by_familiarity))
        self.guesses = lexicon.by_familiarity.take(obscurities)
        self.has_every_probe = len(self.guesses) == len(lexicon) or (
            (lexicon.vouched or lexicon.everyday_only) and not too_many
        )
        self.as_guess = obscurities.searchsorted(lexicon.obscurity[self.answers])  # by answer

        # Among equally good guesses: a possible answer, likeliest first, then a familiar word.
        self.preference = np.arange(len(self.guesses)) + len(board.candidates)
        self.preference[self.as_guess] = order

    def word(self, guess: int) -> str:
        word: str = self.lexicon.words.item(self.guesses.item(guess))
        return word
