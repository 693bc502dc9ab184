"""The notices along the bottom."""

from imgui_bundle import imgui

from wordelper_gui.state.views.frame import NoticeView
from wordelper_gui.state.views.parts import Button
from wordelper_gui.window.ui import Ui
from wordelper_gui.window.widgets.controls import draw_buttons, face_of
from wordelper_gui.window.widgets.placing import button_width, same_line_if_fits
from wordelper_gui.window.widgets.text import write

LEAST_TEXT = 9  # in em: with less room beside the buttons, it goes under them


def notices_height(ui: Ui, notices: list[NoticeView]) -> float:
    spacing, width = imgui.get_style().item_spacing.y, imgui.get_content_region_avail().x
    height = 0.0
    for notice in notices:
        room = width - button_width(*map(face_of, _buttons(notice))) - 1.3 * ui.em
        if room < LEAST_TEXT * ui.em:
            room, height = width, height + imgui.get_frame_height()
        height += imgui.calc_text_size(notice.text.text, wrap_width=room).y + ui.em + spacing
    return height


def draw_notices(ui: Ui, notices: list[NoticeView]) -> None:
    for notice in notices:
        imgui.begin_group()
        draw_buttons(ui, _buttons(notice))
        same_line_if_fits((LEAST_TEXT + 0.8) * ui.em)
        write(ui, notice.text)
        imgui.end_group()


def _buttons(notice: NoticeView) -> list[Button]:
    return [notice.dismiss, notice.remedy] if notice.remedy else [notice.dismiss]
