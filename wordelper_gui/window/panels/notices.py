"""The notices along the bottom."""

from imgui_bundle import imgui

from wordelper_gui.state.views.frame import NoticeView
from wordelper_gui.state.views.parts import Button
from wordelper_gui.window.ui import Ui
from wordelper_gui.window.widgets.controls import draw_button, face_of
from wordelper_gui.window.widgets.placing import button_width
from wordelper_gui.window.widgets.text import write


def notices_height(ui: Ui, notices: list[NoticeView]) -> float:
    spacing, width = imgui.get_style().item_spacing.y, imgui.get_content_region_avail().x
    rooms = (width - button_width(*map(face_of, _buttons(n))) - 1.3 * ui.em for n in notices)
    texts = (
        imgui.calc_text_size(n.text.text, wrap_width=room)
        for n, room in zip(notices, rooms, strict=True)
    )
    return sum(size.y + ui.em + spacing for size in texts)


def draw_notices(ui: Ui, notices: list[NoticeView]) -> None:
    for notice in notices:
        imgui.begin_group()
        for button in _buttons(notice):
            draw_button(ui, button)
            imgui.same_line()
        write(ui, notice.text)
        imgui.end_group()


def _buttons(notice: NoticeView) -> list[Button]:
    return [notice.dismiss, notice.remedy] if notice.remedy else [notice.dismiss]
