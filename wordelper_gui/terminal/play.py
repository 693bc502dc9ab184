"""`wordelper play`: the game in the terminal."""

import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import redirect_stdout

from wordelper_gui.engine.errors import InputError
from wordelper_gui.engine.work import last
from wordelper_gui.state.hints import Hint
from wordelper_gui.state.options import Options
from wordelper_gui.state.play import Play
from wordelper_gui.state.reviewing import game_of, grades_of
from wordelper_gui.state.workspace import Workspace
from wordelper_gui.terminal.hints import print_hint
from wordelper_gui.terminal.output import DONE, ask, notify, print_histogram, print_json
from wordelper_gui.terminal.review import print_grades
from wordelper_gui.terminal.tiles import print_row

HOW = (
    "Type a guess, or a command: :hint (also ? or §), :nudge for a gentler hint, :new, :daily, "
    ":again for the same word, :undo to return to the game you left, :stats, :review, :quit."
)


def run(options: Options, args: Namespace) -> int:
    workspace = Workspace(options, lambda: None)
    workspace.wait()
    if workspace.load_problem:
        raise InputError(workspace.load_problem)
    play = Play(workspace)
    play.follow_settings()
    if options.puzzle:
        play.begin(options.puzzle)
    elif play.position.over:
        play.new_game()
    if play.deal is None:
        raise InputError(" ".join(workspace.notices.take()))
    with redirect_stdout(sys.stderr if args.json else sys.stdout):
        _Dialogue(play, options).run()
    if args.json:
        position = play.position
        answers = list(play.answers) if position.over else None
        print_json(
            {"rows": list(map(str, position.rows)), "won": position.solved, "answers": answers}
        )
    return DONE


class _Dialogue:
    def __init__(self, play: Play, options: Options) -> None:
        self._play, self._options = play, options
        game = options.settings.real_game
        self._commands: dict[str, Callable[[], None]] = {
            **dict.fromkeys(("hint", "hints", "?", "§"), lambda: self._hint(Hint.LIST)),
            "nudge": lambda: self._hint(play.hint.next),
            "new": lambda: self._begin(play.new_game),
            "daily": lambda: self._begin(play.word_of_the_day),
            **dict.fromkeys(
                ("again", game.restart_key if game else ""), lambda: self._begin(play.restart)
            ),
            "undo": lambda: self._begin(play.undo),
            "stats": self._statistics,
            "review": self._review,
            "help": lambda: notify(HOW),
        }

    def run(self) -> None:
        play = self._play
        notify(HOW)
        self._begin(lambda: None)
        while True:
            notify(*play.workspace.notices.take())
            over = play.position.over
            line = ask(
                "new, again, review or quit: " if over else f"Guess {len(play.sheet.rows) + 1}: "
            )
            # A command needs its colon only where it is also a word.
            is_word = not over and (line or "").lower() in play.workspace.lexicon
            name = "" if is_word else (line or "").lower().removeprefix(":")
            if line is None or name in ("quit", "q", "exit"):
                return
            if name and name in self._commands:
                self._commands[name]()
            elif line and not over:
                self._guess(line)

    def _guess(self, line: str) -> None:
        play, lexicon = self._play, self._play.workspace.lexicon
        try:
            play.put_word(lexicon.alphabet.word(line, lexicon.length))
        except InputError as error:
            return notify(str(error))
        play.submit()
        if complaint := play.complaint:
            play.put_word("")
            return notify(f"{complaint} That cost no try.")
        print_row(play.sheet.rows[-1], play.sheet.settings.high_contrast)
        if play.position.over:
            print(f"{play.prompt} {play.reveal if play.position.solved else ''}".strip())
            print(f"\n{play.share_text()}\n")
            self._statistics()

    def _begin(self, start: Callable[[], None]) -> None:
        start()
        print(f"{self._play.title}. {self._play.prompt}")
        for row in self._play.sheet.rows:
            print_row(row, self._play.sheet.settings.high_contrast)

    def _hint(self, hint: Hint) -> None:
        if not self._play.position.over:
            self._play.ask_for(hint)
            print_hint(self._play.position, hint, self._options)

    def _statistics(self) -> None:
        statistics, rules = self._play.statistics, self._play.position.rules
        figures = ", ".join(f"{name} {n:,}" for name, n in statistics.headline_figures.items())
        print(f"{figures.capitalize()}. {statistics.marks}")
        print_histogram(
            {str(n): statistics.guesses[n] for n in statistics.bars(rules.boards, rules.tries)}
        )

    def _review(self) -> None:
        position = self._play.position
        if not position.over:
            return notify("A review would give the game away: finish it first.")
        for board, answer in enumerate(self._play.answers):
            words = [guess for guess, _ in position.clues(board)]
            print_grades(last(grades_of(*game_of(position, words, answer))))
