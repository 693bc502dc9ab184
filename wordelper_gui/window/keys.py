"""The keyboard: typing on the board, and shortcuts."""

from collections.abc import Callable
from typing import NamedTuple

from imgui_bundle import imgui

from wordelper_gui.state.app_state import SCREENS, AppState
from wordelper_gui.state.hints import Hint
from wordelper_gui.state.table import Table
from wordelper_gui.window.ui import Ui, is_enter_pressed

Key = imgui.Key
CTRL, SHIFT = Key.mod_ctrl.value, Key.mod_shift.value


BOARDS = ("Helper", "Play")


class Shortcut(NamedTuple):
    name: str
    chords: tuple[int, ...]
    purpose: str
    act: Callable[[Ui, AppState], object]
    screens: tuple[str, ...] = SCREENS


def copy_grid(_: Ui, state: AppState) -> None:
    if state.table.position.over:
        imgui.set_clipboard_text(state.table.share_text())
        state.notices.tell("The grid is on the clipboard.")


def paste_grid(_: Ui, state: AppState) -> None:
    state.helper.paste(imgui.get_clipboard_text() or "")


def _search(ui: Ui, _: AppState) -> None:
    ui.focus_search = True


def _settings(ui: Ui, _: AppState) -> None:
    ui.toggle_panel("Settings")
    ui.focus_panel = ui.side_panel is not None


def _ctrl(key: imgui.Key) -> tuple[int, ...]:
    return (CTRL | key.value,)


SHORTCUTS = (
    Shortcut("Ctrl+Z", _ctrl(Key.z), "Undo", lambda _, s: s.table.undo(), BOARDS),
    Shortcut(
        "Ctrl+Y",
        (*_ctrl(Key.y), CTRL | SHIFT | Key.z.value),
        "Redo",
        lambda _, s: s.helper.redo(),
        ("Helper",),
    ),
    Shortcut("Ctrl+N", _ctrl(Key.n), "New game", lambda _, s: s.table.new_game(), BOARDS),
    Shortcut("Ctrl+R", _ctrl(Key.r), "Same word again", lambda _, s: s.play.restart(), ("Play",)),
    Shortcut("F1 or §", (Key.f1.value,), "Hints", lambda _, s: s.table.ask_for(Hint.LIST), BOARDS),
    Shortcut(
        "F2",
        (Key.f2.value,),
        "A gentler hint",
        lambda _, s: s.table.ask_for(s.table.hint.next),
        BOARDS,
    ),
    Shortcut(
        "Ctrl+G",
        _ctrl(Key.g),
        "Take the first suggestion",
        lambda _, s: s.take_first_suggestion(),
        BOARDS,
    ),
    Shortcut(
        "Ctrl+E",
        _ctrl(Key.e),
        "Make the first repair",
        lambda _, s: s.apply_first_repair(),
        ("Helper",),
    ),
    Shortcut("Ctrl+B", _ctrl(Key.b), "The next board", lambda _, s: s.choose_next_board(), BOARDS),
    Shortcut("Ctrl+F", _ctrl(Key.f), "Search the list", _search, ("Helper",)),
    Shortcut("Ctrl+C", _ctrl(Key.c), "Copy a finished game's grid", copy_grid, BOARDS),
    Shortcut("Ctrl+V", _ctrl(Key.v), "Paste a grid's colours", paste_grid, ("Helper",)),
    Shortcut("Ctrl+1", _ctrl(Key._1), "Helper", lambda _, s: s.show("Helper")),
    Shortcut("Ctrl+2", _ctrl(Key._2), "Play", lambda _, s: s.show("Play")),
    Shortcut("Ctrl+3", _ctrl(Key._3), "Review", lambda _, s: s.show("Review")),
    Shortcut("Ctrl+,", _ctrl(Key.comma), "Settings", _settings),
    Shortcut(
        "Ctrl+M",
        _ctrl(Key.m),
        "Compact layout",
        lambda _, s: s.change(compact=not s.settings.compact),
    ),
    Shortcut("? or Ctrl+K", _ctrl(Key.k), "These keys", lambda ui, _: ui.toggle_panel("Keys")),
)


def handle_keys(ui: Ui, state: AppState) -> None:
    io = imgui.get_io()
    for shortcut in SHORTCUTS:
        # Every chord is asked about on every frame, as imgui routes only those that it has seen.
        pressed = [
            imgui.shortcut(chord, imgui.InputFlags_.route_global) for chord in shortcut.chords
        ]
        if any(pressed) and state.screen in shortcut.screens:
            shortcut.act(ui, state)
    busy = io.want_text_input or imgui.is_popup_open("", imgui.PopupFlags_.any_popup)
    # The key that leaves a text box or a menu is not meant for the board.
    was_busy, ui.keys_were_busy = ui.keys_were_busy, busy
    was_navigating, ui.was_navigating = ui.was_navigating, io.nav_visible
    if not (busy or was_busy) and imgui.is_key_pressed(Key.escape, repeat=False):
        imgui.set_nav_cursor_visible(False)
        ui.side_panel = ui.side_panel if was_navigating else None
    if not busy and ord("?") in list(io.input_queue_characters):
        ui.toggle_panel("Keys")
    # AltGr, which types letters, arrives as Ctrl with Alt.
    if not busy and state.screen in BOARDS and (io.key_alt or not io.key_ctrl):
        _type_on_the_board(state.table, keys_too=not was_busy)


def _type_on_the_board(table: Table, *, keys_too: bool) -> None:
    io = imgui.get_io()
    typed = "".join(map(chr, io.input_queue_characters))
    enter, erase = keys_too and is_enter_pressed(), keys_too and imgui.is_key_pressed(Key.backspace)
    # In a slow frame, letters can arrive on both sides of a key; a full word says where it fell.
    split = len(typed)
    if enter and table.word_is_complete:
        split = next((at for at, char in enumerate(typed) if char.isalpha()), split)
    if erase and table.word_is_complete:
        split = 0
    if typed.strip():
        imgui.set_nav_cursor_visible(False)
    table.type_text(typed[:split])
    if erase:
        table.erase()
    if enter and (typed.strip() or not io.nav_visible):
        table.submit()
    table.type_text(typed[split:])
    if "§" in typed:
        table.ask_for(Hint.LIST)
