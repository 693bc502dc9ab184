"""The answer at a glance, and the likely words."""

from imgui_bundle import ImVec2, imgui
from imgui_bundle import icons_fontawesome_6 as icons

from wordelper_gui.state.actions import Actions, action
from wordelper_gui.state.views.answer import AnswerView, AsideView, LikelyView
from wordelper_gui.state.views.parts import Look
from wordelper_gui.window.panels.word_menu import draw_word_menu
from wordelper_gui.window.ui import Ui
from wordelper_gui.window.widgets.controls import pressed, put_on_board, with_keys
from wordelper_gui.window.widgets.direction import as_drawn
from wordelper_gui.window.widgets.placing import button_width, indent_by
from wordelper_gui.window.widgets.text import bold, heading, labelled, tooltip, write
from wordelper_gui.wording import advice as say_advice

LARGEST_WORD = 2.3  # times the usual text
KEPT_LINES = 2  # below the word, so that the list stays put when a second line arrives


def draw_answer(ui: Ui, view: AnswerView) -> None:
    menu = icons.ICON_FA_ELLIPSIS
    top, room = imgui.get_cursor_pos_y(), imgui.get_content_region_avail().x
    room -= imgui.calc_text_size(view.lead).x + button_width(menu) + 2 * ui.em
    with bold(ui):
        widest = room / imgui.calc_text_size(view.word.label).x
    scale = max(1, min(1.7 if ui.look.compact else LARGEST_WORD, widest))
    height = scale * ui.em + 2 * imgui.get_style().frame_padding.y
    imgui.set_cursor_pos_y(top + (height - ui.em) / 2)
    imgui.text_disabled(view.lead)
    imgui.same_line()
    imgui.set_cursor_pos_y(top)
    with bold(ui, scale):
        imgui.push_style_color(
            imgui.Col_.text, ui.palette.text if view.is_settled else ui.palette.muted
        )
        if pressed(ui, labelled(view.word.label, "the answer"), look=Look.QUIET):
            put_on_board(ui, view.word.word)
        imgui.pop_style_color()
    tooltip(ui, with_keys(ui, view.word.tip, action(Actions.take_first_suggestion)))
    imgui.same_line()
    indent_by(imgui.get_content_region_avail().x - button_width(menu))
    imgui.set_cursor_pos_y(top + (height - imgui.get_frame_height()) / 2)
    opened = pressed(ui, labelled(menu, "answer menu"), say_advice.WORD_MENU_TIP(), look=Look.QUIET)
    draw_word_menu(ui, view.word.word, opened=opened)
    imgui.set_cursor_pos_y(top + height + 0.1 * ui.em)
    imgui.push_style_var_y(imgui.StyleVar_.item_spacing, round(0.25 * ui.em))
    bottom = imgui.get_cursor_pos_y() + KEPT_LINES * imgui.get_text_line_height_with_spacing()
    write(ui, view.sentence)
    for aside in view.asides:
        _draw_aside(ui, aside)
    if imgui.get_cursor_pos_y() < bottom - 1:
        imgui.new_line()
    imgui.pop_style_var()


def draw_likely(ui: Ui, view: LikelyView, lines: int) -> None:
    heading(ui, view.heading, 1.05)
    imgui.push_style_var(
        imgui.StyleVar_.item_spacing, ImVec2(round(0.75 * ui.em), round(0.25 * ui.em))
    )
    line, dots, is_cut = 1, imgui.calc_text_size("…").x + 0.75 * ui.em, view.more
    for number, word in enumerate(view.words):
        width = imgui.calc_text_size(word.label).x
        if number:
            imgui.same_line()
            is_last = number == len(view.words) - 1 and not view.more
            if imgui.get_content_region_avail().x < width + (
                dots if line == lines and not is_last else 0
            ):
                imgui.new_line()
                if is_cut := line == lines:
                    break
                line, is_cut = line + 1, view.more
        imgui.push_style_color(imgui.Col_.text, ui.colour_of(view.tone))
        if imgui.selectable(
            labelled(word.label, f"likely {word.word}"), False, 0, ImVec2(width, 0)
        )[0]:
            put_on_board(ui, word.word)
        imgui.pop_style_color()
        tooltip(ui, word.tip)
        draw_word_menu(ui, word.word)
    if is_cut:
        imgui.same_line()
        imgui.text_disabled("…")
    imgui.pop_style_var()


def _draw_aside(ui: Ui, aside: AsideView) -> None:
    """The whole sentence is a button for its word."""
    corner = imgui.get_cursor_screen_pos()
    write(ui, aside.text)
    if aside.word:
        size = imgui.get_item_rect_size()
        imgui.set_cursor_screen_pos(corner)
        if imgui.selectable(labelled("", f"aside {aside.id}"), False, 0, size)[0]:
            put_on_board(ui, aside.word.word)
        if imgui.is_item_hovered():  # its highlight covers the text
            imgui.get_window_draw_list().add_text(
                imgui.get_font(),
                ui.em,
                corner,
                ui.palette.text,
                as_drawn(aside.text.text),
                wrap_width=size.x + 1,
            )
        draw_word_menu(ui, aside.word.word)
