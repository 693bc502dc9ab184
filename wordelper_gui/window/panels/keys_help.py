"""The keys."""

from imgui_bundle import imgui

from wordelper_gui.state.views.keys import SHORTCUTS, key_help
from wordelper_gui.window.keys import WINDOW_KEYS
from wordelper_gui.window.ui import Ui
from wordelper_gui.window.widgets.text import bold, heading, note, write
from wordelper_gui.wording import window as say


def draw_keys_panel(ui: Ui) -> None:
    purposes = key_help(SHORTCUTS, ui.look.command_key)
    purposes |= {each.name(ui.look): each.purpose() for each in WINDOW_KEYS}
    with bold(ui):
        widest = max(imgui.calc_text_size(word).x for keys in purposes for word in keys.split())
    if imgui.begin_table("keys", 2):
        imgui.table_setup_column(
            "", imgui.TableColumnFlags_.width_fixed, max(widest + 1, 5.2 * ui.em)
        )
        for keys, purpose in purposes.items():
            imgui.table_next_column()
            heading(ui, keys, 1)
            imgui.table_next_column()
            write(ui, purpose)
        imgui.end_table()
    note(ui, say.MOUSE())
