"""Small bar charts."""

from collections.abc import Sequence

from imgui_bundle import ImVec2, imgui

from wordelper_gui.window.theme import faded
from wordelper_gui.window.ui import Ui


def draw_columns(ui: Ui, values: Sequence[float], height: float) -> int | None:
    """Upright bars across the width. Gives the bar under the pointer."""
    corner, width = imgui.get_cursor_screen_pos(), imgui.get_content_region_avail().x
    step, canvas, tallest = (
        min(width / len(values), 1.6 * ui.em),
        imgui.get_window_draw_list(),
        max(values),
    )
    imgui.dummy(ImVec2(width, height))
    pointed = int((imgui.get_mouse_pos().x - corner.x) / step) if imgui.is_item_hovered() else -1
    for index, value in enumerate(values):
        left, bottom = round(corner.x + index * step), corner.y + height
        right = max(left + 1, round(corner.x + (index + 1) * step - max(1, step * 0.15)))
        colour = ui.palette.text if index == pointed else ui.palette.accent
        canvas.add_rect_filled(
            ImVec2(left, bottom - max(2, height * value / tallest)), ImVec2(right, bottom), colour
        )
    return pointed if 0 <= pointed < len(values) else None


def draw_bar(ui: Ui, name: str, figure: str, share: float, colour: int, pale: float = 0) -> None:
    """One line of a chart of lying bars. `pale` is how much of the share is drawn paler."""
    corner, canvas = imgui.get_cursor_screen_pos(), imgui.get_window_draw_list()
    width, height = imgui.get_content_region_avail().x, ui.em
    left, span = corner.x + 2.6 * ui.em * (len(name) > 2) + 1.6 * ui.em, width - 8 * ui.em
    right = left + max(2, span * share)
    for end, fill in ((right, faded(colour, 0.45)), (right - span * pale, colour)):
        if end > left + 1:
            canvas.add_rect_filled(ImVec2(left, corner.y), ImVec2(end, corner.y + height), fill, 3)
    canvas.add_text(corner, ui.palette.muted, name)
    canvas.add_text(ImVec2(right + 0.4 * ui.em, corner.y), ui.palette.text, figure)
    imgui.dummy(ImVec2(width, height))
