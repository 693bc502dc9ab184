import ast

import pytest

from tests.conftest import ROOT

LAYERS = {
    "wording": -1,
    "engine": 0,
    "platform": 0.5,
    "storage": 1,
    "state": 2,
    "terminal": 3,
    "window": 3,
}
SOURCES = [path for layer in LAYERS for path in (ROOT / "wordelper_gui" / layer).glob("*.py")]


def imports(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module.split(".")


@pytest.mark.parametrize("layer", LAYERS)
def test_imports_run_one_way(layer):
    used = [name for path in SOURCES if path.parent.name == layer for name in imports(path)]
    layers = {name[1] for name in used if name[0] == "wordelper_gui" and len(name) > 1}
    packages = {name[0] for name in used}
    assert all(LAYERS[other] < LAYERS[layer] for other in layers - {layer})
    assert ("imgui_bundle" in packages) == (layer == "window")
    assert layer != "engine" or not packages & {"pathlib", "os", "sys", "io", "rich", "time"}
