"""The part of the settings that holds the user's own words, lists and languages."""

from imgui_bundle import icons_fontawesome_6 as icons
from imgui_bundle import imgui, portable_file_dialogs

from wordelper_gui.state.app_state import AppState
from wordelper_gui.state.columns import capitals
from wordelper_gui.state.own_words import KIND_NAMES, MARK_NAMES, OwnWords
from wordelper_gui.window.setting_widgets import chooser
from wordelper_gui.window.ui import Ui, in_view, text_box
from wordelper_gui.wording.sentence import counted

MOST_MARKS_IN_VIEW = 6


def draw_own_words(ui: Ui, state: AppState) -> None:
    own, marks = state.own_words, list(state.workspace.shelf.marks.items())[::-1]
    entered, own.new_word = text_box("new word", "Add a word", own.new_word, "Add")
    imgui.same_line()
    if ui.button("Add", enabled=bool(own.new_word.strip())) or (entered and own.new_word.strip()):
        own.add_new_word()
    if not marks:
        return ui.note("Right-click a word in a list to mark it.")
    with ui.area(
        "marks",
        0,
        min(len(marks), MOST_MARKS_IN_VIEW + 0.5) * imgui.get_frame_height_with_spacing(),
    ):
        for index in in_view(len(marks)):
            word, mark = marks[index]
            if ui.button(f"{icons.ICON_FA_ROTATE_LEFT}###unmark {word}", "Undo"):
                own.mark(word, None)
            imgui.same_line()
            imgui.text_unformatted(capitals(word))
            imgui.same_line()
            imgui.text_disabled(MARK_NAMES[mark])


def draw_own_lists(ui: Ui, state: AppState) -> None:
    own = state.own_words
    for kind, kept in state.workspace.shelf.lists.items():
        if ui.button(f"{icons.ICON_FA_TRASH_CAN}###remove {kind}", "Stop using this list"):
            own.remove_list(kind)
        imgui.same_line()
        role = "This language" if kind == "language" else KIND_NAMES[kind]
        ui.text(f"{role}: {kept.name}, {counted(kept.words, 'word')}")
    own.kind = chooser("kind", own.kind, KIND_NAMES) or own.kind
    if own.kind == "language":
        _, own.name = text_box("name", "Its name", own.name)
    entered, own.path = text_box("path", "A file's path", own.path)
    if ui.button("Browse…", enabled=ui.file_dialog is None):
        ui.file_dialog = portable_file_dialogs.open_file("Choose a word list")
    imgui.same_line()
    if ui.button("Import", look="primary", enabled=not own.importing) or entered:
        own.start_import()
    _follow_the_dialog(ui, own)
    if own.report:
        ui.text(own.report, ui.palette.warning if own.failed else ui.palette.green_text)
        if own.report != ui.report_in_view:
            imgui.set_scroll_here_y(1)
    ui.report_in_view = own.report


def _follow_the_dialog(ui: Ui, own: OwnWords) -> None:
    if ui.file_dialog and ui.file_dialog.ready(0):
        chosen, ui.file_dialog = ui.file_dialog.result(), None
        if chosen:
            own.path = chosen[0]
            own.start_import()
        else:
            # With no dialog program installed, the result is the same as for Cancel.
            own.report, own.failed = "No file was chosen. If no dialog opened, type the path.", True
