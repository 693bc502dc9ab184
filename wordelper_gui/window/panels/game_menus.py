"""The top bar's two menus: the games to switch to, and the earlier ones."""

from imgui_bundle import ImVec2, imgui
from imgui_bundle import icons_fontawesome_6 as icons

from wordelper_gui.state.views.frame import earlier_view
from wordelper_gui.state.views.parts import Look
from wordelper_gui.state.views.picker import PicksView, games_view
from wordelper_gui.window.ui import Ui
from wordelper_gui.window.widgets.controls import (
    draw_buttons,
    draw_menu_item,
    pressed,
)
from wordelper_gui.window.widgets.text import heading, labelled, note, shortened

WIDEST_MENU, PICKER_WIDTH, NARROW_PICKER = 30, 35, 30  # in em


def draw_games_menu(ui: Ui, name: str, tip: str) -> None:
    if pressed(ui, labelled(name, "Game"), tip, look=Look.QUIET):
        imgui.open_popup("games")
    width = min(PICKER_WIDTH * ui.em, imgui.get_io().display_size.x - 2 * ui.em)
    imgui.set_next_window_size(ImVec2(width, 0))
    if _begin_menu(ui, "games", imgui.get_item_rect_min().x, width - ui.em):
        groups = ui.view(games_view).groups
        indent = max(imgui.calc_text_size(group.heading).x for group in groups) + 0.8 * ui.em
        for group in groups:
            _draw_group(ui, group, indent if width > NARROW_PICKER * ui.em else 0)
        imgui.end_popup()


def _draw_group(ui: Ui, group: PicksView, indent: float) -> None:
    """Its heading is beside its buttons or, with no indent, above them."""
    if indent:
        imgui.align_text_to_frame_padding()
    imgui.text_disabled(group.heading)
    if indent:
        imgui.same_line(imgui.get_cursor_start_pos().x + indent)
    imgui.begin_group()
    if draw_buttons(ui, group.buttons):
        imgui.close_current_popup()
    imgui.end_group()


def _begin_menu(ui: Ui, name: str, left: float, widest: float) -> bool:
    """Under the last item, and within the window."""
    screen, top = imgui.get_io().display_size, imgui.get_item_rect_max().y + 0.2 * ui.em
    imgui.set_next_window_pos(ImVec2(max(0, min(left, screen.x - widest - 2 * ui.em)), top))
    least = ImVec2(min(12 * ui.em, widest), 0)
    imgui.set_next_window_size_constraints(least, ImVec2(screen.x, max(ui.em, screen.y - top)))
    return imgui.begin_popup(name)


def draw_earlier_menu(ui: Ui, title: str) -> None:
    label = labelled(icons.ICON_FA_CLOCK_ROTATE_LEFT, "Earlier")
    if pressed(ui, label, title, enabled=bool(title), look=Look.QUIET):
        imgui.open_popup("earlier games")
    widest = min(WIDEST_MENU * ui.em, imgui.get_io().display_size.x - 3 * ui.em)
    if _begin_menu(ui, "earlier games", imgui.get_item_rect_min().x, widest):
        view = ui.view(earlier_view)
        heading(ui, title, 1)
        note(ui, view.note)
        for game in view.games:
            draw_menu_item(ui, game._replace(label=shortened(game.label.split(" "), " ", widest)))
        imgui.end_popup()
