"""`wordelper simulate`: let a strategy play every secret."""

from argparse import Namespace
from functools import partial
from pathlib import Path

from wordelper_gui.engine.analysis.simulation import Results, default_games, simulate
from wordelper_gui.state.options import Options
from wordelper_gui.state.remarks import remarks_on
from wordelper_gui.storage.secrets_file import read_secrets
from wordelper_gui.terminal.output import DONE, notify, print_histogram, print_json, progress_bar


def run(options: Options, args: Namespace) -> int:
    start, notices = options.position()
    lexicon, opener = start.lexicon, None
    if args.opener is not None:
        opener = lexicon.alphabet.word(args.opener, lexicon.length)
        notices += remarks_on(opener, start)
    if args.secrets is None:
        games = {" ".join(secrets): secrets for secrets in default_games(start, options.puzzle)}
    else:
        games, notice = read_secrets(Path(args.secrets), start)
        notices.append(notice)
    notify(*notices)

    adviser = partial(options.advice, top=1)
    results = Results([])
    with progress_bar("Playing") as show:
        for play in simulate(start, adviser, games.values(), opener):
            results.plays.append(play)
            show(len(results.plays) / len(games))
    if args.json:
        _print_as_json(results, list(games))
    else:
        _print_as_text(results)
    return DONE


def _print_as_json(results: Results, names: list[str]) -> None:
    print_json(
        {
            "games": len(results.plays),
            "won": results.won,
            "total_guesses": results.total_guesses,
            "mean": results.mean and round(results.mean, 4),
            "distribution": results.distribution,
            "plays": {name: play.guesses for name, play in zip(names, results.plays, strict=True)},
        }
    )


def _print_as_text(results: Results) -> None:
    lost = [" ".join(play.secrets) for play in results.plays if not play.won]
    print(f"Won {results.won:,} of {len(results.plays):,} games.")
    if results.mean:
        print(f"{results.total_guesses:,} guesses in the games won, {results.mean:.4f} on average.")
    counts = {str(guesses): games for guesses, games in results.distribution.items()}
    print_histogram(counts | ({"lost": len(lost)} if lost else {}))
    if lost:
        print(f"Lost: {', '.join(lost[:20])}{', …' if len(lost) > 20 else ''}")
