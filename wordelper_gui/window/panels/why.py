"""Why this word: the groups that it would leave, and how it compares with the best."""

from imgui_bundle import icons_fontawesome_6 as icons
from imgui_bundle import imgui

from wordelper_gui.state.views.why import GroupView, group_rows, why_view
from wordelper_gui.window.panels.word_menu import draw_word_menu
from wordelper_gui.window.ui import Ui
from wordelper_gui.window.widgets.charts import draw_columns
from wordelper_gui.window.widgets.controls import pressed
from wordelper_gui.window.widgets.direction import as_drawn
from wordelper_gui.window.widgets.placing import area, indent_by, rows_in_view
from wordelper_gui.window.widgets.text import heading, labelled, note, shortened, tooltip
from wordelper_gui.window.widgets.tiles import draw_small_tiles
from wordelper_gui.wording.numbers import figure


def draw_why_panel(ui: Ui) -> None:
    if (view := ui.view(why_view)) is None:
        return
    opened = pressed(ui, labelled(icons.ICON_FA_ELLIPSIS, "word menu"), view.menu_tip)
    draw_word_menu(ui, view.word, opened=opened)
    imgui.same_line()
    heading(ui, view.heading, 1.05)
    note(ui, view.text)
    if (pointed := draw_columns(ui, view.sizes, 1.9 * ui.em)) is not None:
        for group in ui.view(group_rows, pointed, pointed + 1):
            tooltip(ui, group.tip)
    widest = max(imgui.calc_text_size(figure(view.sizes[0])).x, 1.9 * ui.em)
    with area("groups", 0, max(imgui.get_content_region_avail().y, 3 * ui.em)):
        for group in rows_in_view(view.groups, ui.view.rows(group_rows)):
            _draw_group(ui, group, widest)


def _draw_group(ui: Ui, group: GroupView, widest: float) -> None:
    imgui.begin_group()
    draw_small_tiles(ui, group.colours, int(ui.em))
    imgui.same_line()
    indent_by(widest - imgui.calc_text_size(group.size).x)
    imgui.text_unformatted(group.size)
    imgui.same_line()
    imgui.text_disabled(as_drawn(shortened(group.words)))
    imgui.end_group()
    tooltip(ui, group.tip)
