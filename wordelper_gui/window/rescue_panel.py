"""Ways out of a dead end."""

from imgui_bundle import imgui

from wordelper_gui.state.app_state import AppState
from wordelper_gui.state.columns import capitals
from wordelper_gui.state.remarks import hidden_by_marks
from wordelper_gui.state.rescue import NOT_LISTED
from wordelper_gui.window.ui import Ui
from wordelper_gui.window.word_menu import word_menu

MOST_WHEN_STUCK, MOST_OTHERWISE = 5, 2


def draw_rescue(ui: Ui, state: AppState) -> None:
    rescue, ui.pointed_repair = state.rescue(), 0
    if rescue is None:
        return
    marked = hidden_by_marks(rescue.position, state.workspace.shelf.marks)
    for word in marked:
        if ui.button(f"{capitals(word)} fits: undo my mark###restore {word}"):
            state.own_words.mark(word, None)
    if rescue.lead and (rescue.repairs or not marked):
        ui.note(rescue.lead)
    for number, repair in enumerate(
        rescue.repairs[: MOST_WHEN_STUCK if rescue.position.stuck else MOST_OTHERWISE]
    ):
        tip = "Make this change" + " (Ctrl+E)" * (not number)
        if ui.button(f"{rescue.repair_text(repair)}###repair {number}", tip):
            state.helper.apply(repair)
        if imgui.is_item_hovered() or (imgui.is_item_focused() and imgui.get_io().nav_visible):
            ui.pointed_repair = number
    if rescue.colouring:
        ui.note(rescue.colouring_text)
        if ui.button(f"Use {rescue.colouring} colouring"):
            state.change(colouring=rescue.colouring)
    for unlisted in rescue.unlisted:
        imgui.separator()
        ui.text(rescue.knowledge_text(unlisted))
        ui.note(NOT_LISTED if unlisted.spellings else "No spelling at all fits these colours.")
        ui.flow_start()
        for word in (word for word in unlisted.spellings if word not in marked):
            if ui.flow(
                f"{capitals(word)}###spelling {unlisted.board} {word}", "Put it on the board"
            ):
                state.table.put_word(word)
            word_menu(state, word)
