"""Read the command line and run the command."""

import argparse
import importlib
import io
import os
import sys
from collections.abc import Callable, Sequence
from dataclasses import replace

from wordelper_gui import __version__
from wordelper_gui.engine.errors import InputError
from wordelper_gui.engine.strategies import STRATEGIES
from wordelper_gui.state.options import Options, today
from wordelper_gui.storage.games import games
from wordelper_gui.storage.settings import NAMES
from wordelper_gui.terminal.output import BAD_INPUT, DONE, notify
from wordelper_gui.wording.sentence import printable, quoted

PURPOSE = "A helper for Wordle-type games. With no command, it opens the window."
COMMANDS = {
    "suggest": "advice for one position",
    "solve": "the helper as a dialogue: word, digits, advice, repeat",
    "simulate": "let a strategy play every secret",
    "openers": "search for the best first guesses",
    "play": "play in the terminal",
    "review": "grade a finished game",
}
OPERANDS = {None: "[COMMAND] ", "suggest": "[ROW ...] ", "review": "WORD ... --answer WORD "}
MODES = {
    "hard": "greens stay in place, and found letters must be used",
    "strict": "a guess must fit every colour so far",
    "normal": "neither, whatever the settings file says",
}
EPILOG = """Colours are digits: 0 grey, 1 yellow, 2 green, as in: wordelper suggest crane=01020
Flags override your settings file and are not saved. WORDELPER_HOME moves what is stored.
Exit status: 0 done, 1 no word fits, 2 bad input."""


def run(arguments: Sequence[str], open_window: Callable[[Options], None]) -> int:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        command, args = _parse(arguments)
        flags = {name: value for name, value in vars(args).items() if name in NAMES}
        options = Options.of(flags, args.answers, args.guesses, args.top)
        options = replace(options, puzzle=_puzzle(args))
        if command is None:
            open_window(options)
            return DONE
        # Each command loads only what it needs, which keeps `suggest` quick.
        status: int = importlib.import_module(f"{__package__}.{command}").run(options, args)
        sys.stdout.flush()
        return status
    except InputError as error:
        notify(f"wordelper: {error}")
        return BAD_INPUT
    except KeyboardInterrupt:
        notify("Stopped.")
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return DONE


def _puzzle(args: argparse.Namespace) -> str:
    if args.seed is not None:
        return f"#{printable(args.seed)}"
    return today() if args.daily else ""


def _parse(arguments: Sequence[str]) -> tuple[str | None, argparse.Namespace]:
    """Flags may stand before, after or among a command's words."""
    command, rest = None, list(arguments)
    flags = [word for word in rest if word not in ("-h", "--help")]
    word = next(iter(_parser(None).parse_known_args(flags)[1]), "-")
    if word in COMMANDS:
        command = word
        rest.remove(word)
    elif not word.startswith("-"):
        raise InputError(f"{quoted(word)} is not a command. Use one of {', '.join(COMMANDS)}.")
    return command, _parser(command).parse_intermixed_args(rest)


def _parser(command: str | None) -> argparse.ArgumentParser:
    listing = "".join(f"\n  {name:10} {purpose}" for name, purpose in COMMANDS.items())
    overview = f"{PURPOSE}\n\ncommands:{listing}"
    parser = argparse.ArgumentParser(
        prog=f"wordelper {command or ''}".strip(),
        usage=f"%(prog)s {OPERANDS.get(command, '')}[OPTIONS]",
        description=COMMANDS[command] if command else overview,
        epilog=EPILOG,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("--version", action="version", version=f"wordelper {__version__}")
    add("--game", metavar="NAME", help="a real game: " + ", ".join(games()))
    add("--language", metavar="CODE", help="en, es, ca, fi, or one that you have imported")
    add("--length", metavar="N", help="letters in a word, 3 to 12")
    add("--tries", metavar="N", help="guesses in a game")
    for mode, rule in MODES.items():
        add(f"--{mode}", dest="mode", action="store_const", const=mode, help=rule)
    add("--colouring", metavar="RULE", help="standard or lenient")
    add("--accents", metavar="RULE", help="fold (á is a) or keep")
    add("--boards", metavar="N", help="words to find at once, 1 to 8")
    add("--answers", metavar="FILE", help="the only possible answers, with or without counts")
    add("--guesses", metavar="FILE", help="the words that the game accepts")
    add("--strategy", metavar="NAME", help=", ".join(STRATEGIES))
    add("--top", metavar="N", type=int, default=10, help="how many words to list (default 10)")
    add("--json", action="store_true", help="print JSON")
    add("--seed", metavar="N", help="choose the same hidden words as before")
    add("--daily", action="store_true", help="play the word of the day")
    if command == "solve":
        add("--gentle", action="store_const", const=True, help="give advice only on 'nudge'")
    if command == "review":
        add("words", metavar="WORD", nargs="*", help="the guesses, in order")
        add("--answer", metavar="WORD", help="the hidden word (default: the last guess)")
    if command == "suggest":
        add("rows", metavar="ROW", nargs="*", help="a guess and its colours, as in crane=01020")
    if command == "simulate":
        add("--opener", metavar="WORD", help="the first guess of every game")
        add("--secrets", metavar="FILE", help="the hidden words to play (default: the answers)")
    return parser
