"""Play real games' answers knowing only our lists, and print the table of docs/languages.md.

python -m tools.measure_languages FOLDER [CODE ...], where the folder holds the games' lists.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from tools.boards import configured, empty_board

# The names of the lists of answers and of accepted words, where they are not the usual ones.
LISTS = {
    "en": ("wordle-answers", "wordle-guesses"),
    "es": ("spanish-answers", "spanish-guesses"),
    "ca": ("catalan-answers", "catalan-guesses"),
    "fi": ("sanapeli-words", "sanapeli-words"),
}
FLAGS = {"fi": ("--tries", "5", "--colouring", "lenient")}  # Sanapeli's rules


class Play(NamedTuple):
    mean: float
    won: float  # these are in per cent
    accepted: float  # of the guesses after the first
    opener_is_accepted: bool


class Measured(NamedTuple):
    title: str
    answers: int
    held: float
    every: Play
    everyday: Play

    @property
    def row(self) -> str:
        plays = [
            f"{play.mean:.2f} | {play.won:.1f}% | {play.accepted:.1f}%"
            for play in (self.everyday, self.every)
        ]
        return f"| {self.title} | {self.answers:,} | {self.held:.1f}% | {' | '.join(plays)} |"


def measured(code: str, folder: Path) -> Measured:
    names = LISTS.get(code, (f"languages/{code}-answers", f"languages/{code}-guesses"))
    paths, lexicon = [folder / f"{name}.txt" for name in names], empty_board(language=code).lexicon
    answers, accepted = (set(lexicon.alphabet.fold(p.read_text("utf-8")).split()) for p in paths)
    return Measured(
        f"{configured().catalogue.languages[code].name} | `{code}`",
        len(answers),
        100 * sum(word in lexicon for word in answers) / len(answers),
        *(_played(code, each, paths[0], accepted | answers) for each in ("all", "everyday")),
    )


def _played(code: str, vocabulary: str, answers: Path, accepted: set[str]) -> Play:
    flags = ["--language", code, "--vocabulary", vocabulary, *FLAGS.get(code, ()), "--json"]
    command = [sys.executable, "-m", "wordelper_gui", "simulate", "--secrets", str(answers), *flags]
    with tempfile.TemporaryDirectory() as home:
        environment = {**os.environ, "WORDELPER_HOME": home}
        done = subprocess.run(command, capture_output=True, check=True, env=environment)
    report = json.loads(done.stdout)
    plays = report["plays"].values()
    later = [guess in accepted for play in plays for guess in play[1:]]
    return Play(
        report["mean"],
        100 * report["won"] / report["games"],
        100 * sum(later) / len(later),
        {play[0] for play in plays} <= accepted,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("codes", nargs="*", default=configured().catalogue.spoken)
    options = parser.parse_args()
    for code in options.codes:
        found = measured(code, options.folder)
        is_accepted = found.every.opener_is_accepted and found.everyday.opener_is_accepted
        print(found.row + ("" if is_accepted else " The game refuses an opener."), flush=True)


if __name__ == "__main__":
    main()
