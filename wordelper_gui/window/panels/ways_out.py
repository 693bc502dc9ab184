"""Ways out of a dead end."""

from imgui_bundle import imgui

from wordelper_gui.state.views.ways_out import WaysOutView
from wordelper_gui.window.panels.word_menu import draw_word_menu
from wordelper_gui.window.ui import Ui
from wordelper_gui.window.widgets.controls import draw_button
from wordelper_gui.window.widgets.placing import button_width, same_line_if_fits
from wordelper_gui.window.widgets.text import note, write


def draw_ways_out(ui: Ui, view: WaysOutView) -> None:
    for button in view.unmark:
        draw_button(ui, button)
    note(ui, view.lead)
    pointed = None
    for number, button in enumerate(view.repairs):
        draw_button(ui, button)
        if imgui.is_item_hovered() or (imgui.is_item_focused() and imgui.get_io().nav_visible):
            pointed = number
    ui.act.point_at_repair(pointed)
    note(ui, view.other_rule)
    if view.use_other_rule:
        draw_button(ui, view.use_other_rule)
    for unlisted in view.unlisted:
        imgui.separator()
        write(ui, unlisted.known)
        note(ui, unlisted.note)
        for number, (word, button) in enumerate(unlisted.spellings):
            if number:
                same_line_if_fits(button_width(button.label))
            draw_button(ui, button)
            draw_word_menu(ui, word)
