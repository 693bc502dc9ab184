"""The bar along the top."""

from imgui_bundle import icons_fontawesome_6 as icons
from imgui_bundle import imgui

from wordelper_gui.state.views.frame import top_bar_view
from wordelper_gui.state.views.parts import Look
from wordelper_gui.window.keys import KEYS_KEY, SETTINGS_KEY
from wordelper_gui.window.panels.game_menus import draw_earlier_menu, draw_games_menu
from wordelper_gui.window.ui import SidePanel, Ui
from wordelper_gui.window.widgets.controls import (
    draw_button,
    draw_buttons,
    face_of,
    pressed,
)
from wordelper_gui.window.widgets.placing import button_width, indent_by, same_line_if_fits
from wordelper_gui.window.widgets.text import bold, labelled, shortened
from wordelper_gui.wording import window as say

NARROW, ROOMY = 30, 58  # in em

_PANELS = {
    SidePanel.KEYS: ("Keys", icons.ICON_FA_KEYBOARD, say.KEYS, KEYS_KEY),
    SidePanel.SETTINGS: ("Settings", icons.ICON_FA_GEAR, say.SETTINGS, SETTINGS_KEY),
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
    game = f"{view.game.text}  {icons.ICON_FA_CARET_DOWN}"
    after_tabs = imgui.get_item_rect_max().x - imgui.get_cursor_screen_pos().x
    fits = width - after_tabs - needed > button_width(game) + 1.5 * ui.em
    if fits:
        imgui.same_line(0, ui.em)
        draw_games_menu(ui, game, view.game.tip)
    same_line_if_fits(needed)
    indent_by(imgui.get_content_region_avail().x - needed)
    for button, face in zip(view.buttons, faces, strict=True):
        draw_button(ui, button, face)
        imgui.same_line()
    draw_earlier_menu(ui, view.earlier)
    for panel, (id, _, name, key) in _PANELS.items():
        imgui.same_line()
        look = Look.PLAIN if panel == ui.side_panel else Look.QUIET
        tip = say.WITH_KEYS(tip=name(), keys=key.name(ui.look))
        if pressed(ui, labelled(panels[panel], id), tip, look=look):
            ui.toggle_panel(panel)
    if narrow:
        imgui.pop_style_var(2)
    if not fits:
        game = shortened(game.split(" "), " ", width - 1.5 * ui.em)
        indent_by((width - button_width(game)) / 2)
        draw_games_menu(ui, game, view.game.tip)
