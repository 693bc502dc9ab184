"""Who made what the site carries, and on what terms."""

import json
from pathlib import Path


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
    files = {"Wordelper": project / "LICENSE", "Preact": scripts / "preact" / "LICENSE"}
    for root, pattern in (
        (project, "dictionaries/*/LICENSE*"),
        (project, "dictionaries/LICENSE*"),
        (project, "frequencies/LICENSE*"),
        (packages, "*.dist-info/**/LICENSE*"),
    ):
        files |= {path.relative_to(root).as_posix(): path for path in sorted(root.glob(pattern))}
    texts = {name: path.read_text("utf-8", "replace") for name, path in files.items()}
    sections = {"Wordelper": texts.pop("Wordelper"), "Pyodide and Python": pyodide, **texts}
    return "\n\n\n".join(
        f"{name}\n{'=' * len(name)}\n\n{t.strip()}" for name, t in sections.items()
    )
