"""A game so far. Rows are the only state; everything else is derived from them."""

import re
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from wordelper_gui.engine.alphabet import capitals
from wordelper_gui.engine.feedback import Colours, colour, is_possible, is_win
from wordelper_gui.engine.lexicon import Array, Ids, Lexicon, Standing
from wordelper_gui.engine.messages import InputError, counted, quoted
from wordelper_gui.engine.rules import Demand, Fits, Rules, demands_after

Clue = tuple[str, Colours]


@dataclass(frozen=True)
class Row:
    """A guess, and the colours that each board showed for it."""

    guess: str
    colours: tuple[Colours | None, ...]  # None: that board was solved earlier

    def with_colours(self, board: int, colours: Colours) -> "Row":
        return Row(self.guess, (*self.colours[:board], colours, *self.colours[board + 1 :]))

    def __str__(self) -> str:
        return f"{self.guess}={','.join(colours or '-' for colours in self.colours)}"


@dataclass(frozen=True, eq=False)
class Board:
    clues: tuple[Clue, ...]
    candidates: Ids  # likeliest first
    weights: Array
    widened: bool  # no answer fits, so these are accepted words
    misfits: tuple[Clue, ...] = ()  # of a solved board: the clues that its answer would not give

    @property
    def stuck(self) -> bool:
        return bool(self.misfits) if self.solved else not len(self.candidates)

    @property
    def solved(self) -> bool:
        return bool(self.clues) and is_win(self.clues[-1][1])

    @property
    def won(self) -> bool:
        """Solved, and no earlier row says otherwise."""
        return self.solved and not self.stuck

    @cached_property
    def chances(self) -> Array:
        chances: Array = self.weights / max(1, self.weights.sum())
        return chances

    def holding(self, share: float) -> int:
        """How many of the likeliest candidates hold this share of the weight."""
        return int(self.chances.cumsum().searchsorted(share)) + 1

    @cached_property
    def likely(self) -> int:
        """How many candidates are at least a tenth as likely as the likeliest."""
        return int(np.count_nonzero(self.weights * 10 >= self.weights.max(initial=0)))


