"""The blocks of a report, and the long list that may follow them."""

import math
from collections.abc import Callable, Iterable, Mapping

from imgui_bundle import ImVec2, imgui

from wordelper_gui.state.parts import (
    AsideView,
    Block,
    LineView,
    QuestionView,
    Table,
    TableRow,
    Text,
    TextField,
    TileLine,
    Tone,
)
from wordelper_gui.window.ui import Ui
from wordelper_gui.window.widgets.charts import draw_chart, draw_progress
from wordelper_gui.window.widgets.controls import (
    chooser_width,
    draw_buttons,
    draw_chooser,
    draw_field,
    face_of,
    is_closed_by_its_heading,
    is_enter_pressed,
)
from wordelper_gui.window.widgets.placing import (
    area,
    button_width,
    same_line_if_fits,
    stretches_in_view,
)
from wordelper_gui.window.widgets.text import (
    as_drawn,
    bold,
    centred,
    cut,
    heading,
    labelled,
    lines_of,
    note,
    right_aligned,
    write,
)
from wordelper_gui.window.widgets.tiles import draw_small_tiles, side_that_fits

TILE = 1.6  # in em
LEAST_REMARK = 10
LEAST_TO_SHARE, ASIDE_SHARE = 46, 0.48  # in em, and of the width


def draw_with_aside(ui: Ui, name: str, draw: Callable[[], None], aside: AsideView | None) -> None:
    """Side by side if there is room, or else the aside alone."""
    width = imgui.get_content_region_avail().x
    is_shared = aside and width > LEAST_TO_SHARE * ui.em
    if is_shared or not aside:
        with area(name, width * (1 - ASIDE_SHARE) - ui.em if is_shared else 0, 0):
            draw()
    if aside:
        if is_shared:
            imgui.same_line(0, ui.em)
        with area(f"aside {aside.heading}", 0, 0):
            is_busy = ui.keys_were_busy or imgui.get_io().nav_visible
            is_left = imgui.is_key_pressed(imgui.Key.escape, False) and not is_busy
            if is_closed_by_its_heading(ui, aside.heading, "close aside") or is_left:
                ui.act.do(aside.close)
            draw_blocks(ui, aside.blocks)


def draw_blocks(ui: Ui, blocks: Iterable[Block]) -> None:
    for number, block in enumerate(blocks):
        imgui.push_id(number)
        if number and block.heading:
            imgui.dummy(ImVec2(1, 0.3 * ui.em))
        _draw_block(ui, block)
        imgui.pop_id()


def _draw_block(ui: Ui, block: Block) -> None:
    heading(ui, block.heading, 1.1)
    for text in block.texts:
        write(ui, text)
    draw_figures(ui, block.figures)
    for line in block.tiles:
        _draw_tile_line(ui, line)
    if block.table:
        _draw_table(ui, block.table)
    if block.chart:
        draw_chart(ui, "chart", block.chart)
    for question in block.questions:
        _draw_question(ui, question)
    if block.field:
        _draw_field(ui, block, block.field)
    draw_buttons(ui, block.buttons)
    draw_progress(ui, block.progress)
    note(ui, block.note)


def _draw_field(ui: Ui, block: Block, field: TextField) -> None:
    """Its buttons are beside it, where there is room."""
    if block.takes_typing and (
        ui.focused_for != block.texts
        or imgui.is_window_appearing()
        or (
            is_enter_pressed() and not imgui.get_io().nav_visible and not imgui.is_any_item_active()
        )
    ):
        imgui.set_keyboard_focus_here()
        ui.focused_for = block.texts
    room, needed = imgui.get_content_region_avail().x, button_width(*map(face_of, block.buttons))
    spare = needed + imgui.get_style().item_spacing.x
    fits = bool(block.buttons) and room - spare > max(button_width(field.hint), 10 * ui.em)
    draw_field(ui, field, spare=spare if fits else 1)
    if fits:
        imgui.same_line()


def _draw_question(ui: Ui, question: QuestionView) -> None:
    imgui.align_text_to_frame_padding()
    note(ui, question.label)
    width = max(chooser_width(question.chooser.shown), 12 * ui.em)
    same_line_if_fits(width)
    draw_chooser(ui, question.chooser, width)


def draw_figures(ui: Ui, figures: Mapping[str, str]) -> None:
    if not figures:
        return
    with bold(ui, 1.7):
        widest = max(imgui.calc_text_size(figure).x for figure in figures.values())
    widest = max(
        widest, *(imgui.calc_text_size(word).x for name in figures for word in name.split())
    )
    columns = min(
        len(figures), max(1, int(imgui.get_content_region_avail().x / (widest + 0.6 * ui.em)))
    )
    columns = math.ceil(len(figures) / math.ceil(len(figures) / columns))
    if imgui.begin_table(f"figures{columns}", columns):
        for name, figure in figures.items():
            imgui.table_next_column()
            with bold(ui, 1.7):
                centred(ui, Text(figure))
            centred(ui, Text(name, Tone.MUTED))
        imgui.end_table()


