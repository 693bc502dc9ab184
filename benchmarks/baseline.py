"""An earlier Wordelper, unpacked from git. It runs on this interpreter, so with the same numpy."""

import compileall
import io
import statistics
import subprocess
import sys
import zipfile

from benchmarks.processes import ROOT, WORDELPER, Run, run

COMMIT = "af675a8"
FOLDER = ROOT / ".cache" / f"wordelper-{COMMIT}"


def install() -> None:
    if not FOLDER.exists():
        command = ["git", "archive", "--format=zip", COMMIT]
        archive = subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout
        unfinished = FOLDER.with_suffix(".part")
        zipfile.ZipFile(io.BytesIO(archive)).extractall(unfinished)
        unfinished.rename(FOLDER)
    compileall.compile_dir(FOLDER / "wordelper_gui", quiet=1)


# Through the public function, which both versions have. The first call loads the code.
_ADVISE = """
import sys, time
from wordelper_gui.__main__ import tune_process
tune_process()
from wordelper_gui import suggest
suggest("crane=22220", game="wordle")
began = time.perf_counter()
suggest(sys.argv[2:], game=sys.argv[1].removesuffix("-hard"), hard=sys.argv[1].endswith("-hard"))
print(time.perf_counter() - began)
"""


def advice_times(times: int, game: str, row: str) -> tuple[float, float]:
    """The median seconds for one position's advice, ours and the baseline's."""
    command = (sys.executable, "-c", _ADVISE, game, row)
    pairs = [(run(*command).result, run(*command, folder=FOLDER).result) for _ in range(times)]
    ours, theirs = map(statistics.median, zip(*pairs, strict=True))
    return ours, theirs


def both(times: int, *arguments: object) -> tuple[Run, Run]:
    """The median runs of a command, ours and the baseline's. Taking turns evens out the load."""
    pairs = [
        (run(*WORDELPER, *arguments), run(*WORDELPER, *arguments, folder=FOLDER))
        for _ in range(times)
    ]
    # One command's peak is at times 3 to 4 MB higher, for either version, so the least is taken.
    ours, theirs = (
        sorted(runs)[times // 2]._replace(megabytes=min(each.megabytes for each in runs))
        for runs in zip(*pairs, strict=True)
    )
    return ours, theirs
