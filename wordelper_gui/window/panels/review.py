"""A game's rows, graded."""

from itertools import pairwise

from imgui_bundle import imgui

from wordelper_gui.state.parts import Text, Tone
from wordelper_gui.state.review.views import GradesView, GradeView, ReviewView, review_view
from wordelper_gui.window.ui import Ui
from wordelper_gui.window.widgets.blocks import draw_with_aside
from wordelper_gui.window.widgets.controls import draw_buttons, draw_field
from wordelper_gui.window.widgets.placing import same_line_if_fits
from wordelper_gui.window.widgets.text import heading, labelled, note, wrapped, write
from wordelper_gui.window.widgets.tiles import draw_small_tiles, side_that_fits


def draw_review_panel(ui: Ui) -> None:
    view = ui.view(review_view)
    draw_with_aside(ui, "review", lambda: _draw_review(ui, view), view.aside)


def _draw_review(ui: Ui, view: ReviewView) -> None:
    note(ui, view.introduction)
    if imgui.is_window_appearing() and view.grades is None:
        imgui.set_keyboard_focus_here()
    draw_field(ui, view.words)
    draw_field(ui, view.answer, view.grade)
    draw_buttons(ui, view.sources)
    write(ui, Text(view.complaint, Tone.WARNING))
    if view.grades:
        imgui.separator()
        draw_grades(ui, view.grades, 2.5)


def draw_grades(ui: Ui, view: GradesView, tile: float = 1.6) -> None:
    """The size of a tile is in em."""
    draw_buttons(ui, view.boards)
    heading(ui, view.heading)
    for problem in view.problems:
        write(ui, Text(problem, Tone.WARNING))
    for sentence in view.afterthoughts:
        write(ui, sentence)
    for row in view.rows:
        _draw_grade(ui, row, tile)
    draw_buttons(ui, filter(None, [view.copy]))


def _draw_grade(ui: Ui, grade: GradeView, tile: float) -> None:
    imgui.spacing()
    draw_small_tiles(ui, grade.tiles, side_that_fits(len(grade.word), tile * ui.em))
    same_line_if_fits(18 * ui.em, ui.em)
    imgui.begin_group()
    for score, after in pairwise([*grade.scores, Text(grade.narrowed)]):
        heading(ui, score, 1)
        same_line_if_fits(imgui.calc_text_size(after.text).x + 0.5 * ui.em, ui.em)
    write(ui, grade.narrowed)
    for link in grade.links:
        same_line_if_fits(imgui.calc_text_size(link.label).x, ui.em)
        if imgui.text_link(labelled(wrapped(link.label, 0), link.id)):
            ui.act.do(link.action)
    for remark in grade.remarks:
        write(ui, remark)
    imgui.end_group()
