"""Charts."""

import math
from collections.abc import Sequence

import numpy as np
from imgui_bundle import ImVec2, imgui, implot

from wordelper_gui.state.parts import Bar, Chart
from wordelper_gui.window.theme import CLEAR, faded, vec
from wordelper_gui.window.ui import Ui
from wordelper_gui.window.widgets.placing import indent_by, same_line_if_fits
from wordelper_gui.window.widgets.text import note, tooltip


def draw_columns(ui: Ui, values: Sequence[float], height: float) -> int | None:
    """Upright bars across the width. Gives the bar under the pointer."""
    corner, width = imgui.get_cursor_screen_pos(), imgui.get_content_region_avail().x
    step = min(width / len(values), 1.6 * ui.em)
    canvas = imgui.get_window_draw_list()
    tallest = max(1, *values)
    imgui.dummy(ImVec2(width, height))
    pointed = int((imgui.get_mouse_pos().x - corner.x) / step) if imgui.is_item_hovered() else -1
    for index, value in enumerate(values):
        left, bottom = round(corner.x + index * step), corner.y + height
        right = max(left + 1, round(corner.x + (index + 1) * step - max(1, step * 0.15)))
        colour = ui.palette.text if index == pointed else ui.palette.accent
        canvas.add_rect_filled(
            ImVec2(left, bottom - max(2, height * value / tallest)), ImVec2(right, bottom), colour
        )
    return pointed if 0 <= pointed < len(values) else None


def draw_bars(ui: Ui, bars: Sequence[Bar]) -> None:
    """Lying bars, each between its name and its figure."""
    canvas, width = imgui.get_window_draw_list(), imgui.get_content_region_avail().x
    names = max(imgui.calc_text_size(bar.name).x for bar in bars) + ui.em
    span = width - names - 4 * ui.em
    for bar in bars:
        corner = imgui.get_cursor_screen_pos()
        left, colour = corner.x + names, ui.palette.green if bar.stands_out else ui.palette.accent
        right = left + max(2, span * bar.share)
        for end, fill in ((right, faded(colour, 0.45)), (right - span * bar.pale, colour)):
            if end > left + 1:
                canvas.add_rect_filled(
                    ImVec2(left, corner.y), ImVec2(end, corner.y + ui.em), fill, 3 * ui.dot
                )
        canvas.add_text(corner, ui.palette.muted, bar.name)
        canvas.add_text(ImVec2(right + 0.4 * ui.em, corner.y), ui.palette.text, bar.figure)
        imgui.dummy(ImVec2(width, ui.em))
        tooltip(ui, bar.tip)


CHART_HEIGHT = 11  # in em
_STILL = implot.Flags_.no_inputs.value | implot.Flags_.no_frame.value | implot.Flags_.no_title.value


def draw_chart(ui: Ui, name: str, chart: Chart) -> None:
    palette, count, width = ui.palette, len(chart.labels), imgui.get_content_region_avail().x
    colours = [palette.accent, palette.yellow]
    draw_key(
        ui, [(series.name, colour) for series, colour in zip(chart.series, colours, strict=False)]
    )
    slots = {
        implot.Col_.plot_bg: CLEAR,
        implot.Col_.plot_border: CLEAR,
        implot.Col_.axis_grid: palette.outline,
        implot.Col_.axis_text: palette.muted,
        implot.Col_.inlay_text: palette.text,
    }
    for slot, colour in slots.items():
        implot.push_style_color(slot, colour)
    if implot.begin_plot(
        f"##{name}", ImVec2(-1, CHART_HEIGHT * ui.em), _STILL | implot.Flags_.no_legend.value
    ):
        plain = implot.AxisFlags_.no_tick_marks.value
        sides = implot.AxisFlags_.no_decorations.value if chart.has_bars else plain
        implot.setup_axes("", "", plain | implot.AxisFlags_.no_grid_lines.value, sides)
        widest = (
            max(imgui.calc_text_size(label).x for label in chart.labels)
            + (0.4 if chart.has_bars else 1.5) * ui.em
        )
        step = math.ceil(count * widest / max(widest, width - 4 * ui.em))
        named = range(
            0 if chart.has_bars else step // 2, count - (0 if chart.has_bars else step // 2), step
        ) or range(count // 2, count // 2 + 1)
        implot.setup_axis_ticks(
            implot.ImAxis_.x1, list(map(float, named)), [chart.labels[at] for at in named]
        )
        if chart.has_bars:
            implot.setup_axes_limits(-0.5, count - 0.5, 0, chart.high * 1.2, implot.Cond_.always)
            _plot_bars(ui, chart, colours, shows_figures=step == 1 and count * 2.5 * ui.em < width)
        else:
            marks = np.linspace(chart.low, chart.high, 3).tolist()
            implot.setup_axis_ticks(implot.ImAxis_.y1, marks, chart.marks)
            spare = (chart.high - chart.low) * 0.04
            implot.setup_axes_limits(
                -0.5, count - 0.5, chart.low - spare, chart.high + spare, implot.Cond_.always
            )
            for series, colour in zip(chart.series, colours, strict=False):
                look = implot.Spec(
                    line_color=vec(colour),
                    line_weight=2 * ui.dot,
                    marker=implot.Marker_.circle,
                    marker_size=2.5 * ui.dot,
                    marker_fill_color=vec(colour),
                )
                implot.plot_line(series.name, np.array(series.values, float), spec=look)
        pointed = round(implot.pixels_to_plot(imgui.get_mouse_pos()).x)
        implot.end_plot()
        tooltip(ui, chart.tips[pointed] if 0 <= pointed < count else "")
    implot.pop_style_color(len(slots))


def _plot_bars(ui: Ui, chart: Chart, colours: list[int], *, shows_figures: bool) -> None:
    """Stacked: each is drawn over the taller ones."""
    tops = np.cumsum([series.values for series in chart.series], axis=0, dtype=float)
    for series, top, colour in reversed(list(zip(chart.series, tops, colours, strict=False))):
        implot.plot_bars(
            series.name, top, 0.7, spec=implot.Spec(fill_color=vec(colour), line_color=vec(CLEAR))
        )
    for at, text in enumerate(chart.marks if shows_figures else ()):
        implot.plot_text(text, at, tops[-1][at], ImVec2(0, -0.7 * ui.em))


def draw_key(ui: Ui, names: list[tuple[str, int]]) -> None:
    for number, (name, colour) in enumerate(names):
        if number:
            same_line_if_fits(imgui.calc_text_size(name).x + 2 * ui.em, ui.em)
        draw_dot(ui, colour)
        note(ui, name)


def draw_dot(ui: Ui, colour: int) -> None:
    """In a key, before what the colour means."""
    middle = imgui.get_cursor_screen_pos() + ImVec2(0.35, 0.55) * ui.em
    imgui.get_window_draw_list().add_circle_filled(middle, 0.28 * ui.em, colour)
    indent_by(0.95 * ui.em)


def draw_progress(ui: Ui, share: float) -> None:
    if share < 1:
        imgui.progress_bar(share, ImVec2(-1, 0.3 * ui.em), "")
