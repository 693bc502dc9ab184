"""The keys."""

from imgui_bundle import imgui

from wordelper_gui.window.keys import SHORTCUTS
from wordelper_gui.window.ui import Ui
from wordelper_gui.window.widgets.text import heading, note, write
from wordelper_gui.wording import board as say_board
from wordelper_gui.wording import window as say


def draw_keys_panel(ui: Ui) -> None:
    plain = {
        say.LETTER_KEYS(): say.TYPE_A_GUESS,
        "0  1  2": say.TYPE_COLOURS,
        say.NEXT_BOARD_KEYS(): say.SKIP_BOARD,
        "!": say.SOLVED_IT,
        "_": say.KNOWN_LETTERS,
        "Enter": say_board.SUBMIT,
        "Backspace": say.ERASE,
        say.MOVING_KEYS(): say.MOVE,
        say.SPACE_KEY(): say.PRESS,
        "Esc": say.BACK,
    }
    if imgui.begin_table("keys", 2):
        imgui.table_setup_column("", imgui.TableColumnFlags_.width_fixed, 5.2 * ui.em)
        for keys, purpose in [*plain.items(), *((s.name, s.purpose) for s in SHORTCUTS)]:
            imgui.table_next_column()
            heading(ui, keys, 1)
            imgui.table_next_column()
            write(ui, purpose())
        imgui.end_table()
    note(ui, say.MOUSE())
