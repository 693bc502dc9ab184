"""Run each measurement in a process of its own, so that none warms or swells another."""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any, NamedTuple

ROOT = Path(__file__).resolve().parent.parent


class Run(NamedTuple):
    seconds: float
    megabytes: float
    output: str
    processor_seconds: float  # with those of its workers

    @property
    def result(self) -> Any:
        return json.loads(self.output)


def run(*command: object, typed: str = "", folder: Path = ROOT, status: int = 0) -> Run:
    """A whole process, with nothing stored from earlier runs."""
    with tempfile.TemporaryDirectory() as home:
        keys, output, errors = (Path(home, name) for name in ("in", "out", "err"))
        keys.write_text(typed)
        with keys.open() as stdin, output.open("w") as stdout, errors.open("w") as stderr:
            began = time.perf_counter()
            process = subprocess.Popen(
                list(map(str, command)),
                stdin=stdin,
                stdout=stdout,
                stderr=stderr,
                cwd=folder,
                env={**os.environ, "WORDELPER_HOME": home},
            )
            _, ending, usage = os.wait4(process.pid, 0)
            seconds = time.perf_counter() - began
        if os.waitstatus_to_exitcode(ending) != status:
            raise SystemExit(f"{command} failed:\n{errors.read_text()[-2000:]}")
        bytes_per_unit = 1 if sys.platform == "darwin" else 1024
        megabytes = usage.ru_maxrss * bytes_per_unit / 1e6
        return Run(seconds, megabytes, output.read_text(), usage.ru_utime + usage.ru_stime)


def median_run(times: int, *command: object, typed: str = "") -> Run:
    return sorted(run(*command, typed=typed) for _ in range(times))[times // 2]


WORDELPER = (sys.executable, "-m", "wordelper_gui")


def probe(name: str, *arguments: object) -> Run:
    """A function of probes.py, in a process that is set up as the command's is."""
    tune = "from wordelper_gui.__main__ import tune_process; tune_process()"
    code = f"{tune}; from benchmarks.probes import main; main()"
    return run(sys.executable, "-c", code, name, *arguments)
