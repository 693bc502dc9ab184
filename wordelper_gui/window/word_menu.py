"""A word's menu."""

from imgui_bundle import imgui

from wordelper_gui.state.app_state import AppState
from wordelper_gui.state.columns import capitals


def word_menu(state: AppState, word: str, *, opened: bool = False) -> None:
    """For the last item drawn. It opens on a right click, or when told to."""
    name = f"menu {word}"
    if opened:
        imgui.open_popup(name)
    if not imgui.begin_popup_context_item(name):
        return
    imgui.text_disabled(capitals(word))
    for mark, label in state.own_words.choices_for(word).items():
        if imgui.selectable(label, False)[0]:
            state.own_words.mark(word, mark)
    imgui.end_popup()
