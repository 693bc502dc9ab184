"""The bar along the top."""

from imgui_bundle import ImVec2, imgui
from imgui_bundle import icons_fontawesome_6 as icons

from wordelper_gui.state.views.frame import earlier_view, top_bar_view
from wordelper_gui.state.views.parts import Look, Text, Tone
from wordelper_gui.window.ui import SidePanel, Ui
from wordelper_gui.window.widgets.controls import (
    draw_button,
    draw_buttons,
    draw_menu_item,
    face_of,
    pressed,
)
from wordelper_gui.window.widgets.placing import button_width, indent_by, same_line_if_fits
from wordelper_gui.window.widgets.text import bold, centred, heading, labelled, note, shortened
from wordelper_gui.wording import window as say

NARROW, ROOMY = 30, 58  # in em
WIDEST_MENU = 30

_PANELS = {
    SidePanel.KEYS: ("Keys", icons.ICON_FA_KEYBOARD, say.KEYS, "?"),
    SidePanel.SETTINGS: ("Settings", icons.ICON_FA_GEAR, say.SETTINGS, "Ctrl+,"),
}


def draw_top_bar(ui: Ui) -> None:
    view, width = ui.view(top_bar_view), imgui.get_content_region_avail().x
    narrow, roomy = width < NARROW * ui.em, width > ROOMY * ui.em
    if narrow:
        imgui.push_style_var_x(imgui.StyleVar_.frame_padding, round(0.3 * ui.em))
        imgui.push_style_var_x(imgui.StyleVar_.item_spacing, round(0.15 * ui.em))
    with bold(ui):
        draw_buttons(ui, view.tabs, 0.2 * ui.em)
    faces = [face_of(button, icon_alone=not roomy) for button in view.buttons]
    panels = {
        p: f"{icon}  {name()}" if roomy else icon for p, (_, icon, name, _) in _PANELS.items()
    }
    needed = button_width(*faces, icons.ICON_FA_CLOCK_ROTATE_LEFT, *panels.values())
    named = _draw_game_name(ui, view.game, needed)
    same_line_if_fits(needed)
    indent_by(imgui.get_content_region_avail().x - needed)
    for button, face in zip(view.buttons, faces, strict=True):
        draw_button(ui, button, face)
        imgui.same_line()
    _draw_earlier_games(ui, view.earlier)
    for panel, (id, _, name, keys) in _PANELS.items():
        imgui.same_line()
        look = Look.PLAIN if panel == ui.side_panel else Look.QUIET
        if pressed(
            ui, labelled(panels[panel], id), say.WITH_KEYS(tip=name(), keys=keys), look=look
        ):
            ui.toggle_panel(panel)
    if narrow:
        imgui.pop_style_var(2)
    if not named:
        centred(ui, Text(view.game, Tone.MUTED))


def _draw_game_name(ui: Ui, name: str, taken: float) -> bool:
    """Between the tabs and the buttons, if there is room."""
    after_tabs = imgui.get_item_rect_max().x - imgui.get_cursor_screen_pos().x
    spare = imgui.get_content_region_avail().x - after_tabs - taken
    if spare < imgui.calc_text_size(name).x + 2 * ui.em:
        return False
    imgui.same_line(0, ui.em)
    imgui.align_text_to_frame_padding()
    imgui.text_disabled(name)
    return True


def _draw_earlier_games(ui: Ui, title: str) -> None:
    label = labelled(icons.ICON_FA_CLOCK_ROTATE_LEFT, "Earlier")
    if pressed(ui, label, title, enabled=bool(title), look=Look.QUIET):
        imgui.open_popup("earlier games")
    screen = imgui.get_io().display_size
    widest = min(WIDEST_MENU * ui.em, screen.x - 3 * ui.em)
    below = imgui.get_item_rect_max()
    left = max(0, min(below.x, screen.x - widest - 2 * ui.em))
    imgui.set_next_window_pos(ImVec2(left, below.y + 0.2 * ui.em))
    imgui.set_next_window_size_constraints(ImVec2(min(16 * ui.em, widest), 0), screen * 0.9)
    if imgui.begin_popup("earlier games"):
        view = ui.view(earlier_view)
        heading(ui, title, 1)
        note(ui, view.note)
        for game in view.games:
            draw_menu_item(ui, game._replace(label=shortened(game.label.split(" "), " ", widest)))
        imgui.end_popup()
