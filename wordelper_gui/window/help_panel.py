"""The keys."""

from imgui_bundle import imgui

from wordelper_gui.state.app_state import AppState
from wordelper_gui.window.keys import SHORTCUTS
from wordelper_gui.window.ui import Ui

PLAIN_KEYS = {
    "Letters": "Type a guess",
    "0  1  2": "Grey, yellow, green, in order",
    "Enter": "Submit",
    "Backspace": "Erase",
    "Tab, arrows": "Move to any tile or control",
    "Space": "Press it",
    "Esc": "Back to the board",
}


def draw_help_panel(ui: Ui, _: AppState) -> None:
    if imgui.begin_table("keys", 2):
        imgui.table_setup_column("", imgui.TableColumnFlags_.width_fixed, 5.2 * ui.em)
        for keys, purpose in [*PLAIN_KEYS.items(), *((s.name, s.purpose) for s in SHORTCUTS)]:
            imgui.table_next_column()
            ui.heading(keys, 1)
            imgui.table_next_column()
            ui.text(purpose)
        imgui.end_table()
    ui.note(
        "A click turns a tile grey, yellow, green; a right click goes back. "
        "Green words in the list are likely answers."
    )
