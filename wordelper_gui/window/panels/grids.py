"""Arrange one to eight boards as large as they fit."""

import math

from imgui_bundle import ImVec2, imgui

from wordelper_gui.state.views.board import MOST_WORDS_UNDER_A_BOARD, BoardView, CaptionView
from wordelper_gui.window.ui import Ui
from wordelper_gui.window.widgets.controls import draw_button
from wordelper_gui.window.widgets.grid import draw_grid
from wordelper_gui.window.widgets.tiles import draw_label

# In em. Boards that would need tiles under the smallest scroll instead.
LARGEST_TILE, SMALLEST_TILE, SCROLLED_TILE = 5.2, 0.95, 1.3
LINE = 1.15  # in em, for the words under a board


def draw_grids(ui: Ui, view: BoardView, room: ImVec2) -> None:
    boards, rows, captioned = len(view.grids), view.lines, view.grids[0].caption is not None
    gap, line = int((0.5 if boards > 4 else 1) * ui.em), LINE * ui.em
    below = gap if boards > 1 else 0
    below += int(imgui.get_frame_height() + line) if captioned else 0

    def fit(columns: int, least: float) -> tuple[int, int]:
        across = (room.x - gap * (columns - 1)) / columns / view.length
        down = (room.y / math.ceil(boards / columns) - below) / rows
        return int(min(across, max(down, least), LARGEST_TILE * ui.em)), columns

    even = {math.ceil(boards / lines) for lines in range(1, boards + 1)}
    step, columns = max(fit(columns, 0) for columns in even)
    if step < SMALLEST_TILE * ui.em:
        step, columns = max(fit(columns, SCROLLED_TILE * ui.em) for columns in even)
    step, lines = max(step, 6), math.ceil(boards / columns)
    spare_lines = int((room.y / lines - step * rows - below) / line) if captioned else 0
    words = max(1, min(MOST_WORDS_UNDER_A_BOARD, 1 + spare_lines))
    pitch = ImVec2(step * view.length + gap, int(step * rows + below + (words - 1) * line))
    corner = imgui.get_cursor_screen_pos()
    left = corner.x + (room.x - pitch.x * columns + gap + step * 0.09) // 2
    for board, grid in enumerate(view.grids):
        down, across = divmod(board, columns)
        at = ImVec2(left + across * pitch.x, corner.y + down * pitch.y)
        draw_grid(ui, view, board, at, step)
        if grid.caption:
            _draw_caption(
                ui, grid.caption, ImVec2(at.x, at.y + step * rows), pitch.x - gap - 2, words
            )
    imgui.set_cursor_screen_pos(corner)
    imgui.dummy(ImVec2(1, pitch.y * lines))


def _draw_caption(ui: Ui, caption: CaptionView, at: ImVec2, width: float, words: int) -> None:
    imgui.set_cursor_screen_pos(at)
    draw_button(ui, caption.button, "" if width > 6 * ui.em else caption.short_label, width)
    top = at.y + imgui.get_frame_height() + 0.75 * ui.em
    for line, word in enumerate(caption.words[:words]):
        size = min(0.9 * ui.em, 1.5 * width / len(word.text))
        draw_label(
            ui,
            word.text,
            at.x + width / 2,
            top + line * LINE * ui.em,
            size,
            ui.colour_of(word.tone),
        )
