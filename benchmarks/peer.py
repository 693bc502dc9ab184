"""doddle, in an environment of its own, and the original Wordle lists that it carries."""

import json
import subprocess
import sys
from pathlib import Path

from benchmarks.processes import ROOT

FOLDER = ROOT / ".cache" / "doddle"
PYTHON, DODDLE = FOLDER / "bin" / "python", FOLDER / "bin" / "doddle"
ANSWERS, GUESSES = FOLDER / "answers.txt", FOLDER / "guesses.txt"
LISTS = ("--answers", ANSWERS, "--guesses", GUESSES)

# Its compiler is warmed up on a few words first, so only colouring and ranking are timed.
RANK_OPENERS = """
import time
from doddle.enums import SolverType
from doddle.factory import create_models
words, _, _, solver, _ = create_models(5, solver_type=SolverType.ENTROPY)
solver.get_best_guess(words.all_words, words.common_words[:5])
words, _, _, solver, _ = create_models(5, solver_type=SolverType.ENTROPY)
began = time.perf_counter()
solver.get_best_guess(words.all_words, words.common_words)
print(time.perf_counter() - began)
"""


def install() -> None:
    if GUESSES.exists():
        return
    subprocess.run([sys.executable, "-m", "venv", FOLDER], check=True)
    subprocess.run([PYTHON, "-m", "pip", "install", "-q", "doddle==1.6.0", "numpy<2"], check=True)
    answers = _carried("dictionary-answers-official.json")
    _write(ANSWERS, answers)
    _write(GUESSES, answers | _carried("dictionary-full-official.json"))


def _carried(name: str) -> set[str]:
    return {word.lower() for word in json.loads(next(FOLDER.rglob(name)).read_text())}


def _write(path: Path, words: set[str]) -> None:
    path.write_text("\n".join(sorted(words)))
