"""One to eight boards, as planned."""

import math

from imgui_bundle import ImVec2, imgui
from imgui_bundle import icons_fontawesome_6 as icons

from wordelper_gui.state.views.board import BoardView, CaptionView
from wordelper_gui.window.board_plan import WORD_LINE, BoardPlan, gap_between, room_below
from wordelper_gui.window.ui import Ui
from wordelper_gui.window.widgets.controls import draw_button
from wordelper_gui.window.widgets.grid import draw_grid
from wordelper_gui.window.widgets.placing import button_width
from wordelper_gui.window.widgets.tiles import draw_label


def draw_grids(ui: Ui, view: BoardView, plan: BoardPlan) -> None:
    gap, step, corner = gap_between(view, ui.em), plan.step, imgui.get_cursor_screen_pos()
    words = (plan.words - 1) * WORD_LINE * ui.em if view.grids[0].caption else 0
    pitch = ImVec2(
        step * view.length + gap, int(step * plan.lines + room_below(view, ui.em) + words)
    )
    spare = imgui.get_content_region_avail().x - pitch.x * plan.columns + gap + step * 0.09
    left = corner.x + max(0, spare // 2)
    for board, grid in enumerate(view.grids):
        down, across = divmod(board, plan.columns)
        at = ImVec2(left + across * pitch.x, corner.y + down * pitch.y)
        draw_grid(ui, view, board, at, step, plan.lines)
        if grid.caption:
            below = ImVec2(at.x, at.y + step * plan.lines + 2)
            _draw_caption(ui, grid.caption, below, pitch.x - gap - 2, plan.words)
    imgui.set_cursor_screen_pos(corner)
    imgui.dummy(ImVec2(1, pitch.y * math.ceil(len(view.grids) / plan.columns)))


def _draw_caption(ui: Ui, caption: CaptionView, at: ImVec2, width: float, words: int) -> None:
    imgui.set_cursor_screen_pos(at)
    face = caption.button.label
    if button_width(face) > width:
        face = (
            caption.short_label
            if button_width(caption.short_label) <= width
            else icons.ICON_FA_CHECK
        )
    draw_button(ui, caption.button, face, width)
    top = at.y + imgui.get_frame_height() + 0.7 * ui.em
    for line, word in enumerate(caption.words[:words]):
        size = min(0.9 * ui.em, 1.5 * width / len(word.text))
        draw_label(
            ui,
            word.text,
            at.x + width / 2,
            top + line * WORD_LINE * ui.em,
            size,
            ui.colour_of(word.tone),
        )
