"""Branch and bound to the end of the game.

A cost is the weighted number of guesses, plus the price of the weight that is lost. Every cost
found belongs to a real way of playing, so a narrow search can be too high but never too low.
"""

from dataclasses import dataclass
from typing import NamedTuple

from wordelper_gui.engine.game.position import Position
from wordelper_gui.engine.search.arena import NEVER, Arena, Demands, Group, Shortlist


class Effort(NamedTuple):
    level: int
    width: int  # guesses tried in each position
    rescue: int  # guesses tried while every one so far loses a game
    screen: int  # words that every guess is screened on
    slack: float  # smaller gains, in guesses a game, are not chased


GREEDY = Effort(0, 1, 2, 20, 1e-3)
QUICK = Effort(1, 2, 24, 28, 3e-4)
CAREFUL = Effort(2, 8, 64, 48, 5e-5)
WARY = Effort(3, 12, 400, 64, 2e-5)
THOROUGH = Effort(4, 200, 400, 256, 0)
PROVEN = 9  # the level of a result that no effort could improve

FIRST_CANDIDATES = 12
NO_DEMANDS: Demands = 0

Outcome = tuple[int, int]  # cost, and the weight lost


class Outlook(NamedTuple):
    """Where a guess leads. A lost game counts all its tries."""

    expected_guesses: float
    win_chance: float
    cost: float  # per unit of weight; smaller is better


@dataclass(slots=True)
class _Known:
    cost: int = NEVER  # of the best play found
    lost: int = 0
    floor: int = 0  # nothing cheaper is to be found at this level
    level: int = -1
    shortlist: Shortlist | None = None


class Search:
    def __init__(self, position: Position, most_candidates: int) -> None:
        self.arena = arena = Arena(position, most_candidates)
        self.everyone: Group = tuple(range(len(arena.weights)))
        self.weight = sum(arena.weights)
        self.tries = max(1, position.tries_left)
        self.doubts = 0  # how often a guess was left out without a valid bound
        self._win = position.rules.clue_rule.winning_code(position.lexicon.length)
        self._known: dict[tuple[Group, int, Demands], _Known] = {}
        self.spend(GREEDY, 0)

    def spend(self, effort: Effort, until: float) -> None:
        """Search with this effort until the work done reaches a mark, and greedily from there."""
        self._effort, self._until, self._slack = effort, until, int(effort.slack * self.weight)

    def options(self, width: int, screen: int) -> Shortlist:
        return self.arena.shortlist(self.everyone, self.tries, NO_DEMANDS, width, screen)

    def cost_of(self, guess: int, limit: int = NEVER) -> Outcome:
        """The outcome of playing this now; a cost at or over the limit only says 'no better'."""
        return self._attempt(guess, self.everyone, self.weight, self.tries, NO_DEMANDS, limit)

    def outlook(self, outcome: Outcome) -> Outlook:
        cost, lost = outcome
        guesses = cost - lost * self.arena.loss_price
        return Outlook(guesses / self.weight, 1 - lost / self.weight, cost / self.weight)

    def _attempt(
        self, guess: int, group: Group, weight: int, tries: int, demands: Demands, limit: int
    ) -> Outcome:
        arena, weights = self.arena, self.arena.weights
        parts: dict[int, list[int]] = {}
        for answer, code in zip(group, arena.codes(guess, group), strict=True):
            if code in parts:
                parts[code].append(answer)
            elif code != self._win:
                parts[code] = [answer]
        arena.work += 4 + len(group) / 3

        cost, lost, unsolved = weight, 0, []
        for code, part in parts.items():
            heaviest = weights[part[0]]
            total = heaviest if len(part) == 1 else sum(map(weights.__getitem__, part))
            if tries == 1:
                lost += total
            elif tries == 2:
                cost, lost = cost + total, lost + total - heaviest
            else:
                cost += 2 * total - heaviest
                if len(part) > 2:
                    unsolved.append((total, code, part))
        cost += lost * arena.loss_price

        # Light groups first: by the time of the heavy ones, the limit is tight.
        for total, code, part in sorted(unsolved):
            if cost >= limit:
                break
            cost -= 2 * total - weights[part[0]]
            later = arena.demands_after(demands, guess, code)
            found = self._solve(tuple(part), total, min(tries - 1, len(part)), later, limit - cost)
            cost, lost = cost + found[0], lost + found[1]
        return cost, lost

    def _solve(
        self, group: Group, weight: int, tries: int, demands: Demands, limit: int
    ) -> Outcome:
        """The best outcome for three or more words, with two or more tries."""
        if self.arena.work > self._until and self._effort is not GREEDY:
            self.spend(GREEDY, 0)
        self.arena.work += 3
        known = self._known.get((group, tries, demands))
        if known is None:
            known = self._known[group, tries, demands] = _Known()
        if known.level >= self._effort.level and known.floor >= min(known.cost, limit):
            self.doubts += known.level != PROVEN
            return known.floor, known.lost
        if known.level < self._effort.level:
            known.shortlist = None

        doubts = self.doubts
        floor = self._try(
            self._candidates(group, weight, tries), known, group, weight, tries, demands, limit
        )
        # A probe costs at least two guesses a word, so often no probe needs a look.
        others = 2 * weight - (
            self.arena.weights[group[FIRST_CANDIDATES]] if len(group) > FIRST_CANDIDATES else 0
        )
        if others < min(known.cost - self._slack, limit):
            if known.shortlist is None:
                effort = self._effort
                width = effort.rescue if demands or tries <= 3 else effort.width
                known.shortlist = self.arena.shortlist(group, tries, demands, width, effort.screen)
            options, others = known.shortlist
            floor = min(floor, self._try(options, known, group, weight, tries, demands, limit))
        best = min(known.cost, limit)
        self.doubts += others < best
        known.floor = min(known.cost, max(best, min(floor, others)))
        known.level = self._effort.level if self.doubts > doubts else PROVEN
        return known.floor, known.lost

    def _try(
        self,
        options: list[tuple[int, int]],
        known: _Known,
        group: Group,
        weight: int,
        tries: int,
        demands: Demands,
        limit: int,
    ) -> int:
        """Improve on what is known. Gives the least that any of these guesses can cost."""
        floor, safe = NEVER, 0
        for number, (guess, cost) in enumerate(options):
            best = min(known.cost, limit)
            if cost < best:
                tried_enough = safe >= self._effort.width or number >= self._effort.rescue
                if tried_enough or cost + self._slack >= known.cost:
                    self.doubts += 1
                    continue
                cost, lost = self._attempt(guess, group, weight, tries, demands, best)
                if cost < best:
                    known.cost, known.lost = cost, lost
                safe += lost * self.arena.loss_price <= self._slack
            floor = min(floor, cost)
        return floor

    def _candidates(self, group: Group, weight: int, tries: int) -> list[tuple[int, int]]:
        """The first candidates that might do as well as a perfect probe, with their bounds."""
        arena, extra = self.arena, self.arena.loss_price if tries == 2 else 1
        lightest_first = group[::-1]
        weights = [arena.weights[answer] for answer in lightest_first]
        options = []
        for guess in group[:FIRST_CANDIDATES]:
            # The last word to get each code is the heaviest of its group.
            heads = dict(zip(arena.codes(guess, lightest_first), weights, strict=True))
            shared = weight - sum(heads.values())
            arena.work += 2 + len(group) / 8
            if (bound := 2 * weight - arena.weights[guess] + shared * extra) <= 2 * weight:
                options.append((bound, guess))
            if not shared:
                break
        return [(guess, bound) for bound, guess in sorted(options)]
