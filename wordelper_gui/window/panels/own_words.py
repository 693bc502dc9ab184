"""The part of the settings that holds the user's own words, lists and other data."""

from imgui_bundle import imgui

from wordelper_gui.state.views.own_words import MarksView, OwnListsView, mark_rows
from wordelper_gui.state.views.parts import Text
from wordelper_gui.state.views.transfer import TransferView
from wordelper_gui.window.panels.notes import draw_noted_word
from wordelper_gui.window.ui import Ui
from wordelper_gui.window.widgets.controls import (
    draw_button,
    draw_buttons,
    draw_field,
)
from wordelper_gui.window.widgets.placing import scrolling_rows
from wordelper_gui.window.widgets.text import note, write


def draw_marks(ui: Ui, view: MarksView) -> None:
    draw_field(ui, view.new_word, view.add)
    note(ui, view.note)
    for row in scrolling_rows("marks", view.marks, ui.view.rows(mark_rows)):
        draw_noted_word(ui, row)


def draw_own_lists(ui: Ui, view: OwnListsView) -> None:
    for kept in view.kept:
        draw_button(ui, kept.remove)
        imgui.same_line()
        write(ui, kept.text)
    note(ui, view.note)
    for field in view.fields:
        draw_field(ui, field)
    draw_buttons(ui, view.buttons)
    _draw_report(ui, view.heading, view.report)


def draw_transfer(ui: Ui, view: TransferView) -> None:
    note(ui, view.note)
    draw_buttons(ui, view.buttons)
    draw_field(ui, view.path)
    _draw_report(ui, view.heading, view.report)


def _draw_report(ui: Ui, section: str, report: Text) -> None:
    write(ui, report)
    if report.text and report.text != ui.reports_seen.get(section):
        imgui.set_scroll_here_y(1)
    ui.reports_seen[section] = report.text
