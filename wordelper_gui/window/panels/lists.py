"""The long lists: the guesses, the answers, and why a word is good."""

from collections.abc import Callable
from itertools import accumulate

from imgui_bundle import ImVec2, imgui
from imgui_bundle import icons_fontawesome_6 as icons

from wordelper_gui.state.advice.list_views import (
    GroupView,
    HeadingView,
    WordListView,
    WordRowView,
    answer_rows,
    answers_view,
    group_rows,
    guess_rows,
    guesses_view,
    why_view,
)
from wordelper_gui.state.advice.listing import Listing
from wordelper_gui.state.parts import Text, Tone
from wordelper_gui.window.panels.words import draw_word_menu
from wordelper_gui.window.theme import faded
from wordelper_gui.window.ui import Ui
from wordelper_gui.window.widgets.charts import draw_columns, draw_dot
from wordelper_gui.window.widgets.controls import pressed, put_on_board
from wordelper_gui.window.widgets.placing import (
    area,
    indent_by,
    rows_in_view,
    stretches_in_view,
)
from wordelper_gui.window.widgets.text import (
    as_drawn,
    heading,
    labelled,
    note,
    right_aligned,
    shortened,
    tooltip,
    write,
)
from wordelper_gui.window.widgets.tiles import draw_small_tiles
from wordelper_gui.wording.numbers import figure
from wordelper_gui.wording.sentence import joined

_TABLE = (
    imgui.TableFlags_.scroll_y.value
    | imgui.TableFlags_.row_bg.value
    | imgui.TableFlags_.pad_outer_x.value
)
_FIXED, _STRETCH = imgui.TableColumnFlags_.width_fixed, imgui.TableColumnFlags_.width_stretch
_WHOLE_ROW = imgui.SelectableFlags_.span_all_columns

Rows = Callable[[int, int], list[WordRowView]]


def draw_guesses(ui: Ui) -> None:
    view = ui.view(guesses_view)
    corner = imgui.get_cursor_screen_pos()
    pointed_at = imgui.is_mouse_hovering_rect(corner, corner + imgui.get_content_region_avail())
    if drawn := _draw_list(ui, "guesses", view, ui.view.rows(guess_rows)):
        # A pointer that only lies there, from the last click, is not aiming at a word.
        aiming = pointed_at and ui.pointer_at_edition != tuple(imgui.get_mouse_pos())
        ui.act(Listing.look_at_list, drawn.stop, aiming or ui.list_has_focus, drawn.start)


def draw_answers(ui: Ui) -> None:
    _draw_list(ui, "answers", ui.view(answers_view), ui.view.rows(answer_rows))


def _draw_key(ui: Ui, view: WordListView) -> None:
    """Always one line. What does not fit is left out, from the end."""
    for text in view.key:
        if imgui.calc_text_size(text.text).x + 3.3 * ui.em > imgui.get_content_region_avail().x:
            break
        draw_dot(ui, ui.colour_of(text.tone))
        imgui.text_disabled(text.text)
        tooltip(ui, text.tip)
        imgui.same_line(0, ui.em)
    status = view.status.text if view.status else Text("")
    if imgui.calc_text_size(status.text).x > imgui.get_content_region_avail().x:
        right_aligned(icons.ICON_FA_CIRCLE_INFO, ui.palette.muted)
    else:
        right_aligned(status.text, ui.palette.muted)
    tooltip(ui, joined(status.text, status.tip))


def _draw_bar(ui: Ui, share: float, colour: int) -> None:
    corner = imgui.get_cursor_screen_pos() + ImVec2(0, 0.3 * ui.em)
    size = ImVec2(max(2, share * imgui.get_content_region_avail().x), 0.4 * ui.em)
    imgui.get_window_draw_list().add_rect_filled(corner, corner + size, colour, ui.dot * 2)


