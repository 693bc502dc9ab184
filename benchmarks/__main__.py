"""Print every speed and memory figure beside its target."""

import argparse
import compileall
import os
import platform
import random
import statistics
import tempfile
from pathlib import Path

from benchmarks import peer
from benchmarks.processes import ROOT, WORDELPER, median_run, probe, run
from benchmarks.table import at_most, ratio, show
from tools.boards import configured

LANGUAGES = sorted(path.stem for path in (ROOT / "settings" / "languages").glob("*.toml"))


def ranking() -> None:
    theirs = run(peer.PYTHON, "-c", peer.RANK_OPENERS).result
    ratio("Colour all pairs and rank every opener", probe("rank_openers").result, theirs, 80)


def suggest() -> None:
    solve = (peer.DODDLE, "solve", "--guess", "crane", "--solver", "entropy")
    theirs = median_run(3, *solve, typed="00010\n22222\n")
    ours = median_run(7, *WORDELPER, "suggest", "crane=00010", *peer.LISTS, "--strategy", "entropy")
    ratio("A whole `suggest` process, `entropy`", ours.seconds, theirs.seconds, 12)
    at_most("Its memory", ours.megabytes, 120, "MB")


def simulate() -> None:
    theirs = run(peer.DODDLE, "benchmark", "--guess", "salet", "--solver", "entropy")
    for strategy in ("entropy", "best"):
        ours = run(*WORDELPER, "simulate", "--opener", "salet", *peer.LISTS, "--strategy", strategy)
        ratio(f"A whole `simulate` process, `{strategy}`", ours.seconds, theirs.seconds, 20)


def search() -> None:
    at_most("`best` settles, Wordle lists", probe("settle", "normal").result, 0.5)
    at_most("`best` settles, Wordle lists, hard mode", probe("settle", "hard").result, 2)
    openers = run(*WORDELPER, "openers", *peer.LISTS)
    at_most("`openers`, Wordle lists", openers.seconds, 15)
    at_most("Its memory, largest process", openers.megabytes, 500, "MB")
    for name, lists in (("Wordle lists", peer.LISTS), ("our English", ())):
        both = median_run(3, *WORDELPER, "openers", "salet", "adieu", *lists)
        at_most(f"A whole process that compares two openers, {name}", both.seconds, 3)
    pairs = run(*WORDELPER, "openers", "--words", 2, *peer.LISTS)
    show("`openers --words 2`, Wordle lists", f"{pairs.seconds:.3g} s", "", True)
    at_most("Its memory", pairs.megabytes, 500, "MB")


def pauses() -> None:
    lists = ("wordle", *LANGUAGES)
    longest = max(probe("longest_step", each).result for each in lists)
    at_most("The longest step between pauses, five letters", longest * 1000, 30, "ms")
    for mode, limit in (("normal", 1), ("hard", 2)):
        slowest = max(probe("until_idle", each, mode).result for each in lists)
        at_most(f"The window is idle after a guess, {mode} mode", slowest, limit)


def shipped() -> None:
    runs = {
        (language, length): probe("shipped", language, length)
        for language in LANGUAGES
        for length in range(3, 13)
    }
    five = [each.result for (_, length), each in runs.items() if length == 5]
    at_most("First advice after a guess, five letters", max(r["first"] for r in five), 0.1)
    at_most("One-step advice, any list or board", max(r.result["whole"] for r in runs.values()), 1)
    at_most("`best` settles, five letters", max(r["best"] for r in five), 0.5)
    at_most("`best` settles, five letters, hard mode", max(r["hard"] for r in five), 2)
    slowest = max(each.result[mode] for each in runs.values() for mode in ("best", "hard"))
    at_most("`best` settles, any length or mode", slowest, 5)
    at_most("Memory, any shipped list", max(r.megabytes for r in runs.values()), 500, "MB")


def features() -> None:
    at_most("A review, Wordle lists, nothing cached", probe("review").result, 3)
    at_most("Repairs", probe("repairs").result, 0.2)
    at_most("Advice for eight boards", probe("eight_boards").result, 0.5)
    sheets = (("slate",), ("adieu",), ("crane", *peer.LISTS), ("terco", "--language", "es"))
    slowest = max(median_run(3, *WORDELPER, "sheet", *each).seconds for each in sheets)
    at_most("A whole `sheet` process", slowest, 3)
    at_most("The same in hard mode", run(*WORDELPER, "sheet", "slate", "--hard").seconds, 3)


def other_games() -> None:
    for code, game in configured().catalogue.games.items():
        if game.about:
            played = probe("other_game", code)
            first, settled = played.result
            at_most(f"First advice in {game.name}", first, 0.3)
            at_most("It settles", settled, 2)
            at_most("Its memory", played.megabytes, 500, "MB")


def pictures() -> None:
    reading, decoding = probe("screenshot").result
    at_most("A phone's screenshot is read, from its file", reading, 0.3)
    figure = f"{reading / decoding:.3g}× ({decoding:.3g} s)"
    show("Its time, over Pillow's to decode it", figure, "", True)


def huge() -> None:
    runs = []
    with tempfile.TemporaryDirectory() as folder:
        path, chance = Path(folder, "words.txt"), random.Random(0)
        for count in (100_000, 1_000_000):
            with path.open("w") as file:
                for number in chance.sample(range(26**8), count):
                    print(eight_letters(number), file=file)
            lists = ("--length", 8, "--answers", path, "--guesses", path)
            both = [
                run(*WORDELPER, "suggest", *rows, *lists) for rows in ([], ["abcdefgh=01000000"])
            ]
            runs.append((max(r.seconds for r in both), max(r.megabytes for r in both)))
        at_most("A whole `suggest` process, 1,000,000 words", runs[1][0], 10)
        at_most("Its memory", runs[1][1], 1000, "MB")
        at_most("Its time, over that for 100,000", runs[1][0] / runs[0][0], 10, "×")
        at_most("Its memory, over that for 100,000", runs[1][1] / runs[0][1], 10, "×")
        at_most("The window's longest pause meanwhile", probe("longest_frame", path).result, 0.25)


