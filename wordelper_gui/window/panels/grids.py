"""The boards, as planned."""

from imgui_bundle import ImVec2, imgui
from imgui_bundle import icons_fontawesome_6 as icons

from wordelper_gui.state.views.board import BoardView
from wordelper_gui.state.views.grids import CaptionView
from wordelper_gui.window.board_plan import (
    WORD_LINE,
    BoardPlan,
    gap_between,
    height_of_a_board,
    height_of_boards,
    room_for_boards,
)
from wordelper_gui.window.ui import Ui
from wordelper_gui.window.widgets.controls import draw_button
from wordelper_gui.window.widgets.grid import draw_grid
from wordelper_gui.window.widgets.placing import area, button_width
from wordelper_gui.window.widgets.tiles import draw_label


def draw_grids(ui: Ui, view: BoardView, plan: BoardPlan) -> None:
    if not view.scrolls:
        _draw_all(ui, view, plan)
        return
    with area(
        "grids", 0, min(room_for_boards(view, plan, ui.em), height_of_boards(view, plan, ui.em))
    ):
        _draw_all(ui, view, plan)


def _draw_all(ui: Ui, view: BoardView, plan: BoardPlan) -> None:
    gap, step, corner = gap_between(view, ui.em), plan.step, imgui.get_cursor_screen_pos()
    pitch = ImVec2(step * view.columns + gap, height_of_a_board(view, plan, ui.em))
    spare = imgui.get_content_region_avail().x - pitch.x * plan.columns + gap
    after_the_last_tile = min(spare, step * 0.09)
    left = corner.x + max(0, (spare + after_the_last_tile) // 2)
    for number, grid in enumerate(view.grids):
        down, across = divmod(number, plan.columns)
        at = ImVec2(left + across * pitch.x, corner.y + down * pitch.y)
        if view.scrolls and grid.board == view.board_in_view:
            _keep_in_view(ui, view, (down + 1) * pitch.y, pitch.y)
        if view.scrolls and not imgui.is_rect_visible(at, at + pitch):
            continue
        draw_grid(ui, view, grid, at, step, plan.lines)
        if grid.caption:
            below = ImVec2(at.x, at.y + step * plan.lines + 2)
            caption = grid.caption if view.scrolls else grid.caption._replace(number="")
            _draw_caption(ui, caption, below, pitch.x - gap - 2, plan.words)
    imgui.set_cursor_screen_pos(corner)
    imgui.dummy(ImVec2(1, height_of_boards(view, plan, ui.em)))


def _keep_in_view(ui: Ui, view: BoardView, bottom: float, height: float) -> None:
    """Only when there is a new reason to, so that the player can scroll elsewhere."""
    room, scrolled = imgui.get_window_height(), imgui.get_scroll_y()
    reason = view.board_in_view, view.word_is_complete, bottom, room, imgui.get_scroll_max_y()
    if reason != ui.scrolled_for:
        ui.scrolled_for = reason
        imgui.set_scroll_y(max(bottom - room, min(scrolled, bottom - height)))


def _draw_caption(ui: Ui, caption: CaptionView, at: ImVec2, width: float, words: int) -> None:
    imgui.set_cursor_screen_pos(at)
    labels = (caption.button.label, caption.short_label, icons.ICON_FA_CHECK)
    faces = [f"{caption.number}: {label}" if caption.number else label for label in labels]
    face = next((face for face in faces if button_width(face) <= width), faces[-1])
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
