"""Who made what the site carries, and on what terms."""

import json
from pathlib import Path

from tools.credits import credits_with, licences_in


def credits_text(project: Path, packages: Path) -> str:
    scripts = project / "web" / "node_modules"
    version = json.loads((scripts / "pyodide" / "package.json").read_text("utf-8"))["version"]
    pyodide = (
        f"Pyodide {version}, by the Pyodide contributors, is under the Mozilla Public License 2.0\n"
        "(https://mozilla.org/MPL/2.0/). Its source is at https://github.com/pyodide/pyodide.\n"
        "It holds CPython, copyright the Python Software Foundation, under the PSF License\n"
        "(https://docs.python.org/3/license.html). Here its standard library is compiled, and the\n"
        "modules that the page does not use are left out. So are those of numpy."
    )
    others = {"Pyodide and Python": pyodide, **licences_in(scripts, "preact/LICENSE")}
    return credits_with(project, others | licences_in(packages, "*.dist-info/**/LICENSE*"))
