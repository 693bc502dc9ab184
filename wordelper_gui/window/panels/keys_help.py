"""The keys."""

from imgui_bundle import imgui

from wordelper_gui.state.views.keys import SHORTCUTS, key_help
from wordelper_gui.window.keys import WINDOW_KEYS
from wordelper_gui.window.ui import Ui
from wordelper_gui.window.widgets.text import bold, heading, note, write
from wordelper_gui.wording import window as say

LEAST_PURPOSE = 8  # in em
_FIXED = imgui.TableColumnFlags_.width_fixed


def draw_keys_panel(ui: Ui) -> None:
    purposes = key_help(SHORTCUTS, ui.look.command_key)
    purposes |= {each.name(ui.look): each.purpose() for each in WINDOW_KEYS}
    with bold(ui):
        widest = max(imgui.calc_text_size(word).x for keys in purposes for word in keys.split())
    # In a narrow panel, each purpose goes under its key.
    columns = 2 if imgui.get_content_region_avail().x > widest + LEAST_PURPOSE * ui.em else 1
    if imgui.begin_table(f"keys{columns}", columns):
        if columns > 1:
            imgui.table_setup_column("", _FIXED, max(widest + 1, 5.2 * ui.em))
        for keys, purpose in purposes.items():
            imgui.table_next_column()
            heading(ui, keys, 1)
            imgui.table_next_column()
            write(ui, purpose)
        imgui.end_table()
    note(ui, say.MOUSE())
