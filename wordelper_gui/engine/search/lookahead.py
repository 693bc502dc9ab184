"""The `best` strategy for one board: choose among guesses by searching to the end of the game."""

from collections.abc import Generator, Iterator
from typing import NamedTuple

import numpy as np

from wordelper_gui.engine.game.position import Position
from wordelper_gui.engine.game.rules import Mode
from wordelper_gui.engine.search.branch_and_bound import Outcome, Outlook, Search
from wordelper_gui.engine.search.budget import (
    BROAD,
    CAREFUL,
    GREEDY,
    QUICK,
    THOROUGH,
    WARY,
    Effort,
)
from wordelper_gui.engine.search.shortlist import NEVER, Shortlist, loss_price
from wordelper_gui.engine.words.lexicon import Standing
from wordelper_gui.engine.work import Work

WIDTH = 300  # guesses considered for playing now
SCREEN = 128  # words that they are screened on: about 10 ms
MARGIN = 0.02  # in guesses a game: how far behind a guess is still followed to its end
# Each pass's effort, and the share of the work by which it must end. In large Wordle
# positions the first pass nearly always finds the best guess; the last is for proving small ones.
PASSES = ((QUICK, 0.5), (CAREFUL, 0.75), (THOROUGH, 1.0))
# In hard mode the safe way round a trap may be far down a shortlist, out of a quick pass's sight.
TRAP_PASSES = ((CAREFUL, 0.35), (WARY, 0.95), (THOROUGH, 1.0))
# With counts for clues, many guesses are nearly level, and the best may be the 40th in the survey.
COUNT_PASSES = ((QUICK, 0.8), (CAREFUL, 0.95), (THOROUGH, 1.0))
ONE_WORD_WORK = 1_500_000  # enough for the proven totals of Wordle's openers
ROWS_IN_A_PAGE, ROWS_IN_A_LATER_PAGE = 10, 5
FEW_ANSWERS = 3  # with no more likely, a probe is worth listing only if it beats them
ROW_SHARE = 0.01  # of the work: what each row of a page may spend on rivals
RIVALS_PER_ROW = 3  # guesses looked at for each row; those further down seldom reach it
# Groups kept from page to page. With all 200 rows' groups, one garbage collection took 80 ms.
MOST_REMEMBERED = 8000
MOST_FOR_A_PERFECT_CANDIDATE = 10  # trying so many takes less time than setting up a search
LEAST_DOUBTFUL_CHANCE = 0.05  # of being the answer, for a word that the game may refuse


class Limits(NamedTuple):
    work: float
    candidates: int  # beyond this, the least likely are left out of the search


class Findings(NamedTuple):
    outlooks: dict[int, Outlook]  # by word id, best first
    searched: int  # how many of the likeliest candidates were counted
    proven: bool = False  # no guess was left out except by a valid bound
    progress: float = 1.0  # at 1, these outlooks are final, though more may follow them


def limits_for(position: Position) -> Limits:
    """Sized to settle in 0.5 s at five letters, 2 s in hard mode, and 5 s at any length."""
    if position.rules.clue_rule.only_counts:
        return Limits(300_000 if position.lexicon.estimated else 1_100_000, 900)
    if position.lexicon.length > 5:
        return Limits(900_000, 4000)
    candidates = len(position.live_boards[0].candidates)
    if position.rules.mode == Mode.NORMAL:
        if not position.lexicon.estimated:
            return Limits(110_000, 900)  # enough for Wordle's optimal totals
        if position.lexicon.everyday_only:
            # A third of the guesses need less work. Seven times this much saves under 0.01 of a
            # guess a game, and would keep a cheat sheet of 150 replies waiting for 5 s.
            return Limits(51_000 if candidates > 1000 else 18_000, 500)
        # The largest groups are the ones that most games reach. More work than this changed the
        # means on real games' answers by up to 0.015 of a guess, for better and for worse.
        return Limits(170_000 if candidates > 1000 else 140_000, 500)
    if candidates <= 50:
        return Limits(750_000, 1500)  # one trap of 16 words takes 480,000 to get round
    # Past a few hundred words no wait would prove much.
    # The rest of a long list weighs little, and each runner-up is played out on all of these.
    most = 600 if position.lexicon.estimated and position.lexicon.everyday_only else 1500
    return Limits(450_000 if candidates <= 300 else 300_000, most)


def needs_no_search(position: Position) -> bool:
    """With two words or one try left, the likeliest word is the best."""
    return len(position.live_boards[0].candidates) <= 2 or position.tries_left <= 1


def has_few_answers(position: Position) -> bool:
    boards = position.live_boards
    return len(boards) == 1 and boards[0].likely <= FEW_ANSWERS


