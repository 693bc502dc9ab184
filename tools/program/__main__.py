"""Build Wordelper as a folder with a double-click program, which needs no Python."""

import argparse
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

from PIL import Image

from tools.program.licences import licences_text
from wordelper_gui.platform.icon import icon_pixels

HERE = Path(__file__).resolve().parent
NAME = "Wordelper"
ICON_SIZE = 256


def build(out: Path) -> Path:
    """An earlier build in `out` is replaced. Gives what to double-click."""
    from PyInstaller.__main__ import run

    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        Image.fromarray(icon_pixels(ICON_SIZE)).save(work / "icon.png")
        (work / "LICENCES.txt").write_text(licences_text(HERE.parents[1]), "utf-8-sig")
        places = ["--distpath", str(out), "--workpath", str(work / "work")]
        run([str(HERE / f"{NAME}.spec"), "--noconfirm", "--log-level=WARN", *places, "--", folder])
        for name in ("icon.png", "LICENCES.txt"):
            (out / NAME / name).write_bytes((work / name).read_bytes())
    programs = (f"{NAME}.app", f"{NAME}/{NAME}.exe", f"{NAME}/{NAME}")
    return next(out / name for name in programs if (out / name).exists())


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.program", description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("dist"), help="a folder (default: dist)")
    out = parser.parse_args().out
    if not find_spec("PyInstaller"):
        sys.exit("PyInstaller is missing. Install it with: pip install -e '.[program]'")
    if (out / NAME).exists() and not (out / NAME / "_internal").is_dir():
        sys.exit(f"{out} has its own {NAME}, which would be replaced. Choose another folder.")
    print(f"Built {build(out.resolve())}")


if __name__ == "__main__":
    main()
