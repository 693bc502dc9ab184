"""Respell or remove earlier rows, and give known letters."""

from imgui_bundle import ImVec2, imgui

from wordelper_gui.state.views.row_editor import row_editor_view
from wordelper_gui.window.ui import Ui
from wordelper_gui.window.widgets.controls import draw_field, is_enter_pressed
from wordelper_gui.window.widgets.text import note, write

WIDTH = 17  # in em
POPUP = "row editor"


def draw_row_editor(ui: Ui) -> None:
    imgui.set_next_window_size(ImVec2(min(WIDTH * ui.em, imgui.get_io().display_size.x * 0.95), 0))
    if not imgui.begin_popup(POPUP):
        return
    view, select_all = ui.view(row_editor_view), imgui.InputTextFlags_.auto_select_all.value
    note(ui, view.note)
    imgui.get_io().config_input_text_enter_keep_active = bool(view.complaint.text)
    for row in view.rows:
        draw_field(ui, row.word, row.remove, select_all)
    note(ui, view.known_label)
    draw_field(ui, view.known)
    imgui.get_io().config_input_text_enter_keep_active = False
    if view.complaint.text:
        write(ui, view.complaint)
    elif is_enter_pressed() and imgui.is_window_focused() and not imgui.get_io().nav_visible:
        imgui.close_current_popup()
    imgui.end_popup()
