"""Open the window, or say why it can't open."""

import os
import sys

from wordelper_gui.engine.errors import InputError
from wordelper_gui.state.request import Request
from wordelper_gui.wording import window as say
from wordelper_gui.wording.sentence import joined


def launch(request: Request) -> None:
    if sys.platform == "linux" and not (os.getenv("DISPLAY") or os.getenv("WAYLAND_DISPLAY")):
        raise _refusal(say.NO_DISPLAY())
    try:
        from wordelper_gui.window.app import run
    except ImportError as error:
        raise _refusal(say.NO_LIBRARIES(error=error)) from None
    try:
        run(request)
    except RuntimeError as error:
        if "glfwInit" in str(error):
            raise _refusal(say.DISPLAY_UNREACHABLE()) from None
        if "window" in str(error).lower() or "opengl" in str(error).lower():
            raise _refusal(say.NO_OPENGL()) from None
        raise


def _refusal(cause: str) -> InputError:
    return InputError(joined(cause, say.MEANWHILE()))
