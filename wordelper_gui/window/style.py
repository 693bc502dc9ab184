"""The spacing and colours of Dear ImGui's own widgets."""

from imgui_bundle import ImVec2, imgui

from wordelper_gui.window.theme import BLACK, CLEAR, Palette, faded, vec


def apply_style(palette: Palette, em: float) -> None:
    style, col = imgui.get_style(), imgui.Col_

    def pixels(x: float, y: float) -> ImVec2:
        # Fractions would add up over a long list, and put its end out of reach.
        return ImVec2(round(x * em), round(y * em))

    style.window_padding = pixels(0.8, 0.7)
    style.frame_padding = pixels(0.6, 0.35)
    style.item_spacing = pixels(0.5, 0.45)
    style.cell_padding = pixels(0.25, 0.22)
    style.frame_rounding = style.popup_rounding = style.grab_rounding = 0.4 * em
    style.child_rounding = 0.7 * em
    style.scrollbar_size = 0.7 * em
    style.window_border_size = style.child_border_size = style.frame_border_size = 0
    style.popup_border_size = max(1, round(em / 16))
    style.item_inner_spacing = pixels(0.25, 0.25)
    style.disabled_alpha = 0.4
    uses = {
        palette.page: [col.window_bg],
        palette.card: [col.child_bg, col.popup_bg, col.table_header_bg],
        palette.control: [col.frame_bg, col.button, col.header, col.checkbox_selected_bg],
        palette.hovered: [
            *(col.frame_bg_hovered, col.frame_bg_active, col.button_hovered, col.button_active),
            *(col.header_hovered, col.header_active, col.scrollbar_grab),
        ],
        palette.outline: [col.border, col.separator],
        palette.text: [col.text, col.input_text_cursor, col.check_mark],
        palette.muted: [col.text_disabled, col.scrollbar_grab_hovered, col.scrollbar_grab_active],
        palette.accent: [col.nav_cursor, col.plot_histogram],
        faded(palette.accent, 0.5): [col.text_selected_bg],
        faded(palette.text, 0.03): [col.table_row_bg_alt],
        faded(BLACK, 0.6): [col.modal_window_dim_bg],
        CLEAR: [col.scrollbar_bg, col.table_row_bg],
    }
    for colour, slots in uses.items():
        for slot in slots:
            style.set_color_(slot, vec(colour))
