"""The keyboard: typing on the board, and shortcuts."""

from collections.abc import Callable
from typing import NamedTuple

from imgui_bundle import imgui

from wordelper_gui.state.action import Action
from wordelper_gui.state.actions import Actions, action
from wordelper_gui.state.views.board import board_view
from wordelper_gui.storage.user.screen import Screen
from wordelper_gui.window.ui import ListTab, SidePanel, Ui
from wordelper_gui.window.widgets.controls import is_enter_pressed
from wordelper_gui.wording import advice as say_advice
from wordelper_gui.wording import board as say_board
from wordelper_gui.wording import play as say_play
from wordelper_gui.wording import window as say
from wordelper_gui.wording.sentence import Sentence

Key = imgui.Key
CTRL, SHIFT = Key.mod_ctrl.value, Key.mod_shift.value

HELPER, PLAY, BOARDS = (Screen.HELPER,), (Screen.PLAY,), (Screen.HELPER, Screen.PLAY)


class Shortcut(NamedTuple):
    name: str
    chords: tuple[int, ...]
    purpose: Sentence
    does: Action | Callable[[Ui], None]
    screens: tuple[Screen, ...] = tuple(Screen)


def _search(ui: Ui) -> None:
    ui.focus_search = True
    ui.list_tab = ListTab.GUESSES if ui.list_tab == ListTab.WHY else ui.list_tab


def _settings(ui: Ui) -> None:
    ui.toggle_panel(SidePanel.SETTINGS)
    ui.focus_panel = ui.side_panel is not None


def _keys(ui: Ui) -> None:
    ui.toggle_panel(SidePanel.KEYS)


def _compact(ui: Ui) -> None:
    ui.act.change("compact", not ui.look.compact)


def _ctrl(key: imgui.Key) -> tuple[int, ...]:
    return (CTRL | key.value,)


_REDO = (*_ctrl(Key.y), CTRL | SHIFT | Key.z.value)

SHORTCUTS = (
    Shortcut("Ctrl+Z", _ctrl(Key.z), say_board.UNDO, action(Actions.undo)),
    Shortcut("Ctrl+Y", _REDO, say_board.REDO, action(Actions.redo)),
    Shortcut("Ctrl+N", _ctrl(Key.n), say_board.NEW_GAME, action(Actions.new_game), BOARDS),
    Shortcut("Ctrl+R", _ctrl(Key.r), say_play.AGAIN, action(Actions.play_again), PLAY),
    Shortcut("F1, §", (Key.f1.value,), say_advice.HINTS, action(Actions.show_hints), BOARDS),
    Shortcut("F2", (Key.f2.value,), say_advice.NUDGE_TIP, action(Actions.nudge), BOARDS),
    Shortcut("Ctrl+G", _ctrl(Key.g), say.TAKE_FIRST, action(Actions.take_first_suggestion), BOARDS),
    Shortcut("Ctrl+E", _ctrl(Key.e), say.REPAIR_FIRST, action(Actions.make_repair, 0), HELPER),
    Shortcut("Ctrl+B", _ctrl(Key.b), say.NEXT_BOARD, action(Actions.choose_next_board), BOARDS),
    Shortcut("Ctrl+F", _ctrl(Key.f), say.SEARCH, _search, HELPER),
    Shortcut("Ctrl+C", _ctrl(Key.c), say.COPY, action(Actions.share), BOARDS),
    Shortcut("Ctrl+V", _ctrl(Key.v), say.PASTE, action(Actions.paste), HELPER),
    Shortcut("Ctrl+1", _ctrl(Key._1), say_board.HELPER, action(Actions.show, Screen.HELPER)),
    Shortcut("Ctrl+2", _ctrl(Key._2), say_board.PLAY, action(Actions.show, Screen.PLAY)),
    Shortcut("Ctrl+3", _ctrl(Key._3), say_board.REVIEW, action(Actions.show, Screen.REVIEW)),
    Shortcut("Ctrl+,", _ctrl(Key.comma), say.SETTINGS, _settings),
    Shortcut("Ctrl+M", _ctrl(Key.m), say.COMPACT, _compact),
    Shortcut("?, Ctrl+K", _ctrl(Key.k), say.THESE_KEYS, _keys),
)
KEY_NAMES = {each.does: each.name for each in SHORTCUTS if isinstance(each.does, Action)}
KEY_NAMES |= {action(Actions.submit): "Enter"}


def handle_keys(ui: Ui) -> None:
    io = imgui.get_io()
    for shortcut in SHORTCUTS:
        # Every chord is asked about on every frame, as imgui routes only those that it has seen.
        down = [imgui.shortcut(chord, imgui.InputFlags_.route_global) for chord in shortcut.chords]
        if any(down) and ui.look.screen in shortcut.screens:
            if isinstance(shortcut.does, Action):
                ui.act.do(shortcut.does)
            else:
                shortcut.does(ui)
    busy = io.want_text_input or imgui.is_popup_open("", imgui.PopupFlags_.any_popup)
    # The key that leaves a text box or a menu is not meant for the board.
    was_busy, ui.keys_were_busy = ui.keys_were_busy, busy
    was_navigating, ui.was_navigating = ui.was_navigating, io.nav_visible
    if not (busy or was_busy) and imgui.is_key_pressed(Key.escape, repeat=False):
        imgui.set_nav_cursor_visible(False)
        if not was_navigating:
            if ui.side_panel is None:
                ui.act.close_sheet()
            ui.side_panel = None
    if not busy and ord("?") in list(io.input_queue_characters):
        _keys(ui)
    # AltGr, which types letters, arrives as Ctrl with Alt.
    if not busy and ui.look.screen in BOARDS and (io.key_alt or not io.key_ctrl):
        _type_on_the_board(ui, keys_too=not was_busy)


def _type_on_the_board(ui: Ui, *, keys_too: bool) -> None:
    io = imgui.get_io()
    typed = "".join(map(chr, io.input_queue_characters))
    if io.nav_visible and not typed.strip():
        typed = ""  # Space presses the control that has the focus
    enter, erase = keys_too and is_enter_pressed(), keys_too and imgui.is_key_pressed(Key.backspace)
    # In a slow frame, letters can arrive on both sides of a key; a full word says where it fell.
    split = len(typed)
    if (enter or erase) and typed and ui.view(board_view).word_is_complete:
        split = 0 if erase else next((at for at, char in enumerate(typed) if char.isalpha()), split)
    if typed.strip():
        imgui.set_nav_cursor_visible(False)
    ui.act.type_text(typed[:split])
    if erase:
        ui.act.erase()
    if enter and (typed.strip() or not io.nav_visible):
        ui.act.submit()
    ui.act.type_text(typed[split:])
