"""One board's tiles."""

from imgui_bundle import ImVec2, imgui

from wordelper_gui.engine.game.letter_rules import GREY
from wordelper_gui.state.helper import Helper
from wordelper_gui.state.sheet import Tile
from wordelper_gui.state.table import Table
from wordelper_gui.window.theme import WHITE, faded
from wordelper_gui.window.tiles import draw_label, draw_outline, draw_tile
from wordelper_gui.window.ui import Ui

_BUTTONS = (
    imgui.ButtonFlags_.mouse_button_left.value
    | imgui.ButtonFlags_.mouse_button_right.value
    | imgui.ButtonFlags_.enable_nav.value
)


def draw_grid(
    ui: Ui, table: Table, board: int, corner: ImVec2, step: int, rows: int, to_mend: Tile | None
) -> None:
    sheet, position = table.sheet, table.position
    side = step - max(2, round(step * 0.09))
    solved = position.is_solved(board)
    written = position.solved_at(board) if solved else len(sheet.rows) + (not position.over)
    for row in range(written if solved and position.rules.boards > 1 else rows):
        typing = row == len(sheet.rows)
        word = sheet.row(row).guess if row < written else ""
        colours = sheet.row(row).colours[board] if row < written else None
        if typing and colours is None and table.word_is_complete and isinstance(table, Helper):
            colours = GREY * len(word)
        for place in range(sheet.settings.length):
            x, y, letter = corner.x + place * step, corner.y + row * step, word[place : place + 1]
            x += round(step * ui.motion.shake()) if typing else 0
            turn = ui.motion.flip(place, len(word)) if letter and row == len(sheet.rows) - 1 else 1
            # In play, a tile shows its colour only once it has turned half way.
            shown = colours and letter and (turn > 0.5 or isinstance(table, Helper))
            draw_tile(
                ui,
                x,
                y,
                side,
                letter,
                colours[place] if colours and shown else None,
                abs(2 * turn - 1),
            )
            if typing and row < written and (letter or place == len(word)):
                draw_outline(x, y, side, ui.palette.muted if letter else ui.palette.accent)
            if (board, row, place) == to_mend:
                draw_outline(x - 2, y - 2, side + 4, ui.palette.warning)
                draw_label(ui, "?", x + side * 0.16, y + side * 0.2, side * 0.3, WHITE)
            if letter and isinstance(table, Helper):
                _tile_button(ui, table, Tile(board, row, place), x, y, side)


def _tile_button(ui: Ui, helper: Helper, tile: Tile, x: float, y: float, side: float) -> None:
    imgui.set_cursor_screen_pos(ImVec2(x, y))
    name = f"tile {tile.board} {tile.row} {tile.place}"
    if imgui.invisible_button(name, ImVec2(side, side), _BUTTONS):
        helper.cycle_colour(tile, -1 if imgui.is_mouse_released(imgui.MouseButton_.right) else 1)
    if imgui.is_item_hovered():
        imgui.set_mouse_cursor(imgui.MouseCursor_.hand)
        draw_outline(x, y, side, faded(ui.palette.text, 0.7))
