"""The boards, with the prompt above and the keyboard below."""

from typing import NamedTuple

from imgui_bundle import ImVec2, imgui
from imgui_bundle import icons_fontawesome_6 as icons

from wordelper_gui.state.app_state import AppState
from wordelper_gui.state.table import Table
from wordelper_gui.window.grid import draw_grid
from wordelper_gui.window.keyboard_panel import draw_keyboard
from wordelper_gui.window.keys import copy_grid, paste_grid
from wordelper_gui.window.ui import Ui, button_width, indent_by

LARGEST_TILE, SMALLEST_TILE = 5.2, 0.95  # in em


class Arrangement(NamedTuple):
    step: int  # from one tile to the next
    columns: int


def draw_board_panel(ui: Ui, state: AppState) -> None:
    table = state.table
    ui.motion.follow(table)
    _draw_prompt(ui, table)
    room, spacing = imgui.get_content_region_avail(), imgui.get_style().item_spacing.y
    key_height = int(min(3.3 * ui.em, max(1.7 * ui.em, room.y * 0.085)))
    below = imgui.get_frame_height() + 3 * spacing
    keys = key_height * len(table.workspace.keyboard)
    # In a short window, readable tiles matter more than the keyboard.
    keyboard = room.y - below - keys > table.sheet.settings.tries * 1.3 * ui.em
    below += keys if keyboard else 0
    _draw_boards(ui, table, ImVec2(room.x, room.y - below))
    _draw_buttons(ui, state)
    if keyboard:
        draw_keyboard(ui, table, key_height)


def _draw_prompt(ui: Ui, table: Table) -> None:
    top = imgui.get_cursor_pos_y()
    if table.position.solved:
        with ui.bold(1.6):
            ui.centred(table.prompt, ui.palette.green_text)
    elif table.warning:
        ui.centred(table.warning, ui.palette.warning)
    else:
        ui.centred(table.prompt, ui.palette.muted)
    # Two lines are kept for it, so that the board stays where it is.
    imgui.set_cursor_pos_y(max(imgui.get_cursor_pos_y(), top + 2.5 * ui.em))


def _draw_boards(ui: Ui, table: Table, room: ImVec2) -> None:
    settings = table.sheet.settings
    boards, rows, gap = settings.boards, max(settings.tries, len(table.sheet.rows)), 0.6 * ui.em

    def arranged(columns: int) -> Arrangement:
        across = (room.x - gap * (columns - 1)) / columns / settings.length
        down = (room.y / -(-boards // columns) - (gap if boards > 1 else 0)) / rows
        return Arrangement(
            int(min(across, max(down, SMALLEST_TILE * ui.em), LARGEST_TILE * ui.em)), columns
        )

    step, columns = max(map(arranged, range(1, boards + 1)))
    step = max(step, 6)
    pitch = ImVec2(int(step * settings.length + gap), int(step * rows + (gap if boards > 1 else 0)))
    corner = imgui.get_cursor_screen_pos()
    left = corner.x + (room.x - pitch.x * columns + gap + step * 0.09) // 2
    for board in range(boards):
        down, across = divmod(board, columns)
        at = ImVec2(left + across * pitch.x, corner.y + down * pitch.y)
        draw_grid(ui, table, board, at, step, rows)
    imgui.set_cursor_screen_pos(corner)
    imgui.dummy(ImVec2(1, pitch.y * -(-boards // columns)))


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
