"""The two long lists. Only the rows in view are drawn."""

from collections.abc import Iterator
from itertools import accumulate

from imgui_bundle import ImVec2, imgui
from imgui_bundle import icons_fontawesome_6 as icons

from wordelper_gui.engine.advice import Advice
from wordelper_gui.engine.game.position import Board
from wordelper_gui.engine.rank.columns import CHANCE, WINS, Column
from wordelper_gui.engine.words.lexicon import Ids
from wordelper_gui.state.app_state import AppState
from wordelper_gui.state.columns import capitals, columns_for
from wordelper_gui.state.listing import Lines
from wordelper_gui.window.ui import Ui, in_view, right_aligned
from wordelper_gui.window.word_menu import word_menu
from wordelper_gui.wording.sentence import percent

_TABLE = imgui.TableFlags_.scroll_y.value | imgui.TableFlags_.row_bg.value
_FIXED, _STRETCH = imgui.TableColumnFlags_.width_fixed, imgui.TableColumnFlags_.width_stretch


def draw_guesses(ui: Ui, state: AppState, advice: Advice, lines: Lines) -> None:
    ranking, places, words = lines.ranking, lines.places, advice.position.lexicon.words
    likeliest = min(board.chances[0] for board in advice.position.live_boards)
    shown = min(len(places), state.settings.list_size * state.listing.pages)
    columns = _columns_that_fit(ui, columns_for(advice.strategy), state.settings.length)
    if not _begin(ui, "guesses", 2 + len(columns), len(places)):
        return
    for column in columns:
        imgui.table_setup_column("", _FIXED, _width(ui, column))
    imgui.table_next_row(imgui.TableRowFlags_.headers)
    _sort_heading(ui, state, None, "#", "The strategy's own order.")
    imgui.table_next_column()
    ui.note("Word")
    for column in columns:
        _sort_heading(ui, state, column, column.heading(), column.tip())
    for line in _lines_in_view(shown + (shown < len(places))):
        if line == shown:
            imgui.table_set_column_index(1)
            if imgui.selectable("Show more", False, imgui.SelectableFlags_.span_all_columns)[0]:
                state.listing.show_more()
            continue
        at = int(places[line])
        rank = str(at + 1) if at < lines.ranked else ""
        _word_cells(
            ui, state, rank, str(words[ranking.ids[at]]), bool(ranking.chance[at] * 10 >= likeliest)
        )
        for column in columns:
            imgui.table_next_column()
            colour = ui.palette.text if column is columns[0] else ui.palette.muted
            right_aligned(column.spell(getattr(ranking, column.figure)[at]), colour)
    imgui.end_table()


def draw_answers(ui: Ui, state: AppState, board: Board, places: Ids) -> None:
    words = state.workspace.lexicon.words
    if not _begin(ui, "answers", 3, len(board.candidates)):
        return
    imgui.table_setup_column("", _FIXED, _width(ui, CHANCE))
    imgui.table_next_row(imgui.TableRowFlags_.headers)
    imgui.table_set_column_index(1)
    ui.note("Word")
    imgui.table_next_column()
    right_aligned(CHANCE.heading(), ui.palette.muted)
    ui.tooltip(CHANCE.tip())
    for line in _lines_in_view(len(places)):
        at = int(places[line])
        _word_cells(ui, state, str(at + 1), str(words[board.candidates[at]]), at < board.likely)
        imgui.table_next_column()
        right_aligned(percent(board.chances[at]), ui.palette.text)
    imgui.end_table()


def _width(ui: Ui, column: Column) -> float:
    return max(
        (3 if column is WINS else 2.5) * ui.em,
        imgui.calc_text_size(column.heading()).x + 0.75 * ui.em,
    )


def _columns_that_fit(ui: Ui, columns: tuple[Column, ...], length: int) -> list[Column]:
    """A narrow list drops its last columns rather than clip any."""
    spare = imgui.get_content_region_avail().x - (4.2 + 0.72 * length) * ui.em
    needed = accumulate(_width(ui, column) + 0.5 * ui.em for column in columns)
    return [
        c for c, width in zip(columns, needed, strict=True) if width <= spare or c is columns[0]
    ]


def _begin(ui: Ui, name: str, columns: int, words: int) -> bool:
    ui.list_has_focus = False
    # A list for another position starts at its top.
    if ui.scroll_to_top:
        ui.scroll_to_top = False
        imgui.set_next_window_scroll(ImVec2(0, 0))
    if not imgui.begin_table(
        f"{name}{columns}", columns, _TABLE | imgui.TableFlags_.pad_outer_x.value
    ):
        return False
    imgui.table_setup_scroll_freeze(0, 1)
    imgui.table_setup_column("", _FIXED, 0.5 * ui.em * max(4, len(str(words))))
    imgui.table_setup_column("", _STRETCH)
    return True


def _lines_in_view(count: int) -> Iterator[int]:
    for line in in_view(count):
        imgui.table_next_row()
        yield line


def _sort_heading(ui: Ui, state: AppState, column: Column | None, text: str, tip: str) -> None:
    listing = state.listing
    imgui.table_next_column()
    chosen = column is not None and column == listing.sort
    if chosen and column:
        falling = column.high_is_good != listing.reverse
        text = f"{icons.ICON_FA_CARET_DOWN if falling else icons.ICON_FA_CARET_UP} {text}"
    imgui.push_style_var(imgui.StyleVar_.selectable_text_align, ImVec2(1, 0))
    imgui.push_style_color(imgui.Col_.text, ui.palette.text if chosen else ui.palette.muted)
    if imgui.selectable(f"{text}###sort {column.heading() if column else 'rank'}", False)[0]:
        listing.sort_by(column)
    imgui.pop_style_color()
    imgui.pop_style_var()
    ui.tooltip(f"{tip} Click to sort.")


def _word_cells(ui: Ui, state: AppState, rank: str, word: str, stands_out: bool) -> None:
    imgui.table_next_column()
    right_aligned(rank, ui.palette.muted)
    imgui.table_next_column()
    imgui.push_style_color(
        imgui.Col_.text, ui.palette.green_text if stands_out else ui.palette.text
    )
    imgui.push_font(ui.fonts.bold, 0)
    selected = word == state.table.sheet.word
    if imgui.selectable(capitals(word), selected, imgui.SelectableFlags_.span_all_columns)[0]:
        state.table.put_word(word)
        imgui.set_nav_cursor_visible(False)  # Enter now belongs to the board again
    ui.list_has_focus |= imgui.is_item_focused() and imgui.get_io().nav_visible
    imgui.pop_font()
    imgui.pop_style_color()
    word_menu(state, word)