def monstrous() -> None:
    with tempfile.TemporaryDirectory() as folder:
        path, chance = Path(folder, "words.txt"), random.Random(0)
        with path.open("w") as file:
            for number in chance.sample(range(26**8), 2_000_000):
                print(f"{eight_letters(number)},{chance.randint(1, 99_999)}", file=file)
        counted = run(*WORDELPER, "suggest", "--length", 8, "--answers", path)
        at_most("Memory, 2,000,000 words with counts", counted.megabytes, 600, "MB")
        times = []
        for piece in ("a", "crane ", "crane,1,", "a#1"):
            path.write_text(piece * (48_000_000 // len(piece)))
            times.append(run(*WORDELPER, "suggest", "--answers", path, status=2).seconds)
        at_most("Refusing one line of 48 MB", max(times), 1)


def eight_letters(number: int) -> str:
    return "".join(chr(97 + number // 26**place % 26) for place in range(8))


def window() -> None:
    at_most("A frame, longest list open", probe("frame").result * 1000, 3, "ms")
    with tempfile.TemporaryDirectory() as folder:
        path, numbers = Path(folder, "words.txt"), random.Random(0).sample(range(26**8), 100_000)
        path.write_text("\n".join(map(eight_letters, numbers)))
        at_most("A frame, scrolling 100,000 words", probe("scrolling", path).result * 1000, 3, "ms")


def journal() -> None:
    with tempfile.TemporaryDirectory() as full, tempfile.TemporaryDirectory() as empty:
        probe("fill_a_home", full)
        starts = [
            [probe("window_starts", home).seconds for home in (full, empty)] for _ in range(7)
        ]
        ours, usual = map(statistics.median, zip(*starts, strict=True))
        at_most("The start with 20,000 games, over an empty home's", ours / usual, 1.3, "×")
        opening, section = sorted(probe("journal_opens", full).result for _ in range(5))[2]
        at_most("The Journal tab is drawn", opening, 0.5)
        at_most("Its slowest section", section, 0.5)
        at_most(
            "Written for a row or a new game", probe("row_writes", full).result / 1000, 200, "kB"
        )
        probe("write_chats", empty)
        for name in ("WhatsApp.txt", "Telegram.json"):
            reading = statistics.median(
                probe("chat_is_read", Path(empty, name)).result for _ in range(3)
            )
            at_most(f"200,000 messages with 40,000 results are read, {name}", reading, 5)
            adding = run(*WORDELPER, "journal", "--add", Path(empty, name))
            show("A whole process that also keeps them", f"{adding.seconds:.3g} s", "", True)
            at_most("Its memory", adding.megabytes, 300, "MB")
        refusal = run(*WORDELPER, "journal", "--add", Path(empty, "bomb.zip"), status=2)
        at_most("Refusing a zip that holds 300 MB", refusal.seconds, 1)


def watching() -> None:
    from benchmarks.watching import measure  # it needs Playwright

    delays, shares, megabytes = measure()
    at_most(f"A watched row is on our board, median of {len(delays)}", statistics.median(delays), 1)
    at_most("The slowest", max(delays), 1)
    for name, share in shares.items():
        at_most(f"Of a core while nothing changes: {name}", 100 * share, 3, "%")
    first, last = (statistics.median(own) for own in (megabytes[:3], megabytes[-3:]))
    figure = f"{first:.0f} MB, then {last:.0f} MB"
    show("Its memory, ten minutes of games apart", figure, "no growth", last < 1.02 * first)


def page() -> None:
    from benchmarks.page import measure  # only this part needs Playwright

    found = measure()
    at_most("The page: downloaded before the first advice, gzipped", found.megabytes, 10, "MB")
    at_most("Its board is drawn, first visit", found.board_drawn, 1)
    for name, ours, native, most in (
        ("Its engine is ready, second visit, over `suggest`", found.ready, found.native_suggest, 6),
        ("Its advice settles, over the native time", found.settled, found.native_settled, 5),
    ):
        figure = f"{ours / native:.3g}× ({ours:.3g} s against {native:.3g} s)"
        show(name, figure, f"{most}×", ours / native <= most)
    at_most(f"A tap during a search, slowest of {len(found.taps)}", max(found.taps), 100, "ms")
    at_most("A pasted phone's screenshot is on the board", found.screenshot, 2)
    at_most("A Quordle review shows its first grades", found.review, 2)
    idle = found.idle_share
    show("Its processor use when idle", f"{idle:.1%} of a core", "none", idle < 0.005)


def main() -> None:
    every = (
        ranking,
        suggest,
        simulate,
        search,
        pauses,
        shipped,
        features,
        other_games,
        pictures,
        huge,
        monstrous,
        window,
        journal,
        watching,
        page,
    )
    parts = {part.__name__: part for part in every}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    chosen = parser.parse_args().only
    peer.install()
    compileall.compile_dir(ROOT / "wordelper_gui", quiet=1)  # as pip has done for the peer
    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}\n")
    print("| Measure | Result | Target |\n|---|---|---|")
    # In our order: the last parts swell this process, and a child's memory starts from its size.
    for name, part in parts.items():
        if name in chosen:
            part()


if __name__ == "__main__":
    main()
