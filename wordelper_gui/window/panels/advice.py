"""What to play next, and what remains."""

from collections.abc import Sequence

from imgui_bundle import icons_fontawesome_6 as icons
from imgui_bundle import imgui

from wordelper_gui.state.views.advice import ListsView, ListTab, RemarkView, advice_view
from wordelper_gui.state.views.parts import Look, TextField
from wordelper_gui.window.panels.answer import draw_answer, draw_likely
from wordelper_gui.window.panels.hints import draw_hints
from wordelper_gui.window.panels.ways_out import draw_ways_out
from wordelper_gui.window.panels.why import draw_why_panel
from wordelper_gui.window.panels.word_lists import draw_answers, draw_guesses
from wordelper_gui.window.ui import SidePanel, Ui
from wordelper_gui.window.widgets.controls import draw_button, draw_buttons, draw_field, pressed
from wordelper_gui.window.widgets.placing import area, button_width, same_line_if_fits
from wordelper_gui.window.widgets.text import heading, labelled, write

LEAST_LIST = 9  # in em: with less room, the card scrolls


def draw_advice_panel(ui: Ui) -> None:
    view = ui.view(advice_view)
    if view.hints:
        draw_hints(ui, view.hints)
    if view.heading:
        heading(ui, view.heading)
    for remark in view.remarks:
        write(ui, remark.text)
        draw_buttons(ui, remark.buttons)
    if view.ways_out:
        draw_ways_out(ui, view.ways_out)
    if view.answer:
        draw_answer(ui, view.answer)
    if view.likely:
        imgui.spacing()
        draw_likely(ui, view.likely, 1 if ui.look.compact else 2)
    if view.doubts and (view.doubts.repairs or view.doubts.use_other_rule):
        draw_ways_out(ui, view.doubts)
    if view.tip:
        _draw_tip(ui, view.tip)
    if view.lists:
        imgui.spacing()
        imgui.separator()
        _draw_lists(ui, view.lists)


def _draw_tip(ui: Ui, tip: RemarkView) -> None:
    imgui.separator()
    write(ui, tip.text)
    for number, button in enumerate(tip.buttons):
        if number:
            same_line_if_fits(button_width(button.label))
        if draw_button(ui, button) and not number:
            ui.side_panel, ui.show_the_import = SidePanel.SETTINGS, True


def _draw_lists(ui: Ui, view: ListsView) -> None:
    roomy = imgui.get_content_region_avail().x > button_width(*view.titles) + 8 * ui.em
    _draw_tabs(ui, view.titles if roomy else view.short_titles)
    if ui.list_tab != ListTab.WHY:
        _draw_search(ui, view.search)
    with area("list", 0, max(imgui.get_content_region_avail().y, LEAST_LIST * ui.em)):
        if ui.list_tab == ListTab.GUESSES:
            draw_guesses(ui, with_switches=not ui.look.compact)
        elif ui.list_tab == ListTab.ANSWERS:
            draw_answers(ui)
        else:
            draw_why_panel(ui)


def _draw_tabs(ui: Ui, titles: Sequence[str]) -> None:
    chosen = ui.list_tab
    for tab, title in zip(ListTab, titles, strict=True):
        if tab != ListTab.GUESSES:
            same_line_if_fits(button_width(title), 0.2 * ui.em)
        if pressed(
            ui,
            labelled(title, f"tab {tab}"),
            look=Look.PLAIN if tab == chosen else Look.QUIET,
        ):
            ui.list_tab = tab


def _draw_search(ui: Ui, field: TextField) -> None:
    field = field._replace(hint=f"{icons.ICON_FA_MAGNIFYING_GLASS} {field.hint}")
    same_line_if_fits(max(5.5 * ui.em, button_width(field.hint) + 2))
    if ui.focus_search:
        ui.focus_search = False
        imgui.set_keyboard_focus_here()
    draw_field(ui, field, flags=imgui.InputTextFlags_.escape_clears_all.value)