def look_ahead(position: Position, top: int, share: float = 1) -> Iterator[Findings | None]:
    """The first guess, then runners-up a page at a time. `top` only says when to stop.

    `share` is of the usual work.
    """
    if needs_no_search(position):
        yield _likeliest_first(position, top)
        return
    if top == 1 and (findings := _perfect_candidate(position)):
        yield findings
        return
    limits = limits_for(position)
    search = Search(position, limits.candidates)
    yield None
    options = yield from first_options(search, WIDTH)
    choice = _Choice(position, search, limits.work * share, options)
    del search  # the choice may swap it for an empty one
    yield from choice.find_the_best()
    rows = 1
    while True:
        yield choice.settle(rows)
        if has_few_answers(position) and (rows > 1 or choice.leads_with_a_candidate):
            choice.drop_the_probes()
        if rows >= top or choice.exhausted:
            return
        rows = ROWS_IN_A_PAGE if rows == 1 else rows + ROWS_IN_A_LATER_PAGE
        yield from choice.find_runners_up(rows)


def outlook_of(position: Position, word: str, candidates: int = 0) -> Work[Outlook]:
    """Where any word leads, listed and legal or not, counting this many of the likeliest words."""
    search = Search(position, candidates or limits_for(position).candidates)
    yield
    search.spend(_effort_for_one_word(position, len(search.words.answers)), ONE_WORD_WORK)
    outcome = yield from search.cost_of(word)
    yield from search.let_go()
    return search.outlook(outcome)


def first_options(search: Search, width: int, screen: int = SCREEN) -> Work[Shortlist]:
    """The guesses worth suggesting."""
    words, lexicon = search.words, search.words.lexicon
    options = yield from search.options(width, screen)
    fine = words.allowed[words.guesses]
    if not lexicon.vouched:
        # A word that the game may refuse is worth the risk only when it may well be the answer.
        likely = words.weights >= min(words.weights[0], LEAST_DOUBTFUL_CHANCE * search.weight)
        risky = lexicon.standing[words.guesses] > Standing.TRUSTED
        risky[words.as_guess[likely]] = False
        fine &= ~risky
    kept = fine[options.guesses]
    if 2 * kept.sum() < len(kept):
        # In a long list, rare candidates crowd the others out.
        options = yield from search.options(width, screen, ~fine)
        kept = fine[options.guesses]
    if kept.all() or not kept.any():
        return options
    # Among everyday words, a proof need not reckon with the others.
    only = options.only(kept)
    return only._replace(left_out=options.left_out) if lexicon.everyday_only else only


def _likeliest_first(position: Position, top: int) -> Findings:
    board, outlooks = position.live_boards[0], {}
    ids, chances = board.candidates[:top].tolist(), board.chances[:top].tolist()
    for word_id, chance in zip(ids, chances, strict=True):
        guesses, wins = (2 - chance, 1.0) if position.tries_left > 1 else (1.0, chance)
        cost = guesses + (1 - wins) * loss_price(position)
        outlooks[word_id] = Outlook(guesses, wins, cost)
    return Findings(outlooks, len(board.candidates), proven=True)


def _perfect_candidate(position: Position) -> Findings | None:
    """A likeliest word that tells all the others apart. The search would choose the first such."""
    board, lexicon = position.live_boards[0], position.lexicon
    if len(board.candidates) > MOST_FOR_A_PERFECT_CANDIDATE:
        return None
    words, weights = lexicon.spell(board.candidates), board.weights.tolist()
    colour, total = position.rules.clue_rule.colour, sum(weights)
    for number in np.flatnonzero(
        position.worth_trying(board)[: weights.count(weights[0])]
    ).tolist():
        if len({colour(words[number], answer) for answer in words}) == len(words):
            guesses = (2 * total - weights[0]) / total
            outlooks = {board.candidates.item(number): Outlook(guesses, 1.0, guesses)}
            return Findings(outlooks, len(words), proven=True)
    return None


def _effort_for_one_word(position: Position, candidates: int) -> Effort:
    # With estimated weights, the last digits of a large position are not worth the wait.
    if candidates > (60 if position.lexicon.estimated else 2500):
        return CAREFUL
    return BROAD if candidates > 1000 and position.rules.mode == Mode.NORMAL else THOROUGH


