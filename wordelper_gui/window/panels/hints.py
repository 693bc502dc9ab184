"""Hints that wait to be asked for."""

from wordelper_gui.state.views.advice import HintsView
from wordelper_gui.window.ui import Ui
from wordelper_gui.window.widgets.controls import draw_buttons
from wordelper_gui.window.widgets.text import heading


def draw_hints(ui: Ui, view: HintsView) -> None:
    draw_buttons(ui, view.buttons)
    for hint in view.hints:
        heading(ui, hint, 1.05)
