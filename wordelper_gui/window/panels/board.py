"""The boards, with the prompt above and the buttons and keyboard below."""

from imgui_bundle import icons_fontawesome_6 as icons
from imgui_bundle import imgui

from wordelper_gui.state.views.board import BoardView
from wordelper_gui.state.views.parts import Text, Tone
from wordelper_gui.window.board_plan import PROMPT, BoardPlan
from wordelper_gui.window.panels.grids import draw_grids
from wordelper_gui.window.panels.keyboard import draw_keyboard
from wordelper_gui.window.panels.row_editor import POPUP, draw_row_editor
from wordelper_gui.window.ui import Ui
from wordelper_gui.window.widgets.controls import draw_buttons, face_of, pressed
from wordelper_gui.window.widgets.placing import button_width, indent_by, same_line_if_fits
from wordelper_gui.window.widgets.text import bold, centred, labelled


def draw_board_panel(ui: Ui, view: BoardView, plan: BoardPlan) -> None:
    ui.motion.follow(ui.look, view)
    _draw_prompt(ui, view.prompt)
    draw_grids(ui, view, plan)
    _draw_buttons(ui, view)
    if plan.key_height:
        draw_keyboard(ui, view.keyboard, plan.key_height)


def _draw_prompt(ui: Ui, prompt: Text) -> None:
    top = imgui.get_cursor_pos_y()
    if prompt.tone == Tone.GOOD:
        with bold(ui, 1.6):
            centred(ui, prompt)
    else:
        centred(ui, prompt)
    # Two lines are kept for it, so that the board stays where it is.
    imgui.set_cursor_pos_y(max(imgui.get_cursor_pos_y(), top + PROMPT * ui.em))


def _draw_buttons(ui: Ui, view: BoardView) -> None:
    room, faces = imgui.get_content_region_avail().x, list(map(face_of, view.buttons))
    edit = f"{icons.ICON_FA_PEN}  {view.edit.text}" if view.edit else ""
    if edit and button_width(*faces, edit) > room:
        edit = icons.ICON_FA_PEN
    indent_by((room - button_width(*faces, *filter(None, [edit]))) / 2)
    draw_buttons(ui, view.buttons)
    if view.edit:
        same_line_if_fits(button_width(edit))
        if pressed(ui, labelled(edit, "Edit"), view.edit.tip):
            imgui.open_popup(POPUP)
        draw_row_editor(ui)
