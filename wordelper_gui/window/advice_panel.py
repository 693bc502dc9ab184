"""What remains, and what to play next."""

from imgui_bundle import ImVec2, imgui
from imgui_bundle import icons_fontawesome_6 as icons

from wordelper_gui.engine.advice import Advice
from wordelper_gui.state.app_state import AppState
from wordelper_gui.state.columns import capitals
from wordelper_gui.state.hints import Hint
from wordelper_gui.state.remarks import headline, quality_of, troubles
from wordelper_gui.window.hints_panel import draw_hints
from wordelper_gui.window.rescue_panel import draw_rescue
from wordelper_gui.window.ui import Ui, same_line_if_fits
from wordelper_gui.window.why_panel import draw_why_panel
from wordelper_gui.window.word_tables import draw_answers, draw_guesses

GUESSES, ANSWERS, WHY = range(3)
TALL = 25  # in em: room for the list and the reasons together


def draw_advice_panel(ui: Ui, state: AppState) -> None:
    position = state.table.position
    if state.workspace.loading:
        ui.heading("Loading the words…")
        return
    ui.scroll_to_top |= state.listing.follow(position)
    if state.settings.gentle and position.live_boards and not position.stuck:
        draw_hints(ui, state)
        if state.table.hint != Hint.LIST:
            return
    board = state.board
    where = f"Board {state.board_number + 1}: " if position.rules.boards > 1 else ""
    ui.heading(
        "All solved" if where and position.won else where + headline(board),
        colour=ui.palette.green_text if board.won else None,
    )
    ui.tooltip("Likely words are at least a tenth as likely as the likeliest.")
    for trouble in troubles(position):
        ui.text(trouble, ui.palette.warning)
    draw_rescue(ui, state)
    if position.won:
        ui.note("Well played. Start a new game, or click a tile to correct it.")
    if not position.live_boards:
        return
    room = imgui.get_content_region_avail().y
    tall = room > TALL * ui.em and not state.settings.compact
    tabs = ["Best guesses", "Possible answers"] if tall else ["Guesses", "Answers", "Why"]
    ui.list_tab = ui.tabs(tabs, ui.list_tab % len(tabs))
    if ui.list_tab != WHY:
        _draw_search(ui, state)
        with ui.area(
            "list", 0, max(imgui.get_content_region_avail().y * (0.56 if tall else 1), 6 * ui.em)
        ):
            if ui.list_tab == GUESSES:
                draw_ranking(ui, state)
            else:
                _draw_answers(ui, state)
    if tall:
        imgui.separator()
    if tall or ui.list_tab == WHY:
        draw_why_panel(ui, state)


def _draw_search(ui: Ui, state: AppState) -> None:
    same_line_if_fits(5.5 * ui.em)
    if ui.focus_search:
        ui.focus_search = False
        imgui.set_keyboard_focus_here()
    imgui.set_next_item_width(-1)
    _, state.listing.query = imgui.input_text_with_hint(
        "##search",
        f"{icons.ICON_FA_MAGNIFYING_GLASS} Search",
        state.listing.query,
        imgui.InputTextFlags_.escape_clears_all,
    )


def _draw_answers(ui: Ui, state: AppState) -> None:
    if len(places := state.listing.answers(state.board, state.workspace.lexicon)):
        draw_answers(ui, state, state.board, places)
    else:
        ui.note("No possible answer matches.")


def draw_ranking(ui: Ui, state: AppState, most: int | None = None) -> None:
    ui.scroll_to_top |= state.listing.follow(state.table.position)
    task = state.advice_task()
    advice = task.latest
    if advice is None or task.error:
        ui.note(task.error or "Ranking…")
        return
    if not len(advice.ranking):
        ui.note("Loading the words…" if state.workspace.loading else "No listed word fits.")
        return
    _draw_status(ui, advice)
    corner = imgui.get_cursor_screen_pos()
    pointed_at = imgui.is_mouse_hovering_rect(corner, corner + imgui.get_content_region_avail())
    lines = state.listing.guesses(advice, hold=pointed_at or ui.list_has_focus, most=most)
    if len(lines.places):
        draw_guesses(ui, state, advice, lines)
    else:
        ui.note("No allowed guess matches.")


def _draw_status(ui: Ui, advice: Advice) -> None:
    """Always one line, so that the list below it never moves."""
    if advice.progress < 1:
        imgui.text_disabled("Looking ahead" if advice.strategy.looks_ahead else "Ranking")
        imgui.same_line()
        corner, width = imgui.get_cursor_screen_pos(), imgui.get_content_region_avail().x
        for share, colour in ((1, ui.palette.control), (advice.progress, ui.palette.accent)):
            low, high = ImVec2(0, 0.35 * ui.em), ImVec2(width * share, 0.65 * ui.em)
            imgui.get_window_draw_list().add_rect_filled(corner + low, corner + high, colour, ui.em)
        imgui.new_line()
        return
    letters = advice.letters and f"Letters to test: {' '.join(capitals(''.join(advice.letters)))}."
    imgui.text_disabled(quality_of(advice, letters or "", brief=True))
    ui.tooltip(
        "Proven: no other guess can do better. Approximate: there were too many words to count "
        "them all. While the pointer is on the list, its words stay where they are."
    )