def _draw_tile_line(ui: Ui, line: TileLine) -> None:
    side = side_that_fits(len(line.tiles), TILE * ui.em)
    below = imgui.get_cursor_screen_pos().y - imgui.get_io().display_size.y
    if below > 6 * side:  # a long list takes no time until it is scrolled to
        imgui.dummy(ImVec2(1, imgui.get_frame_height()))
        return
    left = imgui.get_cursor_screen_pos().x
    draw_small_tiles(ui, line.tiles, side)
    if line.button:
        same_line_if_fits(button_width(line.button.label))
        draw_buttons(ui, [line.button])
    if line.remark:
        same_line_if_fits(min(LEAST_REMARK * ui.em, imgui.calc_text_size(line.remark).x))
        is_below = imgui.get_cursor_screen_pos().x == left
        if not is_below:
            imgui.align_text_to_frame_padding()
        note(ui, line.remark)
        if is_below:  # so that it is nearer to its own tiles than to the next
            imgui.spacing()


def _draw_table(ui: Ui, table: Table) -> None:
    """Where its columns don't fit, each row is a line with its figures below."""
    columns = list(zip(table.headings, *(row.cells for row in table.rows), strict=True))
    widths = [
        max(imgui.calc_text_size(text).x for text in (*column[0].split(), *column[1:])) + 1
        for column in columns[1:]
    ]
    room = imgui.get_content_region_avail().x - sum(widths) - 0.5 * ui.em * len(columns)
    if room < 4.5 * ui.em:
        for row in table.rows:
            _draw_name(ui, row)
            note(ui, " · ".join(map("{} {}".format, table.headings[1:], row.cells[1:])))
        return
    extra = min(3 * ui.em, max(0, room - 12 * ui.em) / len(widths))
    flags = imgui.TableFlags_.row_bg.value | imgui.TableFlags_.pad_outer_x.value
    if not imgui.begin_table(f"table{len(columns)}", len(columns), flags):
        return
    imgui.table_setup_column("", imgui.TableColumnFlags_.width_stretch)
    for width in widths:
        imgui.table_setup_column("", imgui.TableColumnFlags_.width_fixed, width + extra)
    for title in table.headings:
        imgui.table_next_column()
        for line in lines_of(title, imgui.get_content_region_avail().x):
            right_aligned(line, ui.palette.muted)
    for row in table.rows:
        imgui.table_next_column()
        _draw_name(ui, row)
        for cell in row.cells[1:]:
            imgui.table_next_column()
            right_aligned(cell, ui.palette.green_text if row.stands_out else ui.palette.text)
    imgui.end_table()


def _draw_name(ui: Ui, row: TableRow) -> None:
    name = row.cells[0]
    if not row.action:
        write(ui, Text(name, Tone.GOOD if row.stands_out else Tone.PLAIN))
    elif imgui.selectable(
        labelled(cut(name), f"row {name}"), False, imgui.SelectableFlags_.span_all_columns
    )[0]:
        ui.act.do(row.action)


def draw_lines(ui: Ui, count: int, lines: Callable[[int, int], list[LineView]]) -> None:
    spacing = imgui.get_style().item_spacing.y
    height = 2 * imgui.get_text_line_height() + round(0.4 * ui.em)
    for start, stop in stretches_in_view(count, height + spacing):
        for line in lines(start, stop):
            corner, width = imgui.get_cursor_screen_pos(), imgui.get_content_region_avail().x
            if imgui.selectable(labelled("", line.id), line.is_open, 0, ImVec2(0, height))[0]:
                ui.act.do(line.action)
            canvas, figure = imgui.get_window_draw_list(), imgui.calc_text_size(line.figure.text).x
            top, room = corner + ImVec2(0.3 * ui.em, 0.15 * ui.em), width - figure - 1.2 * ui.em
            canvas.add_text(top, ui.palette.text, as_drawn(cut(line.title, room)))
            canvas.add_text(
                top + ImVec2(0, imgui.get_text_line_height() + 0.1 * ui.em),
                ui.palette.muted,
                as_drawn(cut(line.detail, room)),
            )
            canvas.add_text(
                corner
                + ImVec2(width - figure - 0.3 * ui.em, (height - imgui.get_text_line_height()) / 2),
                ui.colour_of(line.figure.tone),
                line.figure.text,
            )
