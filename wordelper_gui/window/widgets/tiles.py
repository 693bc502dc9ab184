"""Tiles: one, a small row of them, and a whole board."""

from imgui_bundle import ImVec2, imgui

from wordelper_gui.state.board.views import BoardView, GridView
from wordelper_gui.state.helper.screen import HelperScreen
from wordelper_gui.state.parts import SmallTile
from wordelper_gui.window.theme import WHITE, faded
from wordelper_gui.window.ui import Ui
from wordelper_gui.window.widgets.text import as_drawn, bold, column_of

ROUNDING = 0.14  # of a tile's side
SMALL_TILE = 1.875  # in em


def draw_label(ui: Ui, text: str, x: float, y: float, size: float, colour: int) -> None:
    """Bold text centred on a point."""
    size, font = float(max(6, round(size))), ui.fonts.bold
    if text not in ui.label_widths:
        with bold(ui, 4):
            ui.label_widths[text] = imgui.calc_text_size(text).x / imgui.get_font_size()
    width = ui.label_widths[text] * size
    corner = ImVec2(round(x - width / 2), round(y - size / 2))
    imgui.get_window_draw_list().add_text(font, size, corner, colour, as_drawn(text))


def draw_tile(
    ui: Ui, x: float, y: float, side: float, letter: str, colour: str | None, squash: float = 1
) -> None:
    """With no colour, an outline. `squash` is the tile's height while it flips."""
    palette, canvas = ui.palette, imgui.get_window_draw_list()
    is_small = side <= SMALL_TILE * ui.em
    inset = side * (1 - squash) / 2
    low, high = ImVec2(x, y + inset), ImVec2(x + side, y + side - inset)
    if colour is None or palette.paint(colour).sign == "question":
        outline = palette.muted if letter or colour else palette.outline
        canvas.add_rect(
            low, high, outline, side * ROUNDING, thickness=(1 if is_small else 2) * ui.dot
        )
    else:
        paint = palette.paint(colour)
        ground = palette.paint("0") if paint.sign == "disc" else paint
        canvas.add_rect_filled(low, high, ground.fill, side * ROUNDING)
        if paint.sign == "disc":
            canvas.add_circle_filled((low + high) / 2, 0.47 * side * squash, paint.fill)
    if squash > 0.6:
        if letter:
            ink = palette.text if colour is None else palette.paint(colour).ink
            size = side * (0.75 if is_small else 0.6)
            draw_label(ui, letter, x + side / 2, y + side / 2, size, ink)
        if colour:
            near = side * (0.17 if letter else 0.5)
            draw_mark(ui, x + side - near, y + near, side * (0.075 if letter else 0.2), colour)


def draw_mark(ui: Ui, x: float, y: float, radius: float, colour: str) -> None:
    """The sign that goes with a colour, if it has one."""
    canvas, (_, ink, sign) = imgui.get_window_draw_list(), ui.palette.paint(colour)
    if sign == "dot":
        canvas.add_circle_filled(ImVec2(x, y), radius * 1.15, ink)
    elif sign == "ring":
        canvas.add_circle(ImVec2(x, y), radius, ink, thickness=max(1, radius / 2.5))
    elif sign == "question":
        draw_label(ui, "?", x, y + radius * 0.4, radius * 4.4, ink)
    elif sign in ("earlier", "later"):
        size = radius * (1.4 if sign == "later" else -1.4)
        left, right = ImVec2(x - size, y + size), ImVec2(x + size, y + size)
        canvas.add_triangle_filled(left, ImVec2(x, y - size), right, ink)


def draw_outline(ui: Ui, x: float, y: float, side: float, colour: int) -> None:
    low, high = ImVec2(x, y), ImVec2(x + side, y + side)
    thickness = (1.5 if side <= SMALL_TILE * ui.em else 2.5) * ui.dot
    imgui.get_window_draw_list().add_rect(low, high, colour, side * ROUNDING, thickness=thickness)


def side_that_fits(count: int, largest: float) -> float:
    """For so many small tiles, on the rest of the line."""
    return min(largest, imgui.get_content_region_avail().x / max(1, count) / 1.15)


