"""An earlier Wordelper, unpacked from git. It runs on this interpreter, so with the same numpy."""

import compileall
import io
import subprocess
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


def both(times: int, *arguments: object) -> tuple[Run, Run]:
    """The median runs of a command, ours and the baseline's. Taking turns evens out the load."""
    pairs = [
        (run(*WORDELPER, *arguments), run(*WORDELPER, *arguments, folder=FOLDER))
        for _ in range(times)
    ]
    ours, theirs = (sorted(runs)[times // 2] for runs in zip(*pairs, strict=True))
    return ours, theirs
