"""The keys."""

from imgui_bundle import imgui

from wordelper_gui.state.views.keys import SHORTCUTS, plain_keys
from wordelper_gui.window.keys import WINDOW_KEYS
from wordelper_gui.window.ui import Ui
from wordelper_gui.window.widgets.text import heading, note, write
from wordelper_gui.wording import window as say


def draw_keys_panel(ui: Ui) -> None:
    purposes = plain_keys() | {each.name: each.purpose() for each in SHORTCUTS}
    purposes |= {each.name: each.purpose() for each in WINDOW_KEYS}
    if imgui.begin_table("keys", 2):
        imgui.table_setup_column("", imgui.TableColumnFlags_.width_fixed, 5.2 * ui.em)
        for keys, purpose in purposes.items():
            imgui.table_next_column()
            heading(ui, keys, 1)
            imgui.table_next_column()
            write(ui, purpose)
        imgui.end_table()
    note(ui, say.MOUSE())
