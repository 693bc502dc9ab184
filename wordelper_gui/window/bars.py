"""The bar along the top, and the notices along the bottom."""

from imgui_bundle import icons_fontawesome_6 as icons
from imgui_bundle import imgui

from wordelper_gui.state.app_state import SCREENS, AppState
from wordelper_gui.state.notices import Notice
from wordelper_gui.window.ui import Ui, button_width, indent_by, same_line_if_fits


def draw_top_bar(ui: Ui, state: AppState) -> None:
    if narrow := imgui.get_content_region_avail().x < 30 * ui.em:
        imgui.push_style_var_x(imgui.StyleVar_.frame_padding, round(0.4 * ui.em))
        imgui.push_style_var_x(imgui.StyleVar_.item_spacing, round(0.15 * ui.em))
    table, roomy = state.table, imgui.get_content_region_avail().x > 44 * ui.em
    with ui.bold():
        state.show(SCREENS[ui.tabs(list(SCREENS), SCREENS.index(state.screen), "primary")])
    on_board = state.screen != "Review"
    can_redo = state.screen == "Helper" and state.helper.history.can_redo
    actions = [
        (icons.ICON_FA_ROTATE_LEFT, "Undo", "Ctrl+Z", on_board and table.can_undo, table.undo),
        (icons.ICON_FA_ROTATE_RIGHT, "Redo", "Ctrl+Y", can_redo, state.helper.redo),
        (icons.ICON_FA_PLUS, "New", "Ctrl+N", on_board, table.new_game),
        (icons.ICON_FA_KEYBOARD, "Keys", "?", True, lambda: ui.toggle_panel("Keys")),
        (icons.ICON_FA_GEAR, "Settings", "Ctrl+,", True, lambda: ui.toggle_panel("Settings")),
    ]
    labels = [f"{icon}{f'  {name}' if roomy else ''}###{name}" for icon, name, *_ in actions]
    same_line_if_fits(button_width(*labels))
    indent_by(imgui.get_content_region_avail().x - button_width(*labels))
    for label, (_, name, keys, enabled, act) in zip(labels, actions, strict=True):
        look = "" if name == ui.side_panel else "quiet"
        if ui.button(label, f"{name} ({keys})", enabled=enabled, look=look):
            act()
        imgui.same_line()
    imgui.new_line()
    imgui.pop_style_var(2 * narrow)


def notices_height(ui: Ui, notices: list[Notice]) -> float:
    spacing, width = imgui.get_style().item_spacing.y, imgui.get_content_region_avail().x
    texts = (
        imgui.calc_text_size(n.text, wrap_width=width - _buttons_width(ui, n)) for n in notices
    )
    return sum(size.y + ui.em + spacing for size in texts)


def draw_notices(ui: Ui, state: AppState, notices: list[Notice]) -> None:
    for number, notice in enumerate(notices):
        imgui.begin_group()
        if ui.button(f"{icons.ICON_FA_XMARK}###dismiss {number}", "Dismiss", look="quiet"):
            state.notices.dismiss(notice)
        imgui.same_line()
        if notice.remedy:
            if ui.button(f"{notice.remedy[0]}###remedy {number}"):
                state.notices.dismiss(notice)
                notice.remedy[1]()
            imgui.same_line()
        ui.text(notice.text, ui.palette.text if notice.fades_at else ui.palette.warning)
        imgui.end_group()


def _buttons_width(ui: Ui, notice: Notice) -> float:
    return button_width(icons.ICON_FA_XMARK, *(notice.remedy or ())[:1]) + 1.3 * ui.em
