"""How a word that the player picked or typed compares with the best."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import isnan

import numpy as np

from wordelper_gui.engine.advice import Advice, outlook_after
from wordelper_gui.engine.analysis.breakdown import Breakdown
from wordelper_gui.engine.game.position import Position
from wordelper_gui.engine.work import Work
from wordelper_gui.wording import advice as say
from wordelper_gui.wording.numbers import percent
from wordelper_gui.wording.sentence import joined


@dataclass(frozen=True)
class Explanation:
    breakdown: Breakdown
    text: str


def explain(
    position: Position, board: int, word: str, advice: Advice | None
) -> Iterator[Explanation | None]:
    breakdown = Breakdown.of(word, position.boards[board], position)
    groups = say.GROUPS(
        count=len(breakdown.sizes),
        average=breakdown.likely_on_average,
        worst=breakdown.likely_at_worst,
    )
    yield Explanation(breakdown, groups)
    if advice is None:
        return
    if isnan(advice.ranking.expected_guesses[0]) or len(position.live_boards) > 1:
        comparison = _by_groups(advice, board, word)
    else:
        comparison = yield from _by_outlook(advice, word)
    yield Explanation(breakdown, joined(groups, comparison))


def _by_groups(advice: Advice, board: int, word: str) -> str:
    position, best = advice.position, advice.first_word
    if word == best:
        return say.IS_FIRST_CHOICE()
    theirs = Breakdown.of(best, position.boards[board], position)
    best = position.lexicon.alphabet.capitals(best)
    return say.FIRST_CHOICE_LEAVES(
        word=best, average=theirs.likely_on_average, worst=theirs.likely_at_worst
    )


def _by_outlook(advice: Advice, word: str) -> Work[str]:
    ranking, best = advice.ranking, advice.first_word
    guesses, wins = yield from _outlook(advice, word)
    own = say.TAKES(guesses=guesses, wins=percent(wins))
    if word == best:
        return joined(own, say.NONE_BETTER())
    fewest, best = ranking.expected_guesses[0], advice.position.lexicon.alphabet.capitals(best)
    gap = round(guesses, 2) - round(fewest, 2)
    theirs = say.BEST_TAKES_FEWER if gap >= 0 else say.BEST_TAKES_MORE
    return joined(
        own, theirs(word=best, guesses=fewest, gap=abs(gap), wins=percent(ranking.win_chance[0]))
    )


def _outlook(advice: Advice, word: str) -> Work[tuple[float, float]]:
    ranking, position = advice.ranking, advice.position
    for at in np.flatnonzero(ranking.ids == position.lexicon.find(word)):
        if not isnan(ranking.expected_guesses[at]):
            return ranking.expected_guesses[at], ranking.win_chance[at]
    outlook = yield from outlook_after(position, word, advice.searched)
    return outlook.expected_guesses, outlook.win_chance
