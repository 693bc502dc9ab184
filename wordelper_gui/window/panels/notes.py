"""A game's openers and past answers."""

from imgui_bundle import imgui

from wordelper_gui.state.views.notes import NotedWordView, NotesView, past_rows
from wordelper_gui.window.ui import Ui
from wordelper_gui.window.widgets.controls import draw_button
from wordelper_gui.window.widgets.direction import as_drawn
from wordelper_gui.window.widgets.placing import button_width, same_line_if_fits, scrolling_rows
from wordelper_gui.window.widgets.text import note


def draw_openers(ui: Ui, view: NotesView) -> None:
    note(ui, view.openers_note)
    for opener in view.openers:
        draw_noted_word(ui, opener)


def draw_past_answers(ui: Ui, view: NotesView) -> None:
    note(ui, view.past_note)
    for row in scrolling_rows("past", view.past, ui.view.rows(past_rows)):
        draw_noted_word(ui, row)
    if view.forget_all:
        draw_button(ui, view.forget_all)


def draw_noted_word(ui: Ui, view: NotedWordView) -> None:
    remove, *others = view.buttons
    draw_button(ui, remove)
    imgui.same_line()
    imgui.text_unformatted(as_drawn(view.word))
    imgui.same_line()
    imgui.text_disabled(view.remark)
    for button in others:
        same_line_if_fits(button_width(button.label))
        if draw_button(ui, button):
            ui.side_panel = None  # to make way for its sheet
