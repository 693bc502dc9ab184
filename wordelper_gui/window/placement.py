"""Keep the window's size, place and stacking in step with what is stored."""

from dataclasses import replace

from imgui_bundle import hello_imgui, imgui

from wordelper_gui.state.app_state import SCREENS, AppState
from wordelper_gui.storage.window_place import Pair, load_place, save_place

QUIET_SECONDS = 0.4  # a drag is saved once, when it ends


class Placement:
    def __init__(self, state: AppState) -> None:
        self._state = state
        self._saved = self._place = load_place(state.notices.warn)
        self._compact = state.settings.compact
        self._changed_at = self._resized_at = 0.0
        if self._place.screen in SCREENS and state.screen == SCREENS[0]:
            state.show(self._place.screen)

    def restore(self, window: hello_imgui.AppWindowParams) -> None:
        window.window_geometry.size = self._size()
        window.top_most = self._state.settings.on_top
        if self._place.position:
            window.window_geometry.position_mode = hello_imgui.WindowPositionMode.from_coords
            window.window_geometry.position = self._place.position

    def follow(self) -> None:
        settings, now = self._state.settings, imgui.get_time()
        window = hello_imgui.get_runner_params().app_window_params
        window.top_most = settings.on_top
        if settings.compact != self._compact:
            self._compact, self._resized_at = settings.compact, now
            scale = hello_imgui.dpi_window_size_factor()
            width, height = self._size()
            hello_imgui.change_window_size((round(width * scale), round(height * scale)))
        place = replace(self._place, screen=self._state.screen)
        # For a moment after a resize, the window still reports its old size.
        if now > self._resized_at + QUIET_SECONDS and (bounds := _bounds()):
            place = replace(place, position=bounds[0] or place.position)
            place = (
                replace(place, compact_size=bounds[1])
                if self._compact
                else replace(place, size=bounds[1])
            )
        if place != self._place:
            self._place, self._changed_at = place, now
        if now > self._changed_at + QUIET_SECONDS:
            self.save()

    def save(self) -> None:
        if self._place != self._saved:
            self._saved = self._place
            with self._state.notices.catching(once=True):
                save_place(self._place, self._state.notices.warn)

    def _size(self) -> tuple[int, int]:
        return self._place.compact_size if self._compact else self._place.size


def _bounds() -> tuple[Pair | None, Pair] | None:
    """The window's position and size, unless it is minimised or there is no real window."""
    if (
        hello_imgui.get_runner_params().platform_backend_type
        == hello_imgui.PlatformBackendType.null
    ):
        return None
    import glfw  # after imgui_bundle, which points it to the library that opened the window

    window = glfw.get_current_context()
    if not window or glfw.get_window_attrib(window, glfw.ICONIFIED):
        return None
    (width, height), scale = glfw.get_window_size(window), hello_imgui.dpi_window_size_factor()
    # Wayland keeps a window's position to itself.
    position = None if glfw.get_platform() == glfw.PLATFORM_WAYLAND else glfw.get_window_pos(window)
    return position, (round(width / scale), round(height / scale))
