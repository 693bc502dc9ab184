"""What panels draw with: the look, the window's own state, and small widgets."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from imgui_bundle import ImVec2, imgui, portable_file_dialogs

from wordelper_gui.window.fonts import BASE_SIZE, Fonts
from wordelper_gui.window.motion import Motion
from wordelper_gui.window.theme import CLEAR, WHITE, Palette, faded, vec


@dataclass
class Ui:
    fonts: Fonts
    palette: Palette
    em: float = BASE_SIZE
    label_widths: dict[str, float] = field(default_factory=dict)  # in bold, at size 1
    motion: Motion = field(default_factory=Motion)
    side_panel: str | None = None
    list_tab: int = 0
    focus_search: bool = False
    list_has_focus: bool = False
    scroll_to_top: bool = False
    keys_were_busy: bool = False
    was_navigating: bool = False
    focus_panel: bool = False
    report_in_view: str = ""
    pointed_repair: int = 0
    file_dialog: portable_file_dialogs.open_file | None = None
    _flowing: bool = False

    def toggle_panel(self, name: str) -> None:
        self.side_panel = None if self.side_panel == name else name

    @contextmanager
    def bold(self, scale: float = 1.0) -> Iterator[None]:
        imgui.push_font(self.fonts.bold, BASE_SIZE * scale)
        yield
        imgui.pop_font()

    def text(self, text: str, colour: int | None = None) -> None:
        """Wrapped, and never read as a format or a label."""
        imgui.push_style_color(imgui.Col_.text, colour or self.palette.text)
        imgui.push_text_wrap_pos(0)
        imgui.text_unformatted(text)
        imgui.pop_text_wrap_pos()
        imgui.pop_style_color()

    def note(self, text: str) -> None:
        self.text(text, self.palette.muted)

    def heading(self, text: str, scale: float = 1.25, colour: int | None = None) -> None:
        with self.bold(scale):
            self.text(text, colour)

    def centred(self, text: str, colour: int) -> None:
        """Wrapped, with each line centred."""
        width, lines = imgui.get_content_region_avail().x, [""]
        for word in text.split():
            if lines[-1] and imgui.calc_text_size(f"{lines[-1]} {word}").x > width:
                lines.append("")
            lines[-1] = f"{lines[-1]} {word}".strip()
        imgui.push_style_var(imgui.StyleVar_.item_spacing, ImVec2(0, 0.1 * self.em))
        for line in lines:
            indent_by((width - imgui.calc_text_size(line).x) / 2)
            imgui.text_colored(vec(colour), line)
        imgui.pop_style_var()

    def tooltip(self, text: str) -> None:
        if imgui.begin_item_tooltip():
            imgui.push_text_wrap_pos(20 * self.em)
            imgui.text_unformatted(text)
            imgui.pop_text_wrap_pos()
            imgui.end_tooltip()

    def button(
        self, label: str, tip: str = "", *, enabled: bool = True, look: str = "", width: float = 0
    ) -> bool:
        """`look` is "primary" for the accent colour, or "quiet" for no background."""
        col, accent = imgui.Col_, self.palette.accent
        colours = {
            "primary": [
                (col.button, accent),
                (col.button_hovered, faded(accent, 0.85)),
                (col.button_active, faded(accent, 0.7)),
                (col.text, WHITE),
            ],
            "quiet": [(col.button, CLEAR)],
        }.get(look if enabled or look == "quiet" else "", [])
        for slot, colour in colours:
            imgui.push_style_color(slot, colour)
        imgui.begin_disabled(not enabled)
        pressed = imgui.button(label, ImVec2(width, 0))
        imgui.end_disabled()
        imgui.pop_style_color(len(colours))
        if tip:
            self.tooltip(tip)
        return pressed

    def flow_start(self) -> None:
        self._flowing = False

    def flow(self, label: str, tip: str = "", *, enabled: bool = True, look: str = "") -> bool:
        """A button after the last one since flow_start, or on a new line if it doesn't fit."""
        if self._flowing:
            same_line_if_fits(button_width(label))
        self._flowing = True
        return self.button(label, tip, enabled=enabled, look=look)

    def tabs(self, labels: list[str], chosen: int, look: str = "") -> int:
        picked = chosen
        for index, label in enumerate(labels):
            if index:
                same_line_if_fits(button_width(label), 0.2 * self.em)
            if self.button(label, look=look if index == chosen else "quiet"):
                picked = index
        return picked

    @contextmanager
    def area(self, name: str, width: float, height: float, *, card: bool = False) -> Iterator[None]:
        flags = imgui.ChildFlags_.nav_flattened.value
        flags |= imgui.ChildFlags_.always_use_window_padding.value if card else 0
        background = 0 if card else imgui.WindowFlags_.no_background
        imgui.begin_child(name, ImVec2(width, height), flags, background)
        yield
        imgui.end_child()


def indent_by(pixels: float) -> None:
    imgui.set_cursor_pos_x(imgui.get_cursor_pos_x() + max(0, int(pixels)))


def text_box(name: str, hint: str, text: str, *buttons: str) -> tuple[bool, str]:
    """Leaves room for these buttons. Gives whether Enter was pressed, and the text."""
    imgui.set_next_item_width(
        -(button_width(*buttons) + imgui.get_style().item_spacing.x) if buttons else -1
    )
    _, text = imgui.input_text_with_hint(f"##{name}", hint, text)
    return imgui.is_item_deactivated() and is_enter_pressed(), text


def is_enter_pressed() -> bool:
    return any(
        imgui.is_key_pressed(key, False) for key in (imgui.Key.enter, imgui.Key.keypad_enter)
    )


def in_view(count: int) -> Iterator[int]:
    """Which of many equally tall lines need drawing."""
    clipper = imgui.ListClipper()
    clipper.begin(count)
    while clipper.step():
        yield from range(clipper.display_start, clipper.display_end)


def shortened(words: list[str]) -> str:
    """As many of the words as fit on the rest of the line."""
    width, text = imgui.get_content_region_avail().x, ", ".join(words)
    about = int(len(words) * width / imgui.calc_text_size(text).x)
    for count in range(min(len(words) - 1, max(1, about)), 0, -1):
        if imgui.calc_text_size(text).x <= width:
            break
        text = ", ".join(words[:count]) + ", …"
    return text


def right_aligned(text: str, colour: int) -> None:
    indent_by(imgui.get_content_region_avail().x - imgui.calc_text_size(text).x)
    imgui.text_colored(vec(colour), text)


def button_width(*labels: str) -> float:
    style = imgui.get_style()
    text = sum(imgui.calc_text_size(label, hide_text_after_double_hash=True).x for label in labels)
    return text + 2 * style.frame_padding.x * len(labels) + style.item_spacing.x * (len(labels) - 1)


def same_line_if_fits(width: float, spacing: float = -1) -> None:
    imgui.same_line(0, spacing)
    if imgui.get_content_region_avail().x < width:
        imgui.new_line()
