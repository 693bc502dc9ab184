"""What remains, and what to play next."""

from collections.abc import Sequence

from imgui_bundle import icons_fontawesome_6 as icons
from imgui_bundle import imgui

from wordelper_gui.state.views.advice import ListsView, advice_view
from wordelper_gui.state.views.parts import Look, TextField
from wordelper_gui.window.panels.hints import draw_hints
from wordelper_gui.window.panels.ways_out import draw_ways_out
from wordelper_gui.window.panels.why import draw_why_panel
from wordelper_gui.window.panels.word_lists import draw_answers, draw_guesses
from wordelper_gui.window.ui import ListTab, Ui
from wordelper_gui.window.widgets.controls import draw_field, pressed
from wordelper_gui.window.widgets.placing import area, button_width, same_line_if_fits
from wordelper_gui.window.widgets.text import heading, labelled, note, write

TALL = 25  # in em: room for the list and the reasons together
LIST_SHARE = 0.56  # of that room


def draw_advice_panel(ui: Ui) -> None:
    view = ui.view(advice_view)
    if view.hints:
        draw_hints(ui, view.hints)
    if view.heading:
        heading(ui, view.heading)
    for trouble in view.troubles:
        write(ui, trouble)
    if view.ways_out:
        draw_ways_out(ui, view.ways_out)
    note(ui, view.note)
    if view.lists:
        _draw_lists(ui, view.lists)


def _draw_lists(ui: Ui, view: ListsView) -> None:
    tall = imgui.get_content_region_avail().y > TALL * ui.em and not ui.look.compact
    _draw_tabs(ui, view.titles if tall else view.short_titles)
    if ui.list_tab != ListTab.WHY:
        _draw_search(ui, view.search)
        height = imgui.get_content_region_avail().y * (LIST_SHARE if tall else 1)
        with area("list", 0, max(height, 6 * ui.em)):
            (draw_guesses if ui.list_tab == ListTab.GUESSES else draw_answers)(ui)
    if tall:
        imgui.separator()
    if tall or ui.list_tab == ListTab.WHY:
        draw_why_panel(ui)


def _draw_tabs(ui: Ui, titles: Sequence[str]) -> None:
    chosen = ui.list_tab = ListTab(ui.list_tab % len(titles))
    for tab, title in zip(ListTab, titles, strict=False):
        if tab:
            same_line_if_fits(button_width(title), 0.2 * ui.em)
        if pressed(
            ui,
            labelled(title, f"tab {tab.name.lower()}"),
            look=Look.PLAIN if tab == chosen else Look.QUIET,
        ):
            ui.list_tab = tab


def _draw_search(ui: Ui, field: TextField) -> None:
    same_line_if_fits(5.5 * ui.em)
    if ui.focus_search:
        ui.focus_search = False
        imgui.set_keyboard_focus_here()
    field = field._replace(hint=f"{icons.ICON_FA_MAGNIFYING_GLASS} {field.hint}")
    draw_field(ui, field, flags=imgui.InputTextFlags_.escape_clears_all.value)
