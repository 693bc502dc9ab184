"""Open the window, or say why it can't open."""

import os
import sys

from wordelper_gui.engine.errors import InputError
from wordelper_gui.state.options import Options
from wordelper_gui.storage.files import read_text

_MEANWHILE = "Meanwhile, 'wordelper solve' gives the same help in the terminal."


def launch(options: Options) -> None:
    for path in filter(None, (options.answers, options.guesses)):
        read_text(path)
    if sys.platform == "linux" and not (os.getenv("DISPLAY") or os.getenv("WAYLAND_DISPLAY")):
        raise InputError(
            f"There is no display: DISPLAY is not set. Start it from a desktop. {_MEANWHILE}"
        )
    try:
        from wordelper_gui.window.app import run
    except ImportError as error:
        raise InputError(
            f"The window's libraries didn't load ({error}). On Debian or Ubuntu, install "
            f"libx11-6, libxext6 and libgl1. {_MEANWHILE}"
        ) from None
    try:
        run(options)
    except RuntimeError as error:
        if "glfwInit" in str(error):
            cause = "The display can't be reached. Check DISPLAY, or start it from a desktop."
        elif "window" in str(error).lower() or "opengl" in str(error).lower():
            cause = (
                "The window needs OpenGL 3, which this display lacks. Update the graphics driver; "
                "on Debian or Ubuntu, install libgl1 and libgl1-mesa-dri."
            )
        else:
            raise
        raise InputError(f"{cause} {_MEANWHILE}") from None
