"""A word's menu."""

from imgui_bundle import imgui

from wordelper_gui.state.views.word_menu import word_menu
from wordelper_gui.window.ui import Ui
from wordelper_gui.window.widgets.controls import draw_menu_item
from wordelper_gui.window.widgets.direction import as_drawn


def draw_word_menu(ui: Ui, word: str, *, opened: bool = False) -> None:
    """For the last item drawn. It opens on a right click, or when told to."""
    name = f"menu {imgui.get_item_id()} {word}"  # a word may be shown twice
    if opened:
        imgui.open_popup(name)
    if imgui.begin_popup_context_item(name):
        view = ui.view(word_menu, word)
        imgui.text_disabled(as_drawn(view.heading))
        for choice in view.choices:
            draw_menu_item(ui, choice)
        imgui.end_popup()
