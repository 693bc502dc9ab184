"""The boards, with the prompt above and the buttons and keyboard below."""

from imgui_bundle import ImVec2, imgui

from wordelper_gui.state.views.board import BoardView
from wordelper_gui.state.views.parts import Button, Text, Tone
from wordelper_gui.window.panels.grids import draw_grids
from wordelper_gui.window.panels.keyboard import draw_keyboard
from wordelper_gui.window.ui import Ui
from wordelper_gui.window.widgets.controls import draw_buttons, face_of
from wordelper_gui.window.widgets.placing import button_width, indent_by
from wordelper_gui.window.widgets.text import bold, centred

SUBMIT_PADDING = " " * 6


def draw_board_panel(ui: Ui, view: BoardView) -> None:
    ui.motion.follow(ui.look, view)
    _draw_prompt(ui, view.prompt)
    room, spacing = imgui.get_content_region_avail(), imgui.get_style().item_spacing.y
    share = 0.085 if len(view.grids) == 1 else 0.06
    key_height = int(min(3.3 * ui.em, max(1.7 * ui.em, room.y * share)))
    height, keys = room.y - imgui.get_frame_height() - 3 * spacing, key_height * len(view.keyboard)
    # In a short window, readable tiles matter more than the keyboard.
    keyboard = not ui.look.compact and height - keys > view.lines * 1.3 * ui.em
    draw_grids(ui, view, ImVec2(room.x, height - keys if keyboard else height))
    _draw_buttons(ui, view.buttons)
    if keyboard:
        draw_keyboard(ui, view.keyboard, key_height)


def _draw_prompt(ui: Ui, prompt: Text) -> None:
    top = imgui.get_cursor_pos_y()
    if prompt.tone == Tone.GOOD:
        with bold(ui, 1.6):
            centred(ui, prompt)
    else:
        centred(ui, prompt)
    # Two lines are kept for it, so that the board stays where it is.
    imgui.set_cursor_pos_y(max(imgui.get_cursor_pos_y(), top + 2.5 * ui.em))


def _draw_buttons(ui: Ui, buttons: list[Button]) -> None:
    buttons = [
        b._replace(label=SUBMIT_PADDING + b.label + SUBMIT_PADDING) if b.id == "Submit" else b
        for b in buttons
    ]
    indent_by((imgui.get_content_region_avail().x - button_width(*map(face_of, buttons))) / 2)
    draw_buttons(ui, buttons)
