"""A game's rows, graded."""

import math

from imgui_bundle import imgui

from wordelper_gui.engine.analysis.review import Grade
from wordelper_gui.state.app_state import AppState
from wordelper_gui.state.columns import capitals
from wordelper_gui.state.reviewing import LUCK, SKILL, verdict
from wordelper_gui.window.charts import draw_bar
from wordelper_gui.window.tiles import small_tiles
from wordelper_gui.window.ui import Ui, same_line_if_fits, text_box
from wordelper_gui.wording.sentence import counted


def draw_review_panel(ui: Ui, state: AppState) -> None:
    _draw_chooser(ui, state)
    task, game = state.reviewing.task(), state.reviewing.game
    if task is None or game is None:
        return
    grades = task.latest or []
    imgui.separator()
    if not task.done:
        ui.heading(f"Grading row {min(len(grades) + 1, len(game.rows))} of {len(game.rows)}…")
    elif grades:
        ui.heading(verdict(grades))
    if task.done and len(grades) < len(game.rows):
        ui.text(
            task.error or "No word fits the colours, so the other rows can't be graded.",
            ui.palette.warning,
        )
    for index, grade in enumerate(grades):
        _draw_grade(ui, state, index, grade)
    if grades:
        imgui.separator()
        ui.heading("How the field narrowed", 1.05)
        counts = [
            ("Start", grades[0].before),
            *((f"Row {n}", g.after) for n, g in enumerate(grades, 1)),
        ]
        widest = math.log1p(max(count for _, count in counts))
        for name, count in counts:
            draw_bar(ui, name, f"{count:,}", math.log1p(count) / widest, ui.palette.accent)
            ui.tooltip("Words that fit, on a logarithmic scale.")


def _draw_chooser(ui: Ui, state: AppState) -> None:
    reviewing = state.reviewing
    ui.note("Type a game's guesses, or take the game from another tab.")
    if imgui.is_window_appearing() and reviewing.game is None:
        imgui.set_keyboard_focus_here()
    entered, reviewing.words = text_box("guesses", "The guesses, in order", reviewing.words)
    answered, reviewing.answer = text_box(
        "answer", "The answer, if it was not guessed", reviewing.answer, "Grade"
    )
    imgui.same_line()
    if (
        ui.button("Grade", look="primary", enabled=not state.workspace.loading)
        or entered
        or answered
    ):
        reviewing.take_typed()
    ui.flow_start()
    for label, table in (("The helper's game", state.helper), ("The game played", state.play)):
        if ui.flow(label, enabled=table.can_be_reviewed):
            state.review(table)
    if reviewing.complaint:
        ui.text(reviewing.complaint, ui.palette.warning)


def _draw_grade(ui: Ui, state: AppState, index: int, grade: Grade) -> None:
    imgui.spacing()
    side = min(2.5 * ui.em, imgui.get_content_region_avail().x / len(grade.guess) / 1.15)
    small_tiles(ui, grade.colours, side, grade.guess)
    same_line_if_fits(22 * ui.em, ui.em)
    imgui.begin_group()
    for text, tip in ((f"Skill {grade.skill}", SKILL), (f"Luck {grade.luck}", LUCK)):
        with ui.bold():
            imgui.text_unformatted(text)
        ui.tooltip(tip)
        imgui.same_line(0, ui.em)
    imgui.text_unformatted(f"{counted(grade.before, 'word')}, then {grade.after:,}")
    same_line_if_fits(8 * ui.em, ui.em)
    if imgui.text_link(f"Try another guess###open {index}"):
        state.open_in_helper(index)
    digits = 3 if 0 < grade.cost < 0.02 else 2
    own, best, cost = (
        f"{n:.{digits}f}" for n in (grade.expected_guesses, grade.best_expected_guesses, grade.cost)
    )
    if grade.best == grade.guess:
        ui.note(f"It takes {own} guesses on average, and none found is better.")
    else:
        ui.note(
            f"It takes {own} guesses on average; {capitals(grade.best)} takes {best}. Cost: {cost}."
        )
    if not grade.legal:
        ui.text("This guess breaks the rule of the mode.", ui.palette.warning)
    imgui.end_group()
