"""The boards, with the prompt above and the buttons and keyboard below."""

from imgui_bundle import ImVec2, imgui
from imgui_bundle import icons_fontawesome_6 as icons

from wordelper_gui.state.app_state import AppState
from wordelper_gui.state.table import Table
from wordelper_gui.window.boards import draw_boards
from wordelper_gui.window.keyboard_panel import draw_keyboard
from wordelper_gui.window.keys import copy_grid, paste_grid
from wordelper_gui.window.ui import Ui, button_width, indent_by


def draw_board_panel(ui: Ui, state: AppState) -> None:
    table, settings = state.table, state.settings
    ui.motion.follow(table)
    _draw_prompt(ui, table)
    room, spacing = imgui.get_content_region_avail(), imgui.get_style().item_spacing.y
    key_height = int(
        min(3.3 * ui.em, max(1.7 * ui.em, room.y * (0.085 if settings.boards == 1 else 0.06)))
    )
    below, keys = imgui.get_frame_height() + 3 * spacing, key_height * len(table.workspace.keyboard)
    # In a short window, readable tiles matter more than the keyboard.
    keyboard = not settings.compact and room.y - below - keys > settings.tries * 1.3 * ui.em
    draw_boards(ui, state, ImVec2(room.x, room.y - below - keys * keyboard))
    _draw_buttons(ui, state)
    if keyboard:
        draw_keyboard(ui, table, key_height)


def _draw_prompt(ui: Ui, table: Table) -> None:
    top = imgui.get_cursor_pos_y()
    if table.position.won:
        with ui.bold(1.6):
            ui.centred(table.prompt, ui.palette.green_text)
    elif table.warning:
        ui.centred(table.warning, ui.palette.warning)
    else:
        ui.centred(table.prompt, ui.palette.muted)
    # Two lines are kept for it, so that the board stays where it is.
    imgui.set_cursor_pos_y(max(imgui.get_cursor_pos_y(), top + 2.5 * ui.em))


def _draw_buttons(ui: Ui, state: AppState) -> None:
    table = state.table
    if table.position.over:
        buttons = [
            ("New game", "Ctrl+N", True, table.new_game),
            ("Review###Review this", "Grade this game", True, lambda: state.review(table)),
            ("Share", "Copy the emoji grid (Ctrl+C)", True, lambda: copy_grid(ui, state)),
        ]
    else:
        buttons = [("      Submit      ###Submit", "Enter", table.word_is_complete, table.submit)]
    if table is state.helper and not table.position.solved:
        tip = "Colour the rows from a shared emoji grid (Ctrl+V)"
        buttons.append((f"{icons.ICON_FA_PASTE}###Paste", tip, True, lambda: paste_grid(ui, state)))
    indent_by((imgui.get_content_region_avail().x - button_width(*(b[0] for b in buttons))) / 2)
    ui.flow_start()
    for number, (label, tip, enabled, act) in enumerate(buttons):
        if ui.flow(label, tip, enabled=enabled, look="" if number else "primary"):
            act()
