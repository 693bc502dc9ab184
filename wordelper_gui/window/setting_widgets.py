"""One labelled control per kind of setting."""

from collections.abc import Mapping
from typing import TypeVar

from imgui_bundle import ImVec2, imgui

from wordelper_gui.state.app_state import AppState
from wordelper_gui.storage.settings import RANGES
from wordelper_gui.window.ui import Ui

Value = TypeVar("Value", bound=str)

LABEL_WIDTH = 5.6  # in em


def label(ui: Ui, text: str, tip: str) -> None:
    left = imgui.get_cursor_pos_x()
    imgui.align_text_to_frame_padding()
    imgui.text_unformatted(text)
    ui.tooltip(tip)
    if imgui.get_content_region_avail().x > 2.5 * LABEL_WIDTH * ui.em:
        imgui.same_line(left + LABEL_WIDTH * ui.em)


def chooser(name: str, chosen: Value, names: Mapping[Value, str]) -> Value | None:
    """A drop-down list; gives the value picked, if any."""
    picked = None
    imgui.set_next_item_width(-1)
    # Names may be the user's own, and ## would cut them short.
    shown = {value: text.replace("##", "# #") for value, text in names.items()}
    if imgui.begin_combo(f"##{name}", shown.get(chosen, "Custom"), imgui.ComboFlags_.height_large):
        for value, text in shown.items():
            if imgui.selectable(f"{text}###{name} {value}", value == chosen)[0]:
                picked = value
            if value == chosen:
                imgui.set_item_default_focus()
        imgui.end_combo()
    return picked


def choice(
    ui: Ui, state: AppState, name: str, text: str, tip: str, names: Mapping[str, str]
) -> None:
    label(ui, text, tip)
    if picked := chooser(name, getattr(state.settings, name), names):
        state.change(**{name: picked})


def stepper(
    ui: Ui,
    state: AppState,
    name: str,
    text: str,
    tip: str,
    stops: tuple[int, ...] = (),
    unit: str = "",
) -> None:
    label(ui, text, tip)
    value, side = getattr(state.settings, name), imgui.get_frame_height() * 1.2
    lower = max((stop for stop in stops or RANGES[name] if stop < value), default=None)
    higher = min((stop for stop in stops or RANGES[name] if stop > value), default=None)
    left, width = imgui.get_cursor_pos(), imgui.get_content_region_avail().x
    if ui.button(f"–###{name} down", enabled=lower is not None, width=side):
        state.change(**{name: lower})
    shown = f"{value}{unit}"
    imgui.same_line(left.x + (width - imgui.calc_text_size(shown).x) / 2)
    imgui.text_unformatted(shown)
    imgui.set_cursor_pos(ImVec2(left.x + width - side, left.y))
    if ui.button(f"+###{name} up", enabled=higher is not None, width=side):
        state.change(**{name: higher})


def switch(ui: Ui, state: AppState, name: str, text: str, tip: str) -> None:
    changed, value = imgui.checkbox(text, getattr(state.settings, name))
    ui.tooltip(tip)
    if changed:
        state.change(**{name: value})
