"""The window's life: set-up, and the loop that redraws it from the state."""

import logging
import sys

from imgui_bundle import ImVec2, hello_imgui, imgui

from wordelper_gui.state.app_state import AppState
from wordelper_gui.state.options import Options
from wordelper_gui.window.fonts import load_fonts
from wordelper_gui.window.keys import handle_keys
from wordelper_gui.window.layout import draw_window
from wordelper_gui.window.placement import Placement
from wordelper_gui.window.theme import apply_style, palette_for
from wordelper_gui.window.ui import Ui

_PAGE = (
    imgui.WindowFlags_.no_decoration.value
    | imgui.WindowFlags_.no_move.value
    | imgui.WindowFlags_.no_saved_settings.value
    | imgui.WindowFlags_.no_scroll_with_mouse.value
)


class App:
    def __init__(self, options: Options) -> None:
        self._open = False
        self._styled: object = None
        self.state = AppState(options, self._wake)
        self._placement = Placement(self.state)
        self.ui: Ui

    def runner_params(self) -> hello_imgui.RunnerParams:
        params = hello_imgui.RunnerParams()
        params.ini_disable = True
        params.app_window_params.window_title = "Wordelper"
        self._placement.restore(params.app_window_params)
        params.imgui_window_params.default_imgui_window_type = (
            hello_imgui.DefaultImGuiWindowType.no_default_window
        )
        params.fps_idling.fps_idle = 2
        params.callbacks.load_additional_fonts = self._set_up
        params.callbacks.show_gui = self._guarded_frame
        params.callbacks.before_exit = self._close
        return params

    def frame(self) -> None:
        state, ui = self.state, self.ui
        state.tick()
        self._placement.follow()
        ui.palette, ui.em = palette_for(state.settings), imgui.get_font_size()
        imgui.get_style().font_scale_main = state.settings.text_size / 100
        if self._styled != (ui.palette, ui.em):
            self._styled = (ui.palette, ui.em)
            apply_style(ui.palette, ui.em)
        imgui.set_next_window_pos(ImVec2(0, 0))
        imgui.set_next_window_size(imgui.get_io().display_size)
        imgui.begin("page", None, _PAGE)
        handle_keys(ui, state)
        draw_window(ui, state)
        imgui.end()

    def _guarded_frame(self) -> None:
        """A fault in one frame must not close the window on the player's game."""
        before = imgui.internal.ErrorRecoveryState()
        imgui.internal.error_recovery_store_state(before)
        try:
            self.frame()
        except Exception as error:
            logging.getLogger(__name__).exception("A frame failed")
            imgui.get_io().config_error_recovery_enable_assert = False
            imgui.internal.error_recovery_try_to_recover_state(before)
            self.state.notices.warn(f"Something went wrong ({error!r}). Your game is safe.")

    def _set_up(self) -> None:
        self._open = True
        sys.setswitchinterval(0.001)  # the search is mostly Python: let frames cut in sooner
        self.ui = Ui(load_fonts(), palette_for(self.state.settings))
        io = imgui.get_io()
        io.config_flags |= imgui.ConfigFlags_.nav_enable_keyboard.value
        io.config_nav_escape_clear_focus_item = False
        imgui.set_nav_cursor_visible(False)

    def _wake(self) -> None:
        if self._open:
            hello_imgui.request_refresh()

    def _close(self) -> None:
        self._open = False
        self._placement.save()
        self.state.stop()


def run(options: Options) -> None:
    hello_imgui.run(App(options).runner_params())