class _Choice:
    """The race between the first options. Here, a guess is its place among them."""

    def __init__(self, position: Position, search: Search, work: float, options: Shortlist) -> None:
        self._position, self._search, self._work, self._options = position, search, work, options
        traps = position.rules.mode != Mode.NORMAL and not position.lexicon.estimated
        usual = COUNT_PASSES if position.rules.clue_rule.only_counts else PASSES
        self._passes = TRAP_PASSES if traps else usual
        self._preference: list[int] = search.words.preference.take(options.guesses).tolist()
        self._at_best = list(zip(options.bounds, self._preference, strict=True))  # as standings
        self._found: dict[int, Outcome] = {}  # and not yet settled
        self._settled: dict[int, Outcome] = {}
        self._proven = False
        self._rivals = list(range(len(self._at_best)))  # for the rows below the first
        self._candidates = len(position.live_boards[0].candidates)  # they are preferred

    @property
    def exhausted(self) -> bool:
        return all(guess in self._settled for guess in self._rivals)

    @property
    def leads_with_a_candidate(self) -> bool:
        return self._preference[next(iter(self._settled))] < self._candidates

    def drop_the_probes(self) -> None:
        self._rivals = [g for g in self._rivals if self._preference[g] < self._candidates]
        self._found = {g: self._found[g] for g in self._rivals if g in self._found}

    def find_the_best(self) -> Generator[Findings | None, None, None]:
        """A quick survey orders the guesses; wider searches then go over them, best first."""
        search, budget = self._search, self._search.budget
        margin = int(MARGIN * search.weight)
        order, surveyed = list(range(len(self._at_best))), {}
        leader = (NEVER, 0)
        for effort, share in self._passes:
            search.spend(effort, self._work * share)
            doubts, complete = search.doubts, True
            for guess in order:
                if self._at_best[guess] >= leader:
                    continue
                if budget.work > self._work * share and self._found:
                    complete = False
                    break
                limit = self._limit_to_beat(leader, guess)
                if effort is QUICK:
                    surveyed[guess] = yield from self._attempt(guess, limit + margin)
                else:
                    yield from self._attempt(guess, limit)
                if guess in self._found:
                    leader = min(leader, self._standing(guess))
            if complete and search.doubts == doubts:
                none_better = self._options.left_out >= leader[0]
                self._proven = search.words.has_every_candidate and none_better
                return
            order.sort(key=lambda guess: surveyed.get(guess, NEVER))
            so_far = {guess: self._found[guess] for guess in self._ranked()}
            yield self._findings(so_far, min(0.9, budget.work / self._work))

    def find_runners_up(self, rows: int) -> Work[None]:
        """Enough figures for so many rows, searched with care while a little more work lasts."""
        if self._search.remembered > MOST_REMEMBERED:
            self._search = Search(self._position, len(self._search.words.answers))
            yield
        search, wanted = self._search, rows - len(self._settled)
        page = ROWS_IN_A_PAGE if rows == ROWS_IN_A_PAGE else ROWS_IN_A_LATER_PAGE
        until = search.budget.work + self._work * ROW_SHARE * page
        search.spend(THOROUGH if self._proven else GREEDY, until)
        rivals = self._rivals[: None if self._proven else RIVALS_PER_ROW * rows]
        last = self._last_of(wanted)
        for guess in rivals:
            if len(self._found) >= wanted and search.budget.work > until:
                break
            done = guess in self._settled or (guess in self._found and not self._proven)
            if not done and self._at_best[guess] < last:
                yield from self._attempt(guess, self._limit_to_beat(last, guess))
                last = self._last_of(wanted)

    def settle(self, rows: int) -> Findings:
        """Fix the best of what was found in the next rows."""
        above = max((cost for cost, _ in self._settled.values()), default=0)
        for guess in self._ranked()[: rows - len(self._settled)]:
            cost, lost = self._found.pop(guess)
            # A late find may edge out a settled row. It is shown as level with it, to keep the
            # list in order, unless the gap is a guess or more: that is a win chance worth showing.
            if 0 < above - cost < self._search.weight:
                cost = above
            self._settled[guess] = cost, lost
        return self._findings(self._settled, 1.0)

    def _findings(self, outcomes: dict[int, Outcome], progress: float) -> Findings:
        words, outlook = self._search.words, self._search.outlook
        numbers = self._options.guesses
        outlooks = {words.guesses.item(numbers[g]): outlook(each) for g, each in outcomes.items()}
        return Findings(outlooks, len(words.answers), self._proven, progress)

    def _standing(self, guess: int) -> tuple[int, int]:
        return self._found[guess][0], self._preference[guess]

    def _ranked(self) -> list[int]:
        return sorted(self._found, key=self._standing)

    def _last_of(self, count: int) -> tuple[int, int]:
        """The standing that a guess must beat to be among so many of those found."""
        standings = sorted(map(self._standing, self._found))
        return standings[count - 1] if len(standings) >= count else (NEVER, 0)

    def _limit_to_beat(self, standing: tuple[int, int], guess: int) -> int:
        cost, preference = standing
        return cost + 1 if self._preference[guess] < preference else cost

    def _attempt(self, guess: int, limit: int) -> Work[int]:
        outcome = yield from self._search.cost_of_option(self._options, guess, limit)
        if outcome[0] < min(limit, self._found.get(guess, (NEVER,))[0]):
            self._found[guess] = outcome
        return outcome[0]
