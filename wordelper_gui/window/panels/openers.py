"""The player's openers, and their cheat sheets."""

from imgui_bundle import ImVec2, imgui

from wordelper_gui.state.openers.views import SheetLineView, SheetView, openers_view, sheet_rows
from wordelper_gui.window.ui import Ui
from wordelper_gui.window.widgets.blocks import draw_blocks, draw_with_aside
from wordelper_gui.window.widgets.charts import draw_progress
from wordelper_gui.window.widgets.controls import draw_buttons
from wordelper_gui.window.widgets.placing import area, rows_in_view
from wordelper_gui.window.widgets.text import bold, labelled, note, right_aligned, tooltip
from wordelper_gui.window.widgets.tiles import draw_small_tiles


def draw_sheet(ui: Ui, view: SheetView) -> None:
    note(ui, view.note)
    draw_buttons(ui, view.buttons)
    draw_progress(ui, view.progress)
    with area("sheet", 0, max(imgui.get_content_region_avail().y, 6 * ui.em)):
        for line in rows_in_view(view.lines, ui.view.rows(sheet_rows)):
            _draw_line(ui, line)


def _draw_line(ui: Ui, line: SheetLineView) -> None:
    room = imgui.get_content_region_avail().x
    draw_small_tiles(ui, line.tiles, int(min(1.35 * ui.em, room * 0.42 / len(line.colours))))
    imgui.same_line()
    with bold(ui):
        label = labelled(line.guess.label, f"reply {line.colours}")
        if imgui.selectable(
            label, line.is_on_board, 0, ImVec2(imgui.calc_text_size(line.guess.label).x, 0)
        )[0]:
            ui.act.do(line.play)
            imgui.set_nav_cursor_visible(False)  # Enter now belongs to the board again
    tooltip(ui, line.guess.tip)
    imgui.same_line()
    right_aligned(line.likely, ui.palette.muted)


def draw_openers_panel(ui: Ui) -> None:
    view = ui.view(openers_view)
    draw_with_aside(ui, "openers", lambda: draw_blocks(ui, view.blocks), view.aside)
