"""The codes between a search's guesses and answers, made on demand and kept. All are exact."""

from collections.abc import Sequence
from functools import cached_property
from operator import itemgetter
from weakref import WeakKeyDictionary

import numpy as np

from wordelper_gui.engine.game.clue_rule import ClueRule, CodeTable
from wordelper_gui.engine.search.numbering import Group, Numbering
from wordelper_gui.engine.words.lexicon import Array, Ids, Lexicon
from wordelper_gui.engine.work import Work

ANSWER_ROW_BYTES = 20_000_000  # room for two thirds of Wordle's answers; unused rows take no memory
MOST_ANSWER_ROWS = 256  # in one request
MOST_FOR_GUESS_ROWS = 4_000  # with more answers, a guess's whole row costs more than it saves
ROWS_AT_ONCE = 32  # such a block costs little more than one row, and stays in the processor's cache

# In normal mode every position of a game has the same guesses. Their table takes longer to fill
# than a small position takes to search.
_whole_list_tables: WeakKeyDictionary[Lexicon, dict[ClueRule, CodeTable]] = WeakKeyDictionary()


class CodeCache:
    def __init__(self, words: Numbering, rule: ClueRule) -> None:
        self._words, self._rule, self._lexicon = words, rule, words.lexicon
        self.has_guess_rows = len(words.answers) <= MOST_FOR_GUESS_ROWS
        self._guess_rows: dict[int, Sequence[int]] = {}

        code_type = rule.code_type(self._lexicon.length)
        room = max(MOST_ANSWER_ROWS, ANSWER_ROW_BYTES // (len(words.guesses) * code_type.itemsize))
        self._answer_rows = np.empty((min(room, len(words.answers)), len(words.guesses)), code_type)
        self._row_of = np.full(len(words.answers), -1)
        self._rows_used = 0

    def of_word(self, word: str, ids: Ids) -> list[int]:
        """The codes of any word, listed or not, against these words of the lexicon."""
        codes: list[int] = self._rule.codes_for(word, self._lexicon, ids).tolist()
        return codes

    def of_candidate(self, candidate: int, group: Group) -> Sequence[int]:
        """The codes when this answer is the guess, for a group of two or more."""
        if not self.has_guess_rows:
            word = self._words.word(self._words.as_guess[candidate])
            return self.of_word(word, self._words.answers.take(group))
        if candidate not in self._guess_rows:
            start = candidate - candidate % ROWS_AT_ONCE
            block = self._by_guess.rows(self._words.answers[start : start + ROWS_AT_ONCE])
            self._guess_rows.update(enumerate((row.data for row in block), start))
        codes: Sequence[int] = itemgetter(*group)(self._guess_rows[candidate])
        return codes

    def of_every_guess(self, answers: Ids) -> Work[Array]:
        """Codes as [answer, guess], for at most MOST_ANSWER_ROWS answers; until the next call."""
        missing = answers[self._row_of.take(answers) < 0]
        if self._rows_used + len(missing) > len(self._answer_rows):
            self._row_of[:] = -1
            self._rows_used, missing = 0, answers
        for start in range(0, len(missing), ROWS_AT_ONCE):
            if start:
                yield
            self._add_rows(missing[start : start + ROWS_AT_ONCE])
        if len(missing) == len(answers):
            return self._answer_rows[self._rows_used - len(answers) : self._rows_used]
        return self._answer_rows.take(self._row_of.take(answers), axis=0)

    def table_for(self, answers: Ids) -> CodeTable:
        """For a large group, whose codes are wanted for only a few guesses."""
        return self._rule.table(self._lexicon, self._words.answers[answers])

    def _add_rows(self, missing: Ids) -> None:
        start, end = self._rows_used, self._rows_used + len(missing)
        self._answer_rows[start:end] = self._by_answer.rows(self._words.answers[missing])
        self._row_of[missing] = np.arange(start, end)
        self._rows_used = end

    @cached_property
    def _by_guess(self) -> CodeTable:
        return self._rule.table(self._lexicon, self._words.answers)

    @cached_property
    def _by_answer(self) -> CodeTable:
        lexicon, guesses = self._lexicon, self._words.guesses
        tables = _whole_list_tables.setdefault(lexicon, {}) if len(guesses) == len(lexicon) else {}
        if self._rule not in tables:
            tables[self._rule] = self._rule.table(lexicon, guesses, columns_guess=True)
        return tables[self._rule]
