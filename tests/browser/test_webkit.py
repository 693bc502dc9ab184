"""The page in WebKit, the engine of every browser on an iPhone, by its own WebDriver."""

import json
import shutil
import socket
from contextlib import suppress
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from tests.conftest import skip
from tests.desktop import Desktop, until

pytestmark = pytest.mark.slow

BROWSERS = sorted(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"))
WITH_NO_GRAPHICS_CARD = ("WEBKIT_DISABLE_COMPOSITING_MODE", "WEBKIT_DISABLE_DMABUF_RENDERER")
MIDDLE_OF = """
const [selector, text] = arguments;
const scope = [...document.querySelectorAll("body, dialog[open]")].at(-1);
const names = (it) => [it.textContent.trim(), it.ariaLabel, it.dataset.key];
const found = [...scope.querySelectorAll(selector)].find((it) => !text || names(it).includes(text));
if (!found || found.disabled) return null;
found.scrollIntoView({ block: "center" });
const { x, y, width, height } = found.getBoundingClientRect();
return [x + width / 2, y + height / 2 + outerHeight - innerHeight].map(Math.round);
"""


class WebKit:
    def __init__(self, desktop):
        with socket.socket() as free:
            free.bind(("127.0.0.1", 0))
            port = free.getsockname()[1]
        self.desktop, self._address = desktop, f"http://127.0.0.1:{port}"
        desktop.start("WebKitWebDriver", "--host=127.0.0.1", f"--port={port}")
        until(self._is_listening)
        options = {"binary": str(BROWSERS[0]), "args": ["--automation"]}
        wanted = {"alwaysMatch": {"webkitgtk:browserOptions": options}}
        self._address += "/session/" + self.ask("/session", capabilities=wanted)["sessionId"]

    def _is_listening(self):
        with suppress(OSError):
            return self.ask("/status", "GET")

    def ask(self, path, method="POST", **values):
        data = json.dumps(values).encode() if method == "POST" else None
        request = Request(self._address + path, data, method=method)
        with build_opener(ProxyHandler({})).open(request, timeout=120) as reply:
            return json.load(reply)["value"]

    def run(self, script, *values):
        return self.ask("/execute/sync", script=script, args=values)

    def shows(self, text):
        return until(lambda: text in self.run("return document.body.innerText"))

    def press(self, text, selector="button, a, summary"):
        """With the real pointer: a click of the driver's own permits no copying."""
        x, y = until(lambda: self.run(MIDDLE_OF, selector, text))
        window = self.desktop.run("xdotool", "getactivewindow").strip()
        self.desktop.run("xdotool", "mousemove", "--window", window, x, y, "click", 1, "sleep", 0.6)
        return self

    def enter(self, keys):
        self.desktop.run("xdotool", "type", "--delay", 80, keys)
        self.desktop.run("xdotool", "key", "Return")

    def is_advising(self):
        return until(lambda: self.run("return !document.querySelector('.status progress')")) and (
            self.shows("more guess")
        )


@pytest.fixture
def webkit(host, monkeypatch, tmp_path):
    if not (BROWSERS and all(map(shutil.which, ("WebKitWebDriver", "dbus-daemon", "xclip")))):
        skip("needs WebKitGTK with its driver, D-Bus and xclip")
    for name in WITH_NO_GRAPHICS_CARD:
        monkeypatch.setenv(name, "1")
    for name in ("HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME"):
        monkeypatch.setenv(name, str(tmp_path))
    with Desktop.of((1280, 900), 96) as desktop:
        # Not by dbus-run-session: ending that leaves the bus running, with a folder mounted.
        bus = desktop.start("dbus-daemon", "--session", "--nofork", "--print-address")
        monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", bus.stdout.readline().decode().strip())
        browser = WebKit(desktop)
        browser.ask("/window/rect", x=0, y=0, width=500, height=860)
        browser.ask("/url", url=host.address)
        yield browser
        print(browser.run("return document.body.innerText"))  # shown if the test fails
        browser.ask("", "DELETE")


def test_a_helped_game_is_shared_exported_and_kept_with_no_network(webkit, host, tmp_path):
    assert webkit.is_advising()
    webkit.enter("slate00202")
    assert webkit.shows("Type your next guess")
    assert webkit.is_advising()

    # Only the page itself may be asked for, so the link's own address is changed for ours.
    webkit.press("", "[aria-label^='More for']")
    link = "document.querySelector('[data-id=\"look up\"]')"
    until(lambda: webkit.run(f"return Boolean({link})"))
    assert "wiktionary.org/wiki/" in webkit.run(f"return {link}.href")
    webkit.run(f"{link}.href = 'credits.txt?looked-up'")
    own = webkit.ask("/window", "GET")
    webkit.press("Look it up in Wiktionary")
    [other] = until(lambda: set(webkit.ask("/window/handles", "GET")) - {own})
    webkit.ask("/window", handle=other)
    webkit.ask("/window", "DELETE")
    webkit.ask("/window", handle=own)

    webkit.enter("crane22222")
    assert webkit.shows("Solved in 2")
    assert webkit.press("Share").shows("on the clipboard")
    assert "⬜⬜🟩⬜🟩\n🟩🟩🟩🟩🟩" in webkit.desktop.run("xclip", "-o", "-selection", "clipboard")

    webkit.press("Menu").press("Settings").press("All your data").press("Export")
    [export] = until(lambda: [*tmp_path.rglob("wordelper*.json")])
    assert until(lambda: "slate=00202" in export.read_text("utf-8"))

    until(lambda: webkit.run("return Boolean(navigator.serviceWorker.controller)"))
    webkit.ask("/refresh")
    assert webkit.shows("Skill")  # which only a running engine shows
    host.refuses = lambda path: True
    webkit.ask("/refresh")
    assert webkit.shows("Solved in 2")
    webkit.press("New game").enter("moist00000")
    assert webkit.shows("Type your next guess")
    assert webkit.is_advising()
    assert webkit.run("return document.querySelector('.row').textContent") == "MOIST"
