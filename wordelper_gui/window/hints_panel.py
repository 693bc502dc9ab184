"""Hints that wait to be asked for."""

from imgui_bundle import icons_fontawesome_6 as icons

from wordelper_gui.state.app_state import AppState
from wordelper_gui.state.hints import NEXT_HINT, Hint
from wordelper_gui.window.ui import Ui


def draw_hints(ui: Ui, state: AppState) -> None:
    table = state.table
    ui.flow_start()
    if ui.flow(
        f"{icons.ICON_FA_LIGHTBULB}  Hints###Hints", "The best guesses (F1 or §)", look="primary"
    ):
        table.ask_for(Hint.NONE if table.hint == Hint.LIST else Hint.LIST)
    if table.hint == Hint.LIST:
        return
    if ui.flow(f"{NEXT_HINT[table.hint]}###Nudge", "A gentler hint (F2)"):
        table.ask_for(table.hint.next)
    for hint in state.gentle_hints():
        ui.heading(hint, 1.05)
