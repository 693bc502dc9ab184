"""The on-screen keyboard, coloured by what is known."""

from imgui_bundle import ImVec2, imgui
from imgui_bundle import icons_fontawesome_6 as icons

from wordelper_gui.state.views.board import KeyView
from wordelper_gui.window.theme import faded
from wordelper_gui.window.ui import Ui
from wordelper_gui.window.widgets.tiles import draw_label, draw_mark

WIDE_KEY = 1.5


def draw_keyboard(ui: Ui, rows: list[list[KeyView]], key_height: float) -> None:
    spans = [len(row) + (2 * WIDE_KEY if row is rows[-1] else 0) for row in rows]
    corner, width = imgui.get_cursor_screen_pos(), imgui.get_content_region_avail().x
    step = int(min(width / max(spans), max(key_height * 0.95, 2.4 * ui.em)))
    for number, (row, span) in enumerate(zip(rows, spans, strict=True)):
        x, y = corner.x + (width - span * step) // 2, corner.y + number * key_height
        last = row is rows[-1]
        if last:
            size = ImVec2(step * WIDE_KEY, key_height)
            if _key(ui, "enter", icons.ICON_FA_CHECK, ImVec2(x, y), size, []):
                ui.act.submit()
            x += size.x
        for letter, label, colours, is_ruled_out in row:
            if _key(ui, letter, label, ImVec2(x, y), ImVec2(step, key_height), colours):
                ui.act.type_text(letter)
            if is_ruled_out:
                veil = ImVec2(x, y), ImVec2(x + step, y + key_height)
                imgui.get_window_draw_list().add_rect_filled(*veil, faded(ui.palette.page, 0.7))
            x += step
        if last and _key(ui, "erase", icons.ICON_FA_DELETE_LEFT, ImVec2(x, y), size, []):
            ui.act.erase()


def _key(ui: Ui, name: str, label: str, at: ImVec2, size: ImVec2, colours: list[str]) -> bool:
    """A key with one stripe of colour per open board."""
    palette, canvas, corners = ui.palette, imgui.get_window_draw_list(), imgui.ImDrawFlags_
    gap = max(1, round(size.y * 0.055))
    low, high = ImVec2(at.x + gap, at.y + gap), ImVec2(at.x + size.x - gap, at.y + size.y - gap)
    imgui.set_cursor_screen_pos(low)
    clicked = imgui.invisible_button(f"key {name}", high - low)
    fills = [palette.paint(colour).fill for colour in colours] or [palette.key]
    stripe, rounding = (high.x - low.x) / len(fills), size.y * 0.13
    for index, fill in enumerate(fills):
        flags = corners.round_left.value if index == 0 else 0
        flags |= corners.round_right.value if index == len(fills) - 1 else 0
        left, right = round(low.x + index * stripe), round(low.x + (index + 1) * stripe)
        canvas.add_rect_filled(
            ImVec2(left, low.y), ImVec2(right, high.y), fill, rounding if flags else 0, flags
        )
    if imgui.is_item_hovered():
        canvas.add_rect_filled(low, high, faded(palette.text, 0.15), rounding)
    ink = palette.paint(max(colours)).ink if colours else palette.text
    text_size = min(size.y * 0.44, size.x * 0.62)
    draw_label(ui, label, at.x + size.x / 2, at.y + size.y / 2, text_size, ink)
    if colours:
        draw_mark(ui, high.x - size.y * 0.14, low.y + size.y * 0.14, size.y * 0.06, max(colours))
    return clicked
