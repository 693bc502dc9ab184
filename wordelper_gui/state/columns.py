"""For the front ends."""

from wordelper_gui.engine.rank.columns import Column
from wordelper_gui.engine.strategies import Strategy
from wordelper_gui.engine.words.alphabet import Alphabet

capitals, lower_case = Alphabet("").capitals, Alphabet("").lower_case


def columns_for(strategy: Strategy) -> tuple[Column, ...]:
    return strategy.columns
