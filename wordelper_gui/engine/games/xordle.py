"""Xordle: two words with no letter in common share a board, and each tile shows its better colour.

What is hidden is a pair. Each word has a bit for every letter that it has, and for every coloured
tile that it leaves to the other word, so two words can be the pair if they share no bit.
Pairs are too many to search, and what each reply would leave is estimated from its entropy.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property, lru_cache, reduce
from itertools import chain, combinations
from typing import Any

import numpy as np

from wordelper_gui.engine.errors import InputError
from wordelper_gui.engine.games.estimated import Estimated
from wordelper_gui.engine.games.kind import (
    Replies,
    Secrets,
    after_a_random_word,
    fit_to_hide,
    hidden_words,
)
from wordelper_gui.engine.rank.groups import BLOCK_CELLS, Figures, figures_of
from wordelper_gui.engine.rank.many_boards import at_most, cost_of
from wordelper_gui.engine.rank.ranking import scaled
from wordelper_gui.engine.rules.clue_rule import UNSEEN, Clue, ClueRule, Colours, tiles_of
from wordelper_gui.engine.rules.demands import LACKS, Demand, NotAgain, Stays, Uses, demands_in
from wordelper_gui.engine.rules.letter_rules import GREEN, GREY, STANDARD, SummedRule
from wordelper_gui.engine.rules.position import Board, Position, Row, Rules
from wordelper_gui.engine.words.alphabet import Alphabet
from wordelper_gui.engine.words.lexicon import Array, Ids, Lexicon, whole_weights
from wordelper_gui.engine.work import Work
from wordelper_gui.wording.sentence import Sentence

MOST_PAIRS = 3000  # beyond this they are sampled
GAMES = 200  # to simulate
# So many bits take SCALE × bits ** POWER guesses that find no word: a half for two pairs.
SCALE, POWER = 0.5, 0.6

FOUND = Sentence("{word} is found. It still colours later rows.")
NEITHER = Sentence("{word} is all green, but is neither word.")
SHARE_A_LETTER = Sentence(
    "{first} and {second} have a letter in common, so they can't both be hidden."
)
NO_PAIR = Sentence("No two of the answers are without a letter in common.")
WORDING = {
    "It is the only word that fits.": Sentence("It must be a hidden word."),
    "No word fits": Sentence("No pair of words fits"),
    "No word fits. Check the colours, the spelling and the language.": Sentence(
        "No pair of words fits. Check the colours and the spelling."
    ),
    "Is the answer": Sentence("Is hidden"),
    "Or {word}, which may be the answer ({chance}).": Sentence(
        "Or {word}, which may be a hidden word ({chance})."
    ),
    "This guess breaks the rule of the mode.": Sentence("This word had been played already."),
    "Random word": Sentence("Random words"),
    "Word of the day": Sentence("Words of the day"),
    "Same word again": Sentence("Same words again"),
    "Solved it": Sentence("Found one"),
    "The game went on": Sentence("It was neither word"),
    "Row {row} is all green, but the game went on.": Sentence(
        "Row {row} is all green, but is neither word."
    ),
    "{answer} can't be the answer: {guess} would have shown {colours}. Check that row.": Sentence(
        "{answer} can't be the two words. Check the row of {guess}."
    ),
    (
        "It has {count} possible reply. Words left, rare ones included: {average} on average, "
        "{worst} at worst."
    ): Sentence(
        "It has {count} possible reply. Pairs left: {average} on average, {worst} at worst.",
        "It has {count:,} possible replies. Pairs left: {average} on average, {worst} at worst.",
    ),
    "The most words that could be left after this guess, rare ones included.": Sentence(
        "The most pairs of words that could be left after this guess."
    ),
    "Words left after this guess on average, rare ones included.": Sentence(
        "Pairs of words left after this guess on average."
    ),
    "The answer, if it was not guessed": Sentence("Both hidden words"),
    (
        "Take the game from Helper or Play, or type its rows with their colours, as in crane=01020."
    ): Sentence("Type a game's guesses and both hidden words, or take it from Helper or Play."),
}


class SharedRule(SummedRule):
    """`colour` and the codes are one word's. A word fits unless it would have shown more."""

    name, shades, can_go_on = "xordle", STANDARD.shades, True

    def letter_term(self, in_guess: Any, in_answer: Any, length: int) -> Any:
        return STANDARD.letter_term(in_guess, in_answer, length)

    def from_a_grid(self, rows: list[Colours]) -> list[Colours]:
        """A green row before the last may have found the first of the two words."""
        return rows

    def key_colours(self, clues: tuple[Clue, ...]) -> dict[str, str]:
        return STANDARD.key_colours(clues)

    def fits(self, word: str, clues: tuple[Clue, ...]) -> bool:
        return all(_could_show(c)[self.code_of(self.colour(guess, word))] for guess, c in clues)

    def fitting(self, guess: str, colours: Colours, lexicon: Lexicon, answers: Ids) -> Array:
        return _could_show(colours)[self.codes_for(guess, lexicon, answers)]