def draw_small_tiles(ui: Ui, tiles: list[SmallTile], side: float) -> None:
    """A row of tiles that takes its place in the layout like text."""
    corner, step = imgui.get_cursor_screen_pos(), int(side * 1.12)
    for place, (text, colour) in enumerate(tiles):
        x = corner.x + step * column_of(place, len(tiles), ui.look.right_to_left)
        draw_tile(ui, x, corner.y, int(side), text, colour)
    imgui.dummy(ImVec2(step * len(tiles), side))


_BUTTONS = (
    imgui.ButtonFlags_.mouse_button_left.value
    | imgui.ButtonFlags_.mouse_button_right.value
    | imgui.ButtonFlags_.enable_nav.value
)
_STRIKE = 0xFF4040FF


def draw_grid(
    ui: Ui, view: BoardView, grid: GridView, corner: ImVec2, step: int, lines: int
) -> None:
    side = step - (round(step * 0.09) if step > 27 * ui.dot else round(ui.dot))
    for index, row in enumerate(grid.rows[:lines]):
        left = corner.x + (round(step * ui.motion.shake()) if row.is_typed else 0)
        y = corner.y + index * step
        for place, counter in enumerate(row.counters, view.length):
            x = left + step * place + (step - side)
            draw_tile(ui, x, y, side, str(counter.tiles), counter.colour)
            name = f"counter {row.number} {counter.colour}"
            if view.colours_are_typed and (turn := _clicks(ui, name, x, y, side)):
                word, count = "".join(tile.letter for tile in row.tiles), counter.tiles + turn
                ui.act(
                    HelperScreen.set_counter,
                    row.number,
                    word,
                    counter.colour,
                    count % counter.stops,
                )
        for place, tile in enumerate(row.tiles):
            x = left + step * column_of(place, view.length, ui.look.right_to_left)
            flip = ui.motion.flip(place, view.length) if row.is_newest else 1
            # A colour that the program reveals shows only once the tile has turned half way.
            colour = tile.colour if flip > 0.5 or view.colours_are_typed else None
            draw_tile(ui, x, y, side, tile.letter, colour, abs(2 * flip - 1))
            if tile.has_cursor or (row.is_typed and tile.letter):
                draw_outline(
                    ui, x, y, side, ui.palette.accent if tile.has_cursor else ui.palette.muted
                )
            if tile.known_letter:
                middle = x + side / 2, y + side / 2
                draw_label(ui, tile.known_letter, *middle, side * 0.6, ui.palette.muted)
            if tile.takes_next_digit:
                draw_outline(ui, x, y, side, ui.palette.accent)
                _draw_underline(x, y, side, WHITE)
            if row.is_unknown:
                _draw_underline(x, y, side, ui.palette.warning)
            if tile.is_doubted:
                ring = ui.palette.text if tile.has_cursor else ui.palette.warning
                draw_outline(ui, x - 2 * ui.dot, y - 2 * ui.dot, side + 4 * ui.dot, ring)
                draw_label(ui, "?", x + side * 0.16, y + side * 0.2, side * 0.3, WHITE)
            if tile.is_false:
                ends = ImVec2(x + 2, y + side - 2), ImVec2(x + side - 2, y + 2)
                imgui.get_window_draw_list().add_line(*ends, _STRIKE, max(2, side * 0.06))
            is_live = tile.letter and view.tiles_turn
            name = f"tile {grid.board} {row.number} {place}"
            if is_live and (turn := _clicks(ui, name, x, y, side)):
                ui.act(HelperScreen.cycle_colour, grid.board, row.number, place, turn)


def _draw_underline(x: float, y: float, side: float, colour: int) -> None:
    low = ImVec2(x + side * 0.22, y + side * 0.84)
    high = ImVec2(x + side * 0.78, y + side * 0.84 + max(2, side * 0.05))
    imgui.get_window_draw_list().add_rect_filled(low, high, colour)


def _clicks(ui: Ui, name: str, x: float, y: float, side: float) -> int:
    """1 for a click on this tile, and -1 for a right click."""
    imgui.set_cursor_screen_pos(ImVec2(x, y))
    clicked = imgui.invisible_button(name, ImVec2(side, side), _BUTTONS)
    if imgui.is_item_hovered():
        imgui.set_mouse_cursor(imgui.MouseCursor_.hand)
        draw_outline(ui, x, y, side, faded(ui.palette.text, 0.7))
    return clicked * (-1 if imgui.is_mouse_released(imgui.MouseButton_.right) else 1)
