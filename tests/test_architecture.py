import ast
from importlib.util import resolve_name

import pytest

from tests.conftest import ROOT

PACKAGE = "wordelper_gui"
LAYERS = {
    "wording": 0,
    "engine": 1,
    "platform": 2,
    "storage": 3,
    "state": 4,
    "terminal": 5,
    "window": 5,
    "page": 5,
}
SYSTEM = {
    "os",
    "sys",
    "io",
    "time",
    "threading",
    "multiprocessing",
    "concurrent",
    "subprocess",
    "shutil",
}
SYSTEM |= {"tempfile", "rich", "filelock", "platformdirs", "glfw", "pathlib.Path"}
# What a panel or a dialogue may know. Those that set a session up are named apart.
FOR_DRAWING = (
    "state.views",
    "state.action",
    "state.actions",
    "storage.user.screen",
    "storage.user.window_file",
    "wording",
)
SETS_UP = {"window.app", "window.launch", "window.services", "page.host"}


def modules():
    for path in sorted((ROOT / PACKAGE).glob("*/**/*.py")):
        yield (
            ".".join(path.relative_to(ROOT / PACKAGE).with_suffix("").parts),
            path.read_text("utf-8"),
        )


def imports(module, source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            here = f"{PACKAGE}.{module}".rpartition(".")[0]
            base = resolve_name("." * node.level + (node.module or ""), here)
            yield from (f"{base}.{alias.name}" for alias in node.names)


def is_allowed(module, name):
    layer, (top, *rest) = module.split(".")[0], name.split(".")
    if top == "imgui_bundle":
        return layer == "window"
    if name in ("threading.Lock", "io.BytesIO"):  # these start no thread, and open no file
        return True
    if top != PACKAGE:
        return layer in ("platform", "terminal", "window") or not {top, name} & SYSTEM
    inner = ".".join(rest)
    if inner == "__version__" or rest[:1] == [layer]:
        return True
    if layer in ("window", "page") and module not in SETS_UP:
        return inner.startswith(FOR_DRAWING)
    if layer in ("storage", "state") and rest[:1] == ["platform"]:
        return inner.startswith("platform.interface")
    return bool(rest) and LAYERS.get(rest[0], 99) < LAYERS[layer]


def breaches(module, source):
    return [name for name in imports(module, source) if not is_allowed(module, name)]


def test_imports_run_one_way():
    assert {
        module: found for module, source in modules() if (found := breaches(module, source))
    } == {}
    assert {module.split(".")[0] for module, _ in modules()} == set(LAYERS)


@pytest.mark.parametrize(
    ("module", "source"),
    [
        ("engine.search.deep.down", "import imgui_bundle"),
        ("engine.rank.groups", "from wordelper_gui import window"),
        ("engine.rank.groups", "from ... import state"),
        ("engine.rank.groups", "import wordelper_gui"),
        ("state.session", "def late():\n import threading"),
        ("state.session", "from wordelper_gui.platform.desktop import desktop"),
        ("storage.text", "from pathlib import Path"),
        ("terminal.play", "import wordelper_gui.window.app"),
        ("window.panels.board", "from wordelper_gui.engine.game.position import Position"),
        ("window.panels.board", "from wordelper_gui.state.session import Session"),
    ],
)
def test_a_breach_is_noticed(module, source):
    assert breaches(module, source)