def _draw_list(ui: Ui, name: str, view: WordListView, rows: Rows) -> range:
    """Gives the rows in view."""
    ui.list_has_focus = False
    if not view.rows:
        note(ui, view.note)
        return range(0)
    rank, word, *figures = view.headings
    columns, bar = _columns_that_fit(ui, figures, view)
    if view.edition != ui.list_edition:
        ui.list_edition, ui.pointer_at_edition = view.edition, tuple(imgui.get_mouse_pos())
        imgui.set_next_window_scroll(ImVec2(0, 0))
    size = ImVec2(0, 0 if ui.look.compact else -imgui.get_text_line_height_with_spacing())
    if not imgui.begin_table(name, 2 + bar + len(columns), _TABLE, size):
        return range(0)
    imgui.table_setup_scroll_freeze(0, 1)
    imgui.table_setup_column("", _FIXED, 0.5 * ui.em * max(4, len(str(view.highest_rank))))
    if bar:
        imgui.table_setup_column("", _FIXED, (0.75 * view.word_length + 1.2) * ui.em)
    imgui.table_setup_column("", _STRETCH)
    for _, width in columns:
        imgui.table_setup_column("", _FIXED, width)
    imgui.table_next_row(imgui.TableRowFlags_.headers)
    _draw_heading(ui, rank)
    imgui.table_next_column()
    note(ui, word.label)
    if bar and view.bar:
        imgui.table_next_column()
        write(ui, view.bar._replace(tone=Tone.MUTED))
    for column, _ in columns:
        _draw_heading(ui, column)
    stretches = [range(0)]
    height = imgui.get_text_line_height() + 2 * imgui.get_style().cell_padding.y
    for start, stop in stretches_in_view(view.rows + (1 if view.more else 0), height):
        stretches.append(range(start, stop))
        _draw_rows(ui, view, rows(start, min(stop, view.rows)), stretches[-1], len(columns), bar)
    imgui.end_table()
    if not ui.look.compact:
        _draw_key(ui, view)
    return max(stretches, key=len)  # another is the single row that has the focus


def _draw_rows(
    ui: Ui, view: WordListView, rows: list[WordRowView], lines: range, figures: int, has_bars: bool
) -> None:
    for line in lines:
        imgui.table_next_row()
        if line - lines.start < len(rows):
            _draw_row(ui, rows[line - lines.start], figures, has_bars)
            continue
        imgui.table_set_column_index(1)
        if not view.more or line < view.rows:  # the list changed during this frame
            imgui.new_line()
        elif imgui.selectable(labelled(view.more.label, view.more.id), False, _WHOLE_ROW)[0]:
            ui.act.do(view.more.action)


def _draw_row(ui: Ui, row: WordRowView, figures: int, has_bar: bool) -> None:
    imgui.table_next_column()
    right_aligned(row.rank, ui.palette.muted)
    imgui.table_next_column()
    imgui.push_style_color(
        imgui.Col_.text, ui.palette.green_text if row.is_likely else ui.palette.text
    )
    imgui.push_font(ui.fonts.bold, 0)
    if imgui.selectable(labelled(row.label, f"word {row.word}"), row.is_on_board, _WHOLE_ROW)[0]:
        put_on_board(ui, row.word)
    ui.list_has_focus |= imgui.is_item_focused() and imgui.get_io().nav_visible
    imgui.pop_font()
    imgui.pop_style_color()
    draw_word_menu(ui, row.word)
    if row.remark:
        tooltip(ui, row.remark)
        _draw_remark(ui, row)
    if has_bar:
        imgui.table_next_column()
        if row.behind:
            _draw_bar(ui, row.behind, faded(ui.palette.accent, 0.8))
    for number, text in enumerate(row.figures[:figures]):
        imgui.table_next_column()
        right_aligned(text, ui.palette.muted if number else ui.palette.text)


def _draw_remark(ui: Ui, row: WordRowView) -> None:
    """Where there is no room for it, a clock stands in."""
    imgui.same_line()
    fits = imgui.calc_text_size(row.remark).x <= imgui.get_content_region_avail().x
    imgui.text_disabled(row.remark if fits else icons.ICON_FA_CLOCK_ROTATE_LEFT)


