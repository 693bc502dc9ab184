"""The half of the build that runs in Pyodide, since compiled code suits only its own Python."""

import gzip
import io
import json
import marshal
import sys
import zipfile
from collections.abc import Callable, Iterable, Iterator
from fnmatch import fnmatch
from importlib.util import MAGIC_NUMBER
from pathlib import Path

from tools.web.build import ICON_SIZES
from tools.web.generated import fixed_script, types_script
from tools.web.icon import icon_png

PROJECT, WORK = Path("/project"), Path("/build")
UNCHECKED = b"\1\0\0\0" + bytes(8)  # a .pyc header that names no source

# What the page never imports. Tests in a browser run every screen without these.
UNUSED_STDLIB = """
    _pydecimal _pyrepl _pyio bdb cProfile curses dbm doctest email ftplib http imaplib mailbox
    multiprocessing optparse pdb poplib pydoc pydoc_data smtplib socketserver sqlite3 unittest venv
    wsgiref xml xmlrpc argparse bz2 compression/zstd configparser pickletools statistics tarfile
""".split()  # noqa: SIM905
UNUSED_PACKAGES = (
    *(f"numpy/{part}/*" for part in ("random", "fft", "f2py", "testing", "polynomial")),
    *(
        "*/tests/*",
        "*.dist-info/*",
        "*/_pyinstaller/*",
        "*_tests.*",
        "*/_simd.*",
        "*/conftest.py",
        "*/lapack_lite.*",
    ),
)
DESKTOP_ONLY = ("wordelper_gui/window/*", "wordelper_gui/terminal/*")
WORD_LISTS = "*/[0-9]*.txt.xz"

Files = Iterable[tuple[str, bytes]]


def main() -> None:
    data = dict(_files(PROJECT, "settings", "dictionaries", "frequencies", "translations"))
    lists = [name for name in data if fnmatch(name, WORD_LISTS)]
    (WORK / "word-lists.json").write_text(json.dumps(lists))
    at_start = _without(data.items(), WORD_LISTS, "*.md", "*.txt", "*.po")
    code = _without(_files(PROJECT, "wordelper_gui"), *DESKTOP_ONLY)
    _pack("program", _end_to_end, [*at_start, *(file for file in code if file[0].endswith(".py"))])
    packages = _without(_files(WORK / "packages", "."), *UNUSED_PACKAGES, "chardet/*")
    _pack("packages", _end_to_end, (file for file in packages if file[0].endswith((".py", ".so"))))
    chardet = _compiled_files(_without(_files(WORK / "packages", "chardet"), "*.yaml"))
    (WORK / "chardet.zip").write_bytes(_zipped(chardet, zipfile.ZIP_DEFLATED))
    with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as stdlib:
        every = [(name, stdlib.read(name)) for name in stdlib.namelist() if not name.endswith("/")]
    _pack("stdlib", _zipped, _without(every, *(f"{name}[./]*" for name in UNUSED_STDLIB)))
    for size in ICON_SIZES:
        (WORK / f"icon-{size}.png").write_bytes(icon_png(size))
    generated = PROJECT / "web" / "src" / "generated"
    generated.mkdir(exist_ok=True)
    (generated / "views.ts").write_text(types_script(), "utf-8")
    (generated / "fixed.ts").write_text(fixed_script(), "utf-8")


def _files(root: Path, *folders: str) -> Iterator[tuple[str, bytes]]:
    for path in sorted(path for folder in folders for path in (root / folder).rglob("*.*")):
        if path.is_file() and path.suffix not in (".pyc", ".pyi"):
            yield path.relative_to(root).as_posix(), path.read_bytes()


def _without(files: Files, *patterns: str) -> Files:
    return [file for file in files if not any(fnmatch(file[0], each) for each in patterns)]


def _pack(part: str, join: Callable[[dict[str, bytes]], bytes], files: Files) -> None:
    """With no dates, so that a part that has not changed is not downloaded again.

    The browser undoes the compression, many times faster than its Python would.
    """
    (WORK / f"{part}.bin").write_bytes(gzip.compress(join(_compiled_files(files)), mtime=0))


def _compiled_files(files: Files) -> dict[str, bytes]:
    return dict(
        (f"{name}c", _compiled(name, data)) if name.endswith(".py") else (name, data)
        for name, data in files
    )


def _end_to_end(files: dict[str, bytes]) -> bytes:
    sizes = json.dumps({name: len(data) for name, data in files.items()})
    return b"".join([sizes.encode(), b"\n", *files.values()])


def _zipped(files: dict[str, bytes], compression: int = zipfile.ZIP_STORED) -> bytes:
    with zipfile.ZipFile(whole := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data, compression)
    return whole.getvalue()


def _compiled(name: str, source: bytes) -> bytes:
    keeps_docstrings = name.startswith(("pyodide", "_pyodide"))  # it reads its own
    code = compile(source, name, "exec", dont_inherit=True, optimize=0 if keeps_docstrings else 2)
    return MAGIC_NUMBER + UNCHECKED + marshal.dumps(code)