RULE = SharedRule()


@cache
def _tiles(length: int) -> Array:
    """As [code, place]."""
    return np.indices([3] * length).reshape(length, -1).T


def _could_show(colours: Colours) -> Array:
    """For each code of one word."""
    shown = list(map(int, tiles_of(colours).replace(UNSEEN, GREEN)))
    could = np.asarray((_tiles(len(shown)) <= shown).all(axis=1))
    could[-1] = RULE.is_win(colours)
    return could


@cache
def _both(length: int) -> Array:
    """The code shown, by the two words' own."""
    tiles, win = _tiles(length), RULE.winning_code(length)
    shown = np.maximum(tiles[:, None], tiles) @ 3 ** np.arange(length)[::-1]
    shown[:-1, :-1] += shown[:-1, :-1] == win
    return shown.astype(np.min_scalar_type(win + 1))


def _are_apart(*words: str) -> bool:
    return set(words[0]).isdisjoint(words[1])


def _pair_in(found: Iterable[str]) -> Secrets:
    """Rows that look like wins may be more than two, until the player says which were none."""
    return next((pair for pair in combinations(found, 2) if _are_apart(*pair)), ())


def _found_in(clues: Iterable[Clue]) -> Secrets:
    return tuple(dict.fromkeys(guess for guess, colours in clues if RULE.is_win(colours)))


def _bits(lexicon: Lexicon, ids: Ids, known: str, clues: tuple[Clue, ...], letters: str) -> Array:
    """As [word, 64 bits at a time]. Known letters are those of either word."""
    columns = [lexicon.places_of(letter)[ids] > 0 for letter in letters]
    for guess, colours in clues:
        codes = RULE.codes_for(guess, lexicon, ids)
        if RULE.is_win(colours):
            columns.append(codes != RULE.code_of(colours))
        else:
            own = _tiles(len(guess))[codes].T
            shown = map(int, tiles_of(colours).replace(UNSEEN, GREY))
            columns += [tiles < colour for tiles, colour in zip(own, shown, strict=True) if colour]
    demands = demands_in(known)
    columns += [~each.met_among(lexicon, ids) for each in demands if isinstance(each, Uses)]
    if stays := [each for each in demands if isinstance(each, Stays)]:
        columns.append(~np.all([each.met_among(lexicon, ids) for each in stays], axis=0))
    columns += [np.zeros(len(ids), bool)] * (-len(columns) % 64)
    return np.ascontiguousarray(np.packbits(columns, axis=0).T).view(np.uint64)


def _could_pair(some: Array, others: Array) -> Array:
    """From their bits, as [one of some, other]."""
    shared = (a[:, None] & b for a, b in zip(some.T, others.T, strict=True))
    return reduce(np.bitwise_or, shared) == 0


