"""The question whether to keep a word file, over all else."""

from imgui_bundle import ImVec2, imgui

from wordelper_gui.state.views.list_offer import offer_view
from wordelper_gui.window.ui import Ui
from wordelper_gui.window.widgets.controls import draw_buttons, draw_chooser, draw_field
from wordelper_gui.window.widgets.text import heading, note, write

POPUP = "list offer"
WIDTH = 26  # in em
_FLAGS = imgui.WindowFlags_.no_title_bar.value | imgui.WindowFlags_.always_auto_resize.value


def draw_offer(ui: Ui) -> None:
    view, room = ui.view(offer_view), imgui.get_io().display_size
    is_asking = imgui.is_popup_open(POPUP)
    if not (view or is_asking):
        return
    if not is_asking:
        imgui.open_popup(POPUP)
    width = min(WIDTH * ui.em, room.x - ui.em)
    imgui.set_next_window_size_constraints(ImVec2(width, 0), ImVec2(width, room.y - ui.em))
    imgui.set_next_window_pos(room / 2, pivot=ImVec2(0.5, 0.5))
    if not imgui.begin_popup_modal(POPUP, None, _FLAGS)[0]:
        return
    if view:
        if imgui.is_window_focused() and imgui.is_key_pressed(imgui.Key.escape, False):
            ui.act.do(view.close)
        heading(ui, view.heading)
        for text in view.found:
            write(ui, text)
        for question in view.questions:
            note(ui, question.label)
            draw_chooser(ui, question.chooser)
        for field in view.fields:
            draw_field(ui, field)
        for text in view.outcome:
            write(ui, text)
        imgui.spacing()
        draw_buttons(ui, view.buttons)
    else:
        imgui.close_current_popup()
    imgui.end_popup()
