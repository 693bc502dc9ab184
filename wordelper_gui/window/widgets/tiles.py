"""Drawing tiles: on the board, on the keyboard, and small ones in lists."""

from imgui_bundle import ImVec2, imgui

from wordelper_gui.state.views.shades import small_tiles
from wordelper_gui.window.ui import Ui
from wordelper_gui.window.widgets.direction import as_drawn, column_of
from wordelper_gui.window.widgets.text import bold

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
    if colour is None:
        outline = palette.muted if letter else palette.outline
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
    elif sign in ("earlier", "later"):
        size = radius * (1.4 if sign == "later" else -1.4)
        left, right = ImVec2(x - size, y + size), ImVec2(x + size, y + size)
        canvas.add_triangle_filled(left, ImVec2(x, y - size), right, ink)


def draw_outline(ui: Ui, x: float, y: float, side: float, colour: int) -> None:
    low, high = ImVec2(x, y), ImVec2(x + side, y + side)
    thickness = (1.5 if side <= SMALL_TILE * ui.em else 2.5) * ui.dot
    imgui.get_window_draw_list().add_rect(low, high, colour, side * ROUNDING, thickness=thickness)


def draw_small_tiles(ui: Ui, colours: str, side: float, word: str = "") -> None:
    """A row of tiles that takes its place in the layout like text."""
    corner, step = imgui.get_cursor_screen_pos(), int(side * 1.12)
    tiles = small_tiles(word, colours, ui.look.only_counts)
    for place, (text, colour) in enumerate(tiles):
        x = corner.x + step * column_of(place, len(tiles), ui.look.right_to_left)
        draw_tile(ui, x, corner.y, int(side), text, colour)
    imgui.dummy(ImVec2(step * len(tiles), side))
