import shutil
from contextlib import ExitStack
from importlib.util import find_spec
from urllib.parse import urlsplit

import pytest

from tests.conftest import skip
from tools.web.build import build
from tools.web.serve import QuietHandler

SUB_PATH = "games/wordelper/"


@pytest.fixture(scope="session")
def driver():
    if not find_spec("playwright"):
        skip("needs Playwright: pip install -e '.[page]'")
    from tools.web import driver

    if not (shutil.which("npm") and driver.chromium_path()):
        skip("needs npm and Chromium")
    return driver


@pytest.fixture(scope="session")
def site(driver, tmp_path_factory):
    out = tmp_path_factory.mktemp("host") / SUB_PATH
    build(out)
    return out


@pytest.fixture(scope="package")
def playwright(driver):
    from playwright.sync_api import sync_playwright

    with sync_playwright() as running:
        yield running


class Host:
    """A careless static host: it knows few types, and can be made to fail."""

    def __init__(self, site):
        self.site, self.asked, self.refuses = site, [], lambda path: False
        host = self

        class Handler(QuietHandler):
            def do_GET(self):
                host.asked.append(self.path)
                if not host.refuses(self.path):  # else the connection just closes
                    super().do_GET()

            def translate_path(self, path):
                return str(host.site / urlsplit(path).path.removeprefix(f"/{SUB_PATH}"))

            def guess_type(self, path):
                known = str(path).endswith((".html", ".js", ".css"))
                return super().guess_type(path) if known else "application/octet-stream"

            def send_header(self, name, value):
                if name != "Last-Modified":  # so that only the page's own caches can help it
                    super().send_header(name, value)

        self.handler = Handler


@pytest.fixture
def host(driver, site):
    host = Host(site)
    with driver.served(site, host.handler) as address:
        host.address = address + SUB_PATH
        yield host


@pytest.fixture
def visit(driver, playwright, host, tmp_path):
    """Opens a tab; later calls open more in the same browser."""
    contexts, faults, asked = [], [], []

    def note_breaches(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    with ExitStack() as stack:

        def open_tab(size="PHONE", wait=True, script="", **options):
            if not contexts:
                options |= getattr(driver, size)
                browser = driver.chromium(playwright, tmp_path / "profile", **options)
                contexts.append(stack.enter_context(browser))
                contexts[0].on("request", lambda request: asked.append(request.url))
            page = contexts[0].new_page()
            page.on("pageerror", lambda error: faults.append(str(error)))
            page.on("console", note_breaches)
            page.add_init_script(script)
            page.goto(host.address)
            return driver.Visitor(page).settle() if wait else driver.Visitor(page)

        yield open_tab
    assert faults == []
    assert [url for url in asked if not url.startswith((host.address, "blob:"))] == []


@pytest.fixture(params=["PHONE", "DESKTOP"])
def visitor(visit, request):
    return visit(request.param, permissions=["clipboard-read", "clipboard-write"])