def _draw_heading(ui: Ui, view: HeadingView) -> None:
    imgui.table_next_column()
    if view.sort is None:
        right_aligned(view.label, ui.palette.muted)
        tooltip(ui, view.tip)
        return
    text, colour = view.label, ui.palette.muted
    if view.falling is not None:
        arrow = icons.ICON_FA_CARET_DOWN if view.falling else icons.ICON_FA_CARET_UP
        text, colour = f"{arrow} {text}", ui.palette.text
    imgui.push_style_var(imgui.StyleVar_.selectable_text_align, ImVec2(1, 0))
    imgui.push_style_color(imgui.Col_.text, colour)
    if imgui.selectable(labelled(text, view.id), False)[0]:
        ui.act.do(view.sort)
    imgui.pop_style_color()
    imgui.pop_style_var()
    tooltip(ui, view.tip)


def _columns_that_fit(
    ui: Ui, figures: list[HeadingView], view: WordListView
) -> tuple[list[tuple[HeadingView, float]], bool]:
    """With their widths, and whether bars fit. Headings fold first, then the last columns go."""
    spare = imgui.get_content_region_avail().x - (4.9 + 0.75 * view.word_length) * ui.em
    bar = max(4 * ui.em, imgui.calc_text_size(view.bar.text).x + 1) if view.bar else 0
    for is_folded in (False, True):
        labels = [_in_two_lines(each.label) if is_folded else each.label for each in figures]
        # Room for >99.99%, or for the heading and its arrow.
        widths = [
            max(
                3.7 * ui.em,
                imgui.calc_text_size(label).x + 0.75 * ui.em * (each.falling is not None) + 2,
            )
            for each, label in zip(figures, labels, strict=True)
        ]
        if is_folded and view.bar:
            bar = max(3 * ui.em, imgui.calc_text_size(_in_two_lines(view.bar.text)).x + 1)
        if sum(widths) + bar + 0.5 * ui.em * (len(widths) + 1) <= spare:
            break
    else:
        bar = 0
    fitting = sum(end <= spare for end in accumulate(width + 0.5 * ui.em for width in widths))
    headings = (each._replace(label=label) for each, label in zip(figures, labels, strict=True))
    return list(zip(headings, widths, strict=True))[: max(1, fitting)], bool(bar)


def _in_two_lines(text: str) -> str:
    spaces = (at for at, char in enumerate(text) if char == " ")
    at = min(spaces, key=lambda at: abs(2 * at + 1 - len(text)), default=0)
    return f"{text[:at]}\n{text[at + 1 :]}" if at else text


def draw_why_panel(ui: Ui) -> None:
    if (view := ui.view(why_view)) is None:
        return
    opened = pressed(ui, labelled(icons.ICON_FA_ELLIPSIS, "word menu"), view.menu_tip)
    draw_word_menu(ui, view.word, opened=opened)
    imgui.same_line()
    heading(ui, view.heading, 1.05)
    note(ui, view.text)
    if (pointed := draw_columns(ui, view.sizes, 1.9 * ui.em)) is not None:
        for group in ui.view(group_rows, pointed, pointed + 1):
            tooltip(ui, group.tip)
    widest = max(imgui.calc_text_size(figure(view.sizes[0])).x, 1.9 * ui.em)
    with area("groups", 0, max(imgui.get_content_region_avail().y, 3 * ui.em)):
        for group in rows_in_view(view.groups, ui.view.rows(group_rows)):
            _draw_group(ui, group, widest)


def _draw_group(ui: Ui, group: GroupView, widest: float) -> None:
    imgui.begin_group()
    draw_small_tiles(ui, group.tiles, int(ui.em))
    imgui.same_line()
    indent_by(widest - imgui.calc_text_size(group.size).x)
    imgui.text_unformatted(group.size)
    imgui.same_line()
    imgui.text_disabled(as_drawn(shortened(group.words)))
    imgui.end_group()
    tooltip(ui, group.tip)