class _Pairs:
    """Those that fit the rows. A pair weighs the product of its words' weights."""

    def __init__(self, position: Position, known: str, clues: tuple[Clue, ...], weights: Array):
        self._lexicon = lexicon = position.lexicon
        self.found, letters = _found_in(clues)[:1], lexicon.alphabet.letters
        ids = position.fitting(" ".join(re.findall(rf" ({LACKS}\S+)", known)), clues)
        ids = ids[(weights[ids] > 0) & (lexicon.words[ids] != "".join(self.found))]
        own = position.with_names_unlikely(ids, weights[ids]).astype(float)
        bits = _bits(lexicon, ids, known, clues, letters)
        if self.found:  # it may be a word that no list has
            found = _bits(Lexicon.of(self.found), np.zeros(1, np.intp), known, clues, letters)
            fits = _could_pair(found, bits)[0] & RULE.fits(self.found[0], clues)
            partners, counts = fits * 1.0, fits * 1.0
        else:
            partners, counts = _partners(bits, own)
        kept = counts > 0
        self.ids, self._own, self._bits = ids[kept], own[kept], bits[kept]
        self.weights = (own * partners)[kept]  # of the pairs that each word is in
        self.count = round(counts.sum()) // (2 - len(self.found))
        self.in_all = counts[kept] == self.count

    @cached_property
    def entropy(self) -> float:
        total = self.weights.sum() / (2 - len(self.found))
        return float(np.log2(total) - self.weights @ np.log2(self._own) / total)

    @cached_property
    def sample(self) -> tuple[Ids, Array]:
        """Places in `ids` as [pair, word not yet found], and each pair's weight."""
        if self.found:
            return np.arange(len(self.ids))[:, None], whole_weights(self.weights)
        if self.count <= MOST_PAIRS:
            pairs = np.argwhere(np.triu(_could_pair(self._bits, self._bits)))
            weights = self._own[pairs].prod(axis=1)
            order = np.argsort(-weights, kind="stable")
            return pairs[order], whole_weights(weights[order])
        # Evenly spread by weight, and with no chance in it, so that results repeat.
        steps = np.arange(MOST_PAIRS) + 0.5
        firsts = self.weights.cumsum().searchsorted(steps / MOST_PAIRS * self.weights.sum())
        lots, seconds = steps * 0.6180339887 % 1, np.empty_like(firsts)
        for first in np.unique(firsts).tolist():
            partners = _could_pair(self._bits[first : first + 1], self._bits)[0].nonzero()[0]
            running, own = (
                self._own[partners].cumsum(),
                slice(*firsts.searchsorted([first, first + 1])),
            )
            seconds[own] = partners[running.searchsorted(lots[own] * running[-1])]
        return np.column_stack([firsts, seconds]), np.ones(MOST_PAIRS, np.int64)

    @property
    def scale(self) -> float:
        return self.count / len(self.sample[0])

    def codes(self, guesses: Ids) -> Iterator[Array]:
        """As [guess, pair], a block at a time."""
        lexicon, pairs = self._lexicon, self.sample[0]
        used, places = np.unique(pairs, return_inverse=True)
        table, step = (
            RULE.table(lexicon, self.ids[used]),
            max(1, BLOCK_CELLS // max(300, len(pairs))),
        )
        for start in range(0, len(guesses), step):
            block = guesses[start : start + step]
            found = [_against(word, lexicon, block) for word in self.found]
            yield self._shown(table.rows(block), places.reshape(pairs.shape), found)

    def codes_for(self, word: str) -> Array:
        found = [np.array([RULE.code_of(RULE.colour(word, each))]) for each in self.found]
        codes = RULE.codes_for(word, self._lexicon, self.ids)
        return self._shown(codes[None], self.sample[0], found)

    def _shown(self, codes: Array, pairs: Ids, found: list[Array]) -> Array:
        both = _both(self._lexicon.length)
        first = found[0][:, None] if found else codes.take(pairs[:, 0], axis=1)
        shown = both.take(first.astype(np.intp) * len(both) + codes.take(pairs[:, -1], axis=1))
        return shown + (first == len(both) - 1) if found else shown  # it is found only once


def _partners(bits: Array, weights: Array) -> Array:
    """For each word, the weight and the number of those that it could be hidden with."""
    distinct, which = np.unique(bits, axis=0, return_inverse=True)
    own = np.column_stack([np.bincount(which.ravel(), weights), np.bincount(which.ravel())])
    totals, step = np.zeros(own.shape), max(1, 4 * BLOCK_CELLS // max(1, len(distinct)))
    for start in range(0, len(distinct), step):
        totals[start : start + step] = _could_pair(distinct[start : start + step], distinct) @ own
    return totals[which.ravel()].T


def _against(answer: str, lexicon: Lexicon, guesses: Ids) -> Array:
    """The codes of many guesses for one word, listed or not."""
    places = {a: sum(1 << at for at, own in enumerate(answer) if own == a) for a in answer}
    in_guesses = {a: lexicon.places_of(a)[guesses].astype(np.int32) for a in places}
    return np.sum([RULE.letter_term(in_guesses[a], places[a], len(answer)) for a in places], 0)


@lru_cache(maxsize=32)
def _pairs_in(
    lexicon: Lexicon, rules: Rules, known: str, clues: tuple[Clue, ...], is_wide: bool
) -> _Pairs:
    weights = lexicon.wide_weights if is_wide else lexicon.weights
    return _Pairs(Position(lexicon, rules), known, clues, weights)


def _pairs_on(position: Position, board: Board) -> _Pairs:
    return _pairs_in(position.lexicon, position.rules, board.known, board.clues, board.widened)


class Xordle(Estimated):
    name, colourings, wording = "xordle", (RULE,), WORDING
    has_openers = has_repairs = False
    words_hidden, given_rows = 2, 1

    def hide(self, lexicon: Lexicon, boards: int, seed: str) -> Secrets:
        words = hidden_words(lexicon, max(2, int(fit_to_hide(lexicon, 2).sum())), seed)
        draws = chain(zip(words[::2], words[1::2], strict=False), combinations(words, 2))
        if pair := next((pair for pair in draws if _are_apart(*pair)), None):
            return pair
        raise InputError(NO_PAIR())

    def objection_to(self, secrets: Secrets, alphabet: Alphabet) -> str:
        first, second = map(alphabet.capitals, secrets)
        return "" if _are_apart(*secrets) else SHARE_A_LETTER(first=first, second=second)

    def words_to_find(self, clues: tuple[Clue, ...]) -> int:
        return 1 if _found_in(clues) else 2

    def candidates(
        self, position: Position, known: str, clues: tuple[Clue, ...], weights: Array
    ) -> tuple[Ids, Array]:
        is_wide = weights is not position.lexicon.weights
        pairs = _pairs_in(position.lexicon, position.rules, known, clues, is_wide)
        whole = whole_weights(pairs.weights / 2)
        if not pairs.found and pairs.count > 1:  # so that a certain word's chance is exactly 1
            whole[pairs.in_all] = whole[~pairs.in_all].sum()
        return pairs.ids, whole

    def games_to_simulate(self, start: Position, seed: str) -> list[Secrets]:
        return list(dict.fromkeys(self.hide(start.lexicon, 1, f"{seed} {n}") for n in range(GAMES)))

    def opening(self, start: Position, secrets: Secrets, seed: str) -> Position:
        return after_a_random_word(start, secrets, seed)

    def colour(self, rule: ClueRule, guess: str, secrets: Secrets) -> Colours:
        shown = "".join(map(max, *(RULE.colour(guess, secret) for secret in secrets)))
        return RULE.went_on(len(guess)) if RULE.is_win(shown) and guess not in secrets else shown

    def replies_follow_from(self, secrets: Secrets) -> bool:
        return len(secrets) == 2

    def notes(self, position: Position) -> list[str]:
        return [FOUND(word=position.lexicon.in_capitals(w)) for w in _found_in(position.clues(0))]

    def news(self, position: Position) -> str:
        for guess, colours in position.clues(0)[-1:]:
            if RULE.is_win(tiles_of(colours)):
                return (FOUND if RULE.is_win(colours) else NEITHER)(
                    word=position.lexicon.in_capitals(guess)
                )
        return ""

    def solved_at(self, rule: ClueRule, rows: Sequence[Row], board: int) -> int:
        wins = [n for n, row in enumerate(rows, 1) if rule.is_win(row.colours[0])]
        return next((n for n in wins if _pair_in(rows[m - 1].guess for m in wins if m <= n)), 0)

    def answers_in(self, rule: ClueRule, clues: tuple[Clue, ...]) -> Secrets:
        return _pair_in(_found_in(clues))

    def misfits(
        self, rule: ClueRule, clues: tuple[Clue, ...], answers: Secrets
    ) -> tuple[Clue, ...]:
        return tuple(
            c for c in clues if not rule.could_show(self.colour(rule, c[0], answers), c[1])
        )

    def tries_left(self, rules: Rules, rows: Sequence[Row]) -> int:
        """One more, if the last finds the first word."""
        finds = [n for n, row in enumerate(rows, 1) if RULE.is_win(row.colours[0])]
        return rules.tries + (finds[:1] == [rules.tries]) - len(rows)

    def demands(self, position: Position) -> list[Demand]:
        return [NotAgain(row.guess) for row in position.rows]

    def codes_of(self, position: Position, guesses: Ids) -> Iterator[Array]:
        return _pairs_on(position, position.live_boards[0]).codes(guesses)

    def codes_for(self, position: Position, word: str) -> Array:
        return _pairs_on(position, position.live_boards[0]).codes_for(word)

    def estimate(self, position: Position, codes: Array) -> Array:
        return _estimates(codes, _pairs_on(position, position.live_boards[0]), position)

    def measure(self, position: Position, board: Board, guesses: Ids) -> Work[Figures]:
        pairs, parts = _pairs_on(position, board), []
        for codes in pairs.codes(guesses):
            parts.append(figures_of(codes, pairs.sample[1]))
            yield
        return scaled(Figures(*map(np.concatenate, zip(*parts, strict=True))), pairs.scale)

    def is_sampled(self, position: Position, board: Board) -> bool:
        return _pairs_on(position, board).scale > 1

    def cost_to_measure(self, position: Position, board: Board) -> int:
        return 300 + 3 * min(MOST_PAIRS, _pairs_on(position, board).count)

    def replies(self, position: Position, board: Board, word: str) -> Replies:
        pairs = _pairs_on(position, board)
        places, weights = pairs.sample
        codes = pairs.codes_for(word)[0]
        return Replies(pairs.ids[places], codes, weights / weights.sum(), pairs.scale)


KINDS = (Xordle(),)


def _estimates(codes: Array, pairs: _Pairs, position: Position) -> Array:
    """As [the fields of an Outlook, guess]."""
    chances, win = (
        pairs.sample[1] / pairs.sample[1].sum(),
        RULE.winning_code(position.lexicon.length),
    )
    bins, surprises = win + 2, -np.log2(chances)
    cells = (codes + np.arange(len(codes))[:, None] * bins).ravel()
    masses: Array = np.bincount(cells, np.tile(chances, len(codes)))
    groups = masses.nonzero()[0]
    spread = np.bincount(cells, np.tile(chances * surprises, len(codes)))[groups] / masses[groups]
    unseen = max(0, pairs.entropy - chances @ surprises)  # by a sample
    bits = (spread + np.log2(masses[groups]) + unseen).round(6).clip(0)
    finds = groups % bins == win
    left = 2 - len(pairs.found) - finds
    missed = SCALE * bits**POWER * (left > 0)
    # Finding the first word with the last try earns another.
    later = max(1, position.tries_left) - 1
    spare = later - left + ((left == 2) & (later == 1)) + ((left == 1) & finds & (later == 0))
    wins: Array = np.zeros(len(groups))
    for count in np.unique(spare).tolist():
        wins[spare == count] = at_most(count, missed[spare == count])
    guess, masses = groups // bins, masses[groups]
    total, wins = (
        1 + np.bincount(guess, masses * (left + missed)),
        np.bincount(guess, masses * wins),
    )
    most = later + 2 - len(pairs.found)
    return np.array([np.minimum(total, most), wins, cost_of(total, wins)]).round(9)
