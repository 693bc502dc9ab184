"""The search for first guesses: a funnel of rounds, each over fewer words with more effort.

Every word is searched on its own, so the result is the same on any number of cores.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from wordelper_gui.engine.game.position import Position
from wordelper_gui.engine.search.arena import MOST_FOR_ROWS
from wordelper_gui.engine.search.branch_and_bound import (
    CAREFUL,
    QUICK,
    THOROUGH,
    Effort,
    Outlook,
    Search,
)
from wordelper_gui.engine.search.lookahead import Foresight, first_options

# Each round's effort, and its usual work as a multiple of the first round's.
ROUNDS = ((QUICK, 1.0), (CAREFUL, 1.5), (THOROUGH, 5.0))


class Plan(NamedTuple):
    words: tuple[int, int, int]  # in each round; fewer, if that would take more than the work
    work: float
    candidates: int
    screen: int = 256  # words that every guess is screened on; with fewer, a good one may be missed


AT_ONCE = Plan((10, 2, 0), 2_000_000, 2500)  # while a player waits
IN_DEPTH = Plan((32, 14, 8), 20_000_000, 30_000)


class Job(NamedTuple):
    word: str
    effort: Effort
    work: float
    candidates: int


class Done(NamedTuple):
    outlook: Outlook
    work: float


Runner = Callable[[list[Job]], Iterable[Done]]


def run_job(position: Position, job: Job) -> Done:
    search = Search(position, job.candidates)
    search.spend(job.effort, job.work)
    return Done(search.outlook(search.cost_of(search.arena.number(job.word))), search.arena.work)


def search_openers(
    position: Position, plan: Plan, top: int, runner: Runner | None = None
) -> Iterator[Foresight]:
    """Results so far, after every word. `runner` may spread the jobs over processes."""
    runner = runner or (lambda jobs: (run_job(position, job) for job in jobs))
    most = min(plan.candidates, max(MOST_FOR_ROWS, position.live_boards[0].holding(0.9)))
    search = Search(position, most)
    options, _ = first_options(search, max(top, plan.words[0]) * 2, plan.screen)
    ids = {search.arena.word(guess): int(search.arena.guesses[guess]) for guess, _ in options}
    words = list(ids)
    found: dict[str, Outlook] = {}

    def so_far(progress: float) -> Foresight:
        ranked = sorted(found, key=lambda word: found[word].cost)
        return Foresight({ids[w]: found[w] for w in ranked}, len(search.everyone), False, progress)

    allowance = plan.work / max(top, plan.words[0])
    found[words[0]], each = run_job(position, Job(words[0], QUICK, allowance, most))
    costs = [dearer * count for (_, dearer), count in zip(ROUNDS, plan.words, strict=True)]
    share = min(1, plan.work / each / sum(costs))
    counts = [round(count * share) for count in plan.words]
    counts[0] = max(counts[0], top)
    done, total = (
        0.0,
        sum(dearer * count for (_, dearer), count in zip(ROUNDS, counts, strict=True)),
    )
    for (effort, dearer), count in zip(ROUNDS, counts, strict=True):
        first = effort is QUICK
        chosen = words[1:count] if first else sorted(found, key=lambda w: found[w].cost)[:count]
        jobs = [Job(word, effort, allowance * dearer**2, most) for word in chosen]
        for word, (outlook, _) in zip(chosen, runner(jobs), strict=True):
            if word not in found or outlook.cost < found[word].cost:
                found[word] = outlook
            done += dearer
            yield so_far(done / (total + 1))
    yield so_far(1.0)
