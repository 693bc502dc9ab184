"""Keep the window's size, place and stacking in step with what is stored."""

from imgui_bundle import hello_imgui, imgui

from wordelper_gui.state.actions import Actions
from wordelper_gui.state.views.frame import LookView
from wordelper_gui.storage.user.window_file import Pair
from wordelper_gui.window.services import has_a_real_window

SETTLING_SECONDS = 0.4  # for this long after a resize, the window still reports its old size


class Placement:
    def __init__(self, look: LookView, act: Actions) -> None:
        self._look, self._act = look, act
        self._bounds: tuple[Pair | None, Pair] | None = None
        self._resized_at = 0.0

    def restore(self, window: hello_imgui.AppWindowParams) -> None:
        window.window_geometry.size = self._size()
        window.top_most = self._look.on_top
        if self._look.place.position:
            window.window_geometry.position_mode = hello_imgui.WindowPositionMode.from_coords
            window.window_geometry.position = self._look.place.position

    def follow(self, look: LookView) -> None:
        was_compact, self._look, now = self._look.compact, look, imgui.get_time()
        hello_imgui.get_runner_params().app_window_params.top_most = look.on_top
        if look.compact != was_compact:
            self._resized_at, scale = now, hello_imgui.dpi_window_size_factor()
            width, height = self._size()
            hello_imgui.change_window_size((round(width * scale), round(height * scale)))
        bounds = _bounds() if now > self._resized_at + SETTLING_SECONDS else None
        if bounds and bounds != self._bounds:
            self._bounds = bounds
            self._act.move_window(*bounds, look.compact)

    def _size(self) -> Pair:
        return self._look.place.compact_size if self._look.compact else self._look.place.size


def _bounds() -> tuple[Pair | None, Pair] | None:
    """The window's position and size, unless it is minimised or there is no real window."""
    if not has_a_real_window():
        return None
    import glfw  # after imgui_bundle, which points it to the library that opened the window

    window = glfw.get_current_context()
    if not window or glfw.get_window_attrib(window, glfw.ICONIFIED):
        return None
    (width, height), scale = glfw.get_window_size(window), hello_imgui.dpi_window_size_factor()
    # Wayland keeps a window's position to itself.
    position = None if glfw.get_platform() == glfw.PLATFORM_WAYLAND else glfw.get_window_pos(window)
    return position, (round(width / scale), round(height / scale))