@dataclass(frozen=True)
class Position:
    lexicon: Lexicon
    rules: Rules
    rows: tuple[Row, ...] = ()

    def after(self, row: Row) -> "Position":
        return replace(self, rows=(*self.rows, row))

    def with_row(self, index: int, row: Row) -> "Position":
        return replace(self, rows=(*self.rows[:index], row, *self.rows[index + 1 :]))

    def before(self, row_index: int) -> "Position":
        return replace(self, rows=self.rows[:row_index])

    def reply(self, guess: str, secrets: tuple[str, ...]) -> Row:
        """The row that a game with these hidden words would show."""
        shown = (
            None if self.is_solved(board) else colour(guess, secret, self.rules.colouring)
            for board, secret in enumerate(secrets)
        )
        return Row(guess, tuple(shown))

    def clues(self, board: int) -> tuple[Clue, ...]:
        clues = []
        for row in self.rows:
            if colours := row.colours[board]:
                clues.append((row.guess, colours))
                if is_win(colours):
                    break
        return tuple(clues)

    def is_solved(self, board: int) -> bool:
        return any(is_win(row.colours[board]) for row in self.rows)

    def solved_at(self, board: int) -> int:
        """How many rows a solved board took."""
        return next(n for n, row in enumerate(self.rows, 1) if is_win(row.colours[board]))

    @property
    def solved(self) -> bool:
        return all(map(self.is_solved, range(self.rules.boards)))

    @property
    def won(self) -> bool:
        """Solved, and no earlier row says otherwise."""
        return self.solved and not self.stuck

    @property
    def tries_left(self) -> int:
        return self.rules.tries - len(self.rows)

    @property
    def over(self) -> bool:
        return self.solved or self.tries_left <= 0

    @cached_property
    def boards(self) -> tuple[Board, ...]:
        return tuple(self.board_for(self.clues(board)) for board in range(self.rules.boards))

    @property
    def live_boards(self) -> list[Board]:
        """The unsolved boards that some word still fits."""
        return [board for board in self.boards if len(board.candidates) and not board.solved]

    @property
    def stuck(self) -> bool:
        return any(board.stuck for board in self.boards)

    def fitting(self, clues: tuple[Clue, ...]) -> Ids:
        """The accepted words that would have given these colours, most familiar first."""
        ids = self.lexicon.by_familiarity
        for guess, colours in clues:
            ids = ids[Fits(guess, colours, self.rules.colouring).met_among(self.lexicon, ids)]
        return ids

    def board_for(self, clues: tuple[Clue, ...]) -> Board:
        ids = self.fitting(clues)
        weights = self.lexicon.weights[ids]
        widened = not weights.any() and bool(self.lexicon.wide_weights[ids].any())
        if widened:
            weights = self.lexicon.wide_weights[ids]
        order = np.argsort(-weights, kind="stable")[: np.count_nonzero(weights)]
        won = [guess for guess, colours in clues if is_win(colours)]
        misfits = (
            c for c in clues for answer in won if colour(c[0], answer, self.rules.colouring) != c[1]
        )
        return Board(clues, ids[order], weights[order], widened, tuple(misfits))

    @cached_property
    def _demands(self) -> list[list[Demand]]:
        """Each unsolved board's demands. A guess must meet those of one board."""
        return [
            [demand for clue in self.clues(board) for demand in demands_after(*clue, self.rules)]
            for board in range(self.rules.boards)
            if not self.is_solved(board)
        ]

    def objection(self, guess: str) -> str | None:
        """Why the mode forbids this as the next guess."""
        unmet = [[demand for demand in own if not demand.met_by(guess)] for own in self._demands]
        if not unmet or not all(unmet):
            return None
        return f"{capitals(guess)} breaks {self.rules.mode} mode: {min(unmet, key=len)[0]}."

    def allowed(self, worst_probe: Standing = Standing.DOUBTFUL) -> Array:
        """Which words to consider for the next guess."""
        lexicon = self.lexicon
        allowed = lexicon.probes(worst_probe)
        if all(self._demands):
            legal = np.zeros(len(lexicon), bool)
            for demands in self._demands:
                ids = np.flatnonzero(allowed)
                for demand in demands:
                    ids = ids[demand.met_among(lexicon, ids)]
                legal[ids] = True
            allowed = legal
        for board in self.live_boards:
            # A word known only from running text may be a name: it waits until it leads.
            fine = lexicon.standing[board.candidates] != Standing.CORPUS
            allowed[board.candidates[fine | (board.weights == board.weights[0])]] = True
        return allowed

    def letter_colours(self, board: int) -> dict[str, str]:
        """The best colour that each tried letter has shown."""
        known: dict[str, str] = {}
        for guess, colours in self.clues(board):
            for letter, tile in zip(guess, colours, strict=True):
                known[letter] = max(tile, known.get(letter, tile))
        return known

    def impossible_rows(self) -> list[int]:
        return [
            index
            for index, row in enumerate(self.rows)
            if not all(is_possible(row.guess, c, self.rules.colouring) for c in row.colours if c)
        ]


def parse_colours(text: str, position: Position) -> tuple[Colours | None, ...]:
    """The next row's colours, from digits such as 01020, or 01020,-,22222 for three boards."""
    length, boards = position.lexicon.length, position.rules.boards
    parts = re.split(r"\s*,\s*|\s+", text.strip()) if boards > 1 else ["".join(text.split())]
    if len(parts) != boards:
        raise InputError(
            f"{quoted(text, 120)} has colours for {counted(len(parts), 'board')}, but the game has "
            f"{boards}. Separate them with commas, and write - for a board solved earlier."
        )
    for board, part in enumerate(parts):
        name = f"Board {board + 1}" if boards > 1 else "The word"
        if position.is_solved(board):
            if part != "-":
                way_out = "write - for it" if boards > 1 else "remove the rows after the green one"
                raise InputError(f"{name} was solved earlier: {way_out}.")
        elif part == "-":
            raise InputError(f"{name} is not solved yet, so it needs colours in place of '-'.")
        elif wrong := [char for char in part if char not in "012"]:
            hint = " For several boards, set the number of boards." if "," in wrong else ""
            raise InputError(
                f"{quoted(wrong[0])} in {quoted(part)} is not a colour. "
                f"Use 0 for grey, 1 for yellow and 2 for green.{hint}"
            )
        elif len(part) != length:
            raise InputError(
                f"{quoted(part)} has {counted(len(part), 'colour')}, but the word has {length} "
                "letters. Give one digit per tile."
            )
    return tuple(None if part == "-" else part for part in parts)


def parse_row(text: str, position: Position) -> Row:
    """The next row, from text such as crane=01020."""
    word, equals, digits = text.partition("=")
    try:
        if not equals:
            raise InputError(f"{quoted(text)} has no colours. Write it like crane=01020.")
        guess = position.lexicon.alphabet.word(word, position.lexicon.length)
        return Row(guess, parse_colours(digits, position))
    except InputError as error:
        raise InputError(f"Row {len(position.rows) + 1}: {error}") from None
