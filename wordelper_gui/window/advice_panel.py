"""What remains, and what to play next."""

from imgui_bundle import icons_fontawesome_6 as icons
from imgui_bundle import imgui

from wordelper_gui.engine.alphabet import capitals
from wordelper_gui.state.app_state import AppState
from wordelper_gui.state.remarks import headline, troubles
from wordelper_gui.window.ui import Ui, same_line_if_fits
from wordelper_gui.window.word_tables import draw_answers, draw_guesses


def draw_advice_panel(ui: Ui, state: AppState) -> None:
    position = state.table.position
    if state.workspace.loading:
        ui.heading("Loading the words…")
        return
    if position != ui.listed_position:
        ui.listed_position, ui.scroll_to_top = position, True
    board = position.boards[0]
    ui.heading(headline(board), colour=ui.palette.green_text if board.solved else None)
    ui.tooltip("Likely words are at least a tenth as likely as the likeliest.")
    for trouble in troubles(position):
        ui.text(trouble, ui.palette.warning)
    if position.solved:
        ui.note("Well played. Start a new game, or click a tile to correct it.")
    if not position.live_boards:
        return
    ui.list_tab = ui.tabs(["Best guesses", "Possible answers"], ui.list_tab)
    _draw_search(ui, state)
    if ui.list_tab == 0:
        _draw_ranking(ui, state)
    elif len(places := state.listing.answers(board, position.lexicon)):
        draw_answers(ui, state, board, places)
    else:
        ui.note("No possible answer matches the search.")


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


def _draw_ranking(ui: Ui, state: AppState) -> None:
    task = state.advice_task()
    advice = task.latest
    if advice is None:
        ui.note(task.error or "Ranking…")
        return
    if advice.letters:
        ui.text(f"Letters to test: {' '.join(capitals(''.join(advice.letters)))}")
    if not advice.exact:
        ui.note("A big list, so it was sampled: figures are approximate.")
    if len(places := state.listing.guesses(advice)):
        draw_guesses(ui, state, advice, places)
    else:
        ui.note("No ranked guess matches the search.")
