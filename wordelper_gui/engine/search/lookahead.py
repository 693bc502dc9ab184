"""The `best` strategy for one board: choose among guesses by searching to the end of the game."""

from collections.abc import Iterator
from typing import NamedTuple

from wordelper_gui.engine.game.position import Position
from wordelper_gui.engine.search.arena import NEVER
from wordelper_gui.engine.search.branch_and_bound import (
    CAREFUL,
    GREEDY,
    QUICK,
    THOROUGH,
    WARY,
    Effort,
    Outcome,
    Outlook,
    Search,
)
from wordelper_gui.engine.words.lexicon import Standing
from wordelper_gui.engine.work import Work

WIDTH = 300  # guesses considered for playing now
SCREEN = 128
MARGIN = 0.02  # in guesses a game: how far behind a guess is still followed to its end
# Each pass's effort, and the share of the work by which it must end.
PASSES = ((QUICK, 0.5), (CAREFUL, 0.75), (THOROUGH, 1.0))
# In hard mode the safe way round a trap may be far down a shortlist, out of a quick pass's sight.
TRAP_PASSES = ((CAREFUL, 0.2), (WARY, 0.9), (THOROUGH, 1.0))
ONE_WORD_WORK = 2_500_000
SETTLED_ROWS = 10
LEAST_DOUBTFUL_CHANCE = 0.05


class Limits(NamedTuple):
    work: float
    candidates: int  # beyond this, the least likely are left out of the search


class Foresight(NamedTuple):
    outlooks: dict[int, Outlook]  # by word id, best first
    searched: int  # how many of the likeliest candidates were counted
    proven: bool = False  # no guess was left out except by a valid bound
    progress: float = 1.0


def limits_for(position: Position) -> Limits:
    long_words = position.lexicon.length > 5
    if long_words:
        return Limits(1_200_000, 4000)
    if position.rules.mode != "normal":
        # Past a few hundred words no wait would prove much, and each unit of work is slower.
        return Limits(
            1_000_000 if len(position.live_boards[0].candidates) <= 300 else 700_000, 1500
        )
    return Limits(220_000, 500 if position.lexicon.estimated else 900)


def look_ahead(position: Position, top: int) -> Iterator[Foresight | None]:
    """The first guess is chosen the same way however many are asked for."""
    choice = _Choice(position)
    yield from choice.find_the_best()
    for rows in sorted({min(top, SETTLED_ROWS), top}):
        yield from choice.fill(rows)
        yield choice.foresight(1.0)


def outlook_of(position: Position, word: str, candidates: int = 0) -> Work[Outlook]:
    """Where any word leads, listed and legal or not, counting this many of the likeliest words."""
    limits = limits_for(position)
    search = Search(position, candidates or limits.candidates)
    yield
    search.spend(_effort_for_one_word(position, len(search.everyone)), ONE_WORD_WORK)
    return search.outlook(search.cost_of(search.arena.number(word)))


def _effort_for_one_word(position: Position, candidates: int) -> Effort:
    # With estimated weights, the last digits of a large position are not worth the wait.
    if candidates > (60 if position.lexicon.estimated else 2500):
        return CAREFUL
    # A width of 48 still gives Wordle's openers their proven totals, in half the time.
    large = candidates > 1000 and position.rules.mode == "normal"
    return THOROUGH._replace(width=48, rescue=64) if large else THOROUGH


def first_options(
    search: Search, width: int, screen: int = SCREEN
) -> tuple[list[tuple[int, int]], int]:
    """The guesses worth suggesting, and the least that any other can cost."""
    arena, lexicon = search.arena, search.arena.lexicon
    options, left_out = search.options(width, screen)
    if search.tries == 1 or len(search.everyone) <= 2:
        return [
            (guess, 0)
            for guess in arena.preference[: len(arena.answers)].argsort()[:width].tolist()
        ], NEVER
    # A word that the real game may refuse is worth the risk only when it may well be the answer.
    fine = arena.allowed[arena.guesses]
    if not lexicon.vouched:
        least = min(arena.weights[0], LEAST_DOUBTFUL_CHANCE * search.weight)
        for guess in (lexicon.standing[arena.answers] > Standing.TRUSTED).nonzero()[0].tolist():
            fine[guess] &= arena.weights[guess] >= least
    left_out = min([left_out, *(bound for guess, bound in options if not fine[guess])])
    return [option for option in options if fine[option[0]]] or options, left_out


class _Choice:
    def __init__(self, position: Position) -> None:
        self._limits = limits_for(position)
        self._search = Search(position, self._limits.candidates)
        self._arena = self._search.arena
        self._options, self._left_out = first_options(self._search, WIDTH)
        self._found: dict[int, Outcome] = {}
        self._proven = False

    def foresight(self, progress: float) -> Foresight:
        ids, outlook = self._arena.guesses, self._search.outlook
        ranked = sorted(self._found, key=self._order)
        outlooks = {int(ids[guess]): outlook(self._found[guess]) for guess in ranked}
        return Foresight(outlooks, len(self._arena.answers), self._proven, progress)

    def find_the_best(self) -> Iterator[Foresight | None]:
        """A quick survey orders the guesses; wider searches then go over them, best first."""
        search, arena, budget = self._search, self._arena, self._limits.work
        margin = int(MARGIN * search.weight)
        surveyed: dict[int, int] = {}
        traps = arena.position.rules.mode != "normal" and not arena.lexicon.estimated
        for effort, share in TRAP_PASSES if traps else PASSES:
            search.spend(effort, budget * share)
            doubts, complete = search.doubts, True
            for guess, bound in sorted(self._options, key=lambda o: surveyed.get(o[0], NEVER)):
                limit = self._to_beat(guess)
                if bound >= limit:
                    continue
                if arena.work > budget * share and self._found:
                    complete = False
                    break
                if effort is QUICK:
                    surveyed[guess] = self._attempt(guess, limit + margin)
                else:
                    self._attempt(guess, limit)
                yield None
            if complete and search.doubts == doubts:
                self._proven = arena.whole and self._left_out >= min(self._found.values())[0]
                return
            yield self.foresight(min(0.9, arena.work / budget))

    def fill(self, rows: int) -> Iterator[Foresight | None]:
        """Figures for the runners-up, searched with care while a little more work lasts."""
        if rows == 1:
            return
        search, arena = self._search, self._arena
        options = self._options if rows <= WIDTH else first_options(search, rows)[0]
        until = arena.work + self._limits.work / 4
        search.spend(THOROUGH if self._proven else GREEDY, until)
        for number, (guess, bound) in enumerate(options[: 3 * rows]):
            costs = sorted(cost for cost, _ in self._found.values())
            if len(costs) >= rows and arena.work > until:
                break
            limit = costs[rows - 1] if len(costs) >= rows else NEVER
            if bound < limit and (self._proven or guess not in self._found):
                self._attempt(guess, limit)
                yield self.foresight(1.0) if rows > SETTLED_ROWS and number % 25 == 0 else None

    def _order(self, guess: int) -> tuple[int, int]:
        return self._found[guess][0], self._arena.preference[guess]

    def _to_beat(self, guess: int) -> int:
        if not self._found:
            return NEVER
        cost, preference = min(map(self._order, self._found))
        return cost + int(self._arena.preference[guess] < preference)

    def _attempt(self, guess: int, limit: int) -> int:
        outcome = self._search.cost_of(guess, limit)
        if outcome[0] < min(limit, self._found.get(guess, (NEVER,))[0]):
            self._found[guess] = outcome
        return outcome[0]
