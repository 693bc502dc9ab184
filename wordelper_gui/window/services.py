"""The parts of the platform that only an open window has."""

from imgui_bundle import hello_imgui, imgui, portable_file_dialogs


class WindowClipboard:
    def copy(self, text: str) -> None:
        imgui.set_clipboard_text(text)

    def paste(self) -> str:
        return imgui.get_clipboard_text() or ""


class SystemFilePicker:
    def __init__(self) -> None:
        self._dialog: portable_file_dialogs.open_file | None = None

    def open(self, title: str) -> None:
        self._dialog = portable_file_dialogs.open_file(title)

    def result(self) -> str | None:
        if self._dialog and not self._dialog.ready(0):
            return None
        chosen, self._dialog = self._dialog.result() if self._dialog else [], None
        return chosen[0] if chosen else ""


class Waker:
    """Wakes an idle window, but only while there is one."""

    def __init__(self) -> None:
        self.window_is_open = False

    def __call__(self) -> None:
        if self.window_is_open:
            hello_imgui.request_refresh()
