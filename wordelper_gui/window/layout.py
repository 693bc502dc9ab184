"""Where the panels go, from a narrow window beside a browser up to full screen."""

from imgui_bundle import icons_fontawesome_6 as icons
from imgui_bundle import imgui

from wordelper_gui.state.app_state import AppState
from wordelper_gui.window.advice_panel import draw_advice_panel
from wordelper_gui.window.bars import draw_notices, draw_top_bar, notices_height
from wordelper_gui.window.board_panel import draw_board_panel
from wordelper_gui.window.settings_panel import draw_settings_panel
from wordelper_gui.window.ui import Ui, button_width, indent_by

# Widths in em.
SIDE_PANEL = 17.5
TWO_COLUMNS = 45
WIDEST = 100

SIDE_PANELS = {"Settings": draw_settings_panel}


def draw_window(ui: Ui, state: AppState) -> None:
    draw_top_bar(ui, state)
    notices = state.notices.current
    room, gap = imgui.get_content_region_avail(), imgui.get_style().item_spacing.x
    height = max(room.y - notices_height(ui, notices), room.y / 2)
    side = SIDE_PANEL * ui.em if ui.side_panel else 0
    if side and room.x - side < TWO_COLUMNS * ui.em / 2:
        _draw_side_panel(ui, state, room.x, height)
    else:
        width = min(room.x - (side and side + gap), WIDEST * ui.em)
        indent_by((room.x - width - (side and side + gap)) / 2)
        with ui.area("main", width, height):
            _draw_main(ui, state)
        if side:
            imgui.same_line()
            _draw_side_panel(ui, state, side, height)
    draw_notices(ui, state, notices)


def _draw_main(ui: Ui, state: AppState) -> None:
    room = imgui.get_content_region_avail()
    if room.x >= TWO_COLUMNS * ui.em:
        advice_width = min(max(room.x * 0.47, 27 * ui.em), 38 * ui.em)
        with ui.area("board", room.x - advice_width - ui.em, 0):
            draw_board_panel(ui, state.table)
        imgui.same_line(0, ui.em)
    else:
        with ui.area("board", 0, room.y * 0.56):
            draw_board_panel(ui, state.table, keyboard=room.y > 36 * ui.em)
    with ui.area("advice", 0, 0, card=True):
        draw_advice_panel(ui, state)


def _draw_side_panel(ui: Ui, state: AppState, width: float, height: float) -> None:
    name = ui.side_panel or ""
    with ui.area(f"{name} panel", width, height, card=True):
        ui.heading(name)
        imgui.same_line()
        indent_by(imgui.get_content_region_avail().x - button_width(icons.ICON_FA_XMARK))
        if ui.button(f"{icons.ICON_FA_XMARK}###close panel", "Close (Esc)", look="quiet"):
            ui.side_panel = None
        SIDE_PANELS[name](ui, state)
