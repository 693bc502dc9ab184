"""Arrange one to eight boards as large as they fit."""

from imgui_bundle import ImVec2, imgui

from wordelper_gui.state.app_state import AppState
from wordelper_gui.state.columns import capitals
from wordelper_gui.state.sheet import Tile
from wordelper_gui.window.grid import draw_grid
from wordelper_gui.window.tiles import draw_label
from wordelper_gui.window.ui import Ui
from wordelper_gui.wording.sentence import counted

# In em. Boards that would need tiles under the smallest scroll instead.
LARGEST_TILE, SMALLEST_TILE, SCROLLED_TILE = 5.2, 0.95, 1.3
LINE = 1.15  # in em, for the words under a board


def draw_boards(ui: Ui, state: AppState, room: ImVec2) -> None:
    settings, entered = state.table.sheet.settings, len(state.table.sheet.rows)
    boards, gap = settings.boards, int((0.5 if settings.boards > 4 else 1) * ui.em)
    rows = max(
        entered, min(settings.tries, max(3, entered + 1)) if settings.compact else settings.tries
    )
    captioned = boards > 1 and state.table is state.helper and not settings.gentle
    caption = gap + captioned * (imgui.get_frame_height() + LINE * ui.em) if boards > 1 else 0

    def fit(columns: int, least: float) -> tuple[int, int]:
        across = (room.x - gap * (columns - 1)) / columns / settings.length
        down = (room.y / -(-boards // columns) - caption) / rows
        return int(min(across, max(down, least), LARGEST_TILE * ui.em)), columns

    even = {-(-boards // lines) for lines in range(1, boards + 1)}
    step, columns = max(fit(columns, 0) for columns in even)
    if step < SMALLEST_TILE * ui.em:
        step, columns = max(fit(columns, SCROLLED_TILE * ui.em) for columns in even)
    step, lines = max(step, 6), -(-boards // columns)
    words = max(1, min(6, 1 + int((room.y / lines - step * rows - caption) / (LINE * ui.em))))
    pitch = ImVec2(
        step * settings.length + gap,
        int(step * rows + caption + captioned * (words - 1) * LINE * ui.em),
    )
    corner, marked = imgui.get_cursor_screen_pos(), _tile_to_mend(ui, state)
    left = corner.x + (room.x - pitch.x * columns + gap + step * 0.09) // 2
    for board in range(boards):
        down, across = divmod(board, columns)
        at = ImVec2(left + across * pitch.x, corner.y + down * pitch.y)
        draw_grid(ui, state.table, board, at, step, rows, marked)
        if captioned and not state.workspace.loading:
            _draw_caption(
                ui, state, board, ImVec2(at.x, at.y + step * rows), pitch.x - gap - 2, words
            )
    imgui.set_cursor_screen_pos(corner)
    imgui.dummy(ImVec2(1, pitch.y * lines))


def _tile_to_mend(ui: Ui, state: AppState) -> Tile | None:
    rescue = state.rescue()
    if not rescue or not rescue.repairs:
        return None
    repair = rescue.repairs[min(ui.pointed_repair, len(rescue.repairs) - 1)]
    return Tile(repair.board, repair.row, repair.place)


def _draw_caption(
    ui: Ui, state: AppState, number: int, at: ImVec2, width: float, words: int
) -> None:
    """A board's count, which also chooses it for the lists, and its likeliest words."""
    position = state.table.position
    board = position.boards[number]
    count = (
        counted(len(board.candidates), "word")
        if width > 6 * ui.em
        else f"{len(board.candidates):,}"
    )
    imgui.set_cursor_screen_pos(at)
    label, chosen = "Solved" if board.solved else count, number == state.board_number
    tip = f"List the words of board {number + 1} (Ctrl+B for the next)"
    if ui.button(
        f"{label}###board {number}",
        tip,
        enabled=not board.solved,
        look="primary" * chosen,
        width=width,
    ):
        state.chosen_board = number
    top = at.y + imgui.get_frame_height() + 0.75 * ui.em
    size = min(0.9 * ui.em, 1.5 * width / position.lexicon.length)
    colour = ui.palette.green_text if len(board.candidates) == 1 else ui.palette.muted
    for line, word in enumerate(
        position.lexicon.spell(board.candidates[: 0 if board.solved else words])
    ):
        draw_label(ui, capitals(word), at.x + width / 2, top + line * LINE * ui.em, size, colour)
