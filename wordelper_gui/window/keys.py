"""The keyboard: typing on the board, and shortcuts."""

from collections.abc import Callable
from typing import NamedTuple

from imgui_bundle import imgui

from wordelper_gui.state.app_state import AppState
from wordelper_gui.window.ui import Ui

Key = imgui.Key
CTRL, SHIFT = Key.mod_ctrl.value, Key.mod_shift.value


class Shortcut(NamedTuple):
    chords: tuple[int, ...]
    name: str
    purpose: str
    act: Callable[[Ui, AppState], object]


def _search(ui: Ui, _: AppState) -> None:
    ui.focus_search = True


SHORTCUTS = (
    Shortcut((CTRL | Key.z.value,), "Ctrl+Z", "Undo", lambda _, state: state.helper.undo()),
    Shortcut(
        (CTRL | Key.y.value, CTRL | SHIFT | Key.z.value),
        "Ctrl+Y",
        "Redo",
        lambda _, state: state.helper.redo(),
    ),
    Shortcut((CTRL | Key.n.value,), "Ctrl+N", "New game", lambda _, state: state.table.new_game()),
    Shortcut((CTRL | Key.f.value,), "Ctrl+F", "Search the list", _search),
    Shortcut(
        (CTRL | Key.comma.value,), "Ctrl+,", "Settings", lambda ui, _: ui.toggle_panel("Settings")
    ),
)


def handle_keys(ui: Ui, state: AppState) -> None:
    io = imgui.get_io()
    for shortcut in SHORTCUTS:
        # Every chord is asked about on every frame, as imgui routes only those that it has seen.
        if sum(imgui.shortcut(chord, imgui.InputFlags_.route_global) for chord in shortcut.chords):
            shortcut.act(ui, state)
    busy = io.want_text_input or imgui.is_popup_open("", imgui.PopupFlags_.any_popup)
    # The key that leaves a text box or a menu is not meant for the board.
    was_busy, ui.keys_were_busy = ui.keys_were_busy, busy
    was_navigating, ui.was_navigating = ui.was_navigating, io.nav_visible
    if busy or (io.key_ctrl and not io.key_alt):
        return
    if typed := "".join(map(chr, io.input_queue_characters)).strip():
        imgui.set_nav_cursor_visible(False)
        state.table.type_text(typed)
    if was_busy:
        return
    if imgui.is_key_pressed(Key.backspace):
        state.table.erase()
    if imgui.is_key_pressed(Key.escape, repeat=False):
        imgui.set_nav_cursor_visible(False)
        ui.side_panel = ui.side_panel if was_navigating else None
    enter = any(imgui.is_key_pressed(key, repeat=False) for key in (Key.enter, Key.keypad_enter))
    if enter and (typed or not io.nav_visible):
        state.table.submit()
