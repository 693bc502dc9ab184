"""How a word that the player picked or typed compares with the best."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import isnan

import numpy as np

from wordelper_gui.engine.advice import Advice
from wordelper_gui.engine.analysis.breakdown import Breakdown
from wordelper_gui.engine.game.position import Position
from wordelper_gui.engine.search.lookahead import outlook_of
from wordelper_gui.engine.work import finish
from wordelper_gui.state.columns import capitals
from wordelper_gui.wording.sentence import counted, percent


@dataclass(frozen=True)
class Explanation:
    breakdown: Breakdown
    summary: str
    comparison: str = ""


def explain(
    position: Position, board: int, word: str, advice: Advice | None
) -> Iterator[Explanation]:
    breakdown = Breakdown.of(word, position.boards[board], position)
    figures = breakdown.figures()
    summary = (
        f"{counted(len(breakdown.sizes), 'group')}; {figures['expected_left']:,.1f} words left on "
        f"average, {figures['worst_case']:,.0f} at worst."
    )
    explanation = Explanation(breakdown, summary)
    yield explanation
    if advice is None:
        return
    ranking, best = advice.ranking, advice.first_word
    if isnan(ranking.expected_guesses[0]) or len(position.live_boards) > 1:
        theirs = Breakdown.of(best, position.boards[board], position).figures()
        comparison = (
            f"The first choice, {capitals(best)}, leaves {theirs['expected_left']:,.1f} on "
            f"average, {theirs['worst_case']:,.0f} at worst."
        )
        yield replace(
            explanation, comparison="It is the first choice." if word == best else comparison
        )
        return
    guesses, wins = _outlook(advice, word)
    behind = round(guesses, 2) - round(ranking.expected_guesses[0], 2)
    verdict = f"{capitals(best)} takes {ranking.expected_guesses[0]:.2f} ({abs(behind):.2f} "
    verdict += f"{'fewer' if behind >= 0 else 'more'}) and wins {percent(ranking.win_chance[0])}."
    own = f"It takes {guesses:.2f} guesses and wins {percent(wins)}."
    yield replace(
        explanation, comparison=f"{own} {'None found is better.' if word == best else verdict}"
    )


def _outlook(advice: Advice, word: str) -> tuple[float, float]:
    ranking, position = advice.ranking, advice.position
    for at in np.flatnonzero(ranking.ids == position.lexicon.find(word)):
        if not isnan(ranking.expected_guesses[at]):
            return ranking.expected_guesses[at], ranking.win_chance[at]
    return finish(outlook_of(position, word, advice.searched))[:2]
