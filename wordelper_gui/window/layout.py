"""Where the panels go, from a narrow window beside a browser up to full screen."""

import math
from collections.abc import Callable

from imgui_bundle import icons_fontawesome_6 as icons
from imgui_bundle import imgui

from wordelper_gui.state.app_state import AppState
from wordelper_gui.window.advice_panel import draw_advice_panel
from wordelper_gui.window.bars import draw_notices, draw_top_bar, notices_height
from wordelper_gui.window.board_panel import draw_board_panel
from wordelper_gui.window.help_panel import draw_help_panel
from wordelper_gui.window.play_panel import draw_play_panel
from wordelper_gui.window.review_panel import draw_review_panel
from wordelper_gui.window.settings_panel import draw_settings_panel
from wordelper_gui.window.ui import Ui, button_width, indent_by

Panel = Callable[[Ui, AppState], None]

# Widths in em.
SIDE_PANEL = 17.5
LEAST_MAIN = 24
WIDEST, WIDEST_REVIEW = 110, 56

CARDS: dict[str, Panel] = {
    "Helper": draw_advice_panel,
    "Play": draw_play_panel,
    "Review": draw_review_panel,
}
SIDE_PANELS: dict[str, Panel] = {"Settings": draw_settings_panel, "Keys": draw_help_panel}


def draw_window(ui: Ui, state: AppState) -> None:
    draw_top_bar(ui, state)
    room, gap = imgui.get_content_region_avail(), imgui.get_style().item_spacing.x
    side = SIDE_PANEL * ui.em + gap if ui.side_panel else 0
    if side and room.x - side < LEAST_MAIN * ui.em:
        _draw_card(ui, state, f"{ui.side_panel} panel", _draw_side_panel)
        return
    width = min(room.x - side, (WIDEST_REVIEW if state.screen == "Review" else WIDEST) * ui.em)
    indent_by((room.x - width - side) / 2)
    with ui.area("main", width, 0):
        _draw_main(ui, state)
    if side and ui.side_panel:
        imgui.same_line()
        with ui.area(f"{ui.side_panel} panel", side - gap, 0, card=True):
            _draw_side_panel(ui, state)


def _draw_main(ui: Ui, state: AppState) -> None:
    room = imgui.get_content_region_avail()
    if state.screen == "Review":
        pass  # it has no board
    elif room.x > 48 * ui.em or (room.x > room.y and room.x > 30 * ui.em):
        card = min(max(room.x * 0.47, 28 * ui.em), 38 * ui.em, room.x * 0.57)
        if state.settings.boards > 2:
            card = min(card, max(room.x * 0.25, 22 * ui.em))
        with ui.area("board", room.x - card - 0.7 * ui.em, 0):
            draw_board_panel(ui, state)
        imgui.same_line(0, 0.7 * ui.em)
    else:
        with ui.area("board", 0, min(room.y * 0.55, _compact_board_height(ui, state))):
            draw_board_panel(ui, state)
    _draw_card(ui, state, state.screen, CARDS[state.screen])


def _compact_board_height(ui: Ui, state: AppState) -> float:
    """The compact layout shows only the rows in use, and leaves the rest to the list."""
    if not state.settings.compact or state.settings.boards > 1:
        return math.inf
    return (5.6 + 2.3 * max(3, len(state.table.sheet.rows) + 1)) * ui.em


def _draw_card(ui: Ui, state: AppState, name: str, panel: Panel) -> None:
    """Notices take their room from the card, so that the board stays where it is."""
    notices, height = state.notices.current, imgui.get_content_region_avail().y
    imgui.begin_group()
    with ui.area(name, 0, max(height - notices_height(ui, notices), height * 0.6), card=True):
        panel(ui, state)
    if notices:
        with ui.area("notices", 0, 0):
            draw_notices(ui, state, notices)
    imgui.end_group()


def _draw_side_panel(ui: Ui, state: AppState) -> None:
    name = ui.side_panel or ""
    ui.heading(name)
    imgui.same_line()
    indent_by(imgui.get_content_region_avail().x - button_width(icons.ICON_FA_XMARK))
    if ui.focus_panel:
        ui.focus_panel = False
        imgui.set_keyboard_focus_here()
    if ui.button(f"{icons.ICON_FA_XMARK}###close panel", "Close (Esc)", look="quiet"):
        ui.side_panel = None
    SIDE_PANELS[name](ui, state)
