"""The real window with no display, for tests and benchmarks."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from imgui_bundle import ImVec2, hello_imgui, imgui, immapp

from wordelper_gui.window.app import App


@contextmanager
def headless(
    app: App, frame: Callable[[], None], size: tuple[int, int] = (1920, 1080)
) -> Iterator[Callable[[], None]]:
    """Gives a function that draws one frame, by calling `frame`."""

    def resize() -> None:
        imgui.get_io().display_size = ImVec2(*size)

    def prepare() -> None:
        io = imgui.get_io()
        io.backend_flags |= imgui.BackendFlags_.renderer_has_textures.value
        io.config_mac_osx_behaviors = False

    params = app.runner_params()
    params.platform_backend_type = hello_imgui.PlatformBackendType.null
    params.renderer_backend_type = hello_imgui.RendererBackendType.null
    params.fps_idling.enable_idling = False
    params.callbacks.post_init = prepare
    params.callbacks.pre_new_frame = resize
    params.callbacks.show_gui = frame
    immapp.manual_render.setup_from_runner_params(params)
    try:
        yield immapp.manual_render.render
    finally:
        immapp.manual_render.tear_down()
        imgui.destroy_context()
        app.save()
