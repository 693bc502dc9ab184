"""A game so far. Rows are the only state; everything else is derived from them."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from wordelper_gui.engine.game.clue_rule import Clue, Colours
from wordelper_gui.engine.game.demands import Demand, Fits, Stays
from wordelper_gui.engine.game.rules import Rules, demands_after
from wordelper_gui.engine.words.lexicon import Array, Ids, Lexicon, Standing

UNKNOWN = "_"
LIKELY_RATIO = 10
# A rare word with a smaller chance of being the answer is not worth puzzling a player with.
LEAST_RARE_CHANCE = 0.05


class Tile(NamedTuple):
    board: int
    row: int
    place: int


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
    known: str
    clues: tuple[Clue, ...]
    candidates: Ids  # likeliest first
    weights: Array
    likely: int  # so many of them are inoffensive, and at least a tenth as likely as the first
    widened: bool  # no answer fits, so these are accepted words
    solved: bool
    misfits: tuple[Clue, ...]  # of a solved board: the clues that its answer would not give

    @property
    def stuck(self) -> bool:
        return bool(self.misfits) if self.solved else not len(self.candidates)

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

    @property
    def key(self) -> object:
        """Equal for boards with the same candidates."""
        return self.known, self.clues


@dataclass(frozen=True)
class Position:
    lexicon: Lexicon
    rules: Rules
    rows: tuple[Row, ...] = ()
    known: tuple[str, ...] = ()  # each board's letters that came without a row, such as _ight
    # Handed on by `after`, so that a new row filters only the words that were left.
    _fitting: dict[tuple[str, tuple[Clue, ...]], Ids] = field(
        default_factory=dict, init=False, repr=False, compare=False
    )

    def after(self, row: Row) -> "Position":
        later = Position(self.lexicon, self.rules, (*self.rows, row), self.known)
        later._fitting.update(self._fitting)
        return later

    def with_row(self, index: int, row: Row) -> "Position":
        return replace(self, rows=(*self.rows[:index], row, *self.rows[index + 1 :]))

    def before(self, row_index: int) -> "Position":
        return replace(self, rows=self.rows[:row_index])

    def reply(self, guess: str, secrets: tuple[str, ...]) -> Row:
        """The row that a game with these hidden words would show."""
        shown = (
            None if self.is_solved(board) else self.rules.clue_rule.colour(guess, secret)
            for board, secret in enumerate(secrets)
        )
        return Row(guess, tuple(shown))

    @property
    def is_opening(self) -> bool:
        """Nothing is known yet."""
        return not self.rows and not any(self.known)

    def known_on(self, board: int) -> str:
        return self.known[board] if board < len(self.known) else ""

    def clues(self, board: int) -> tuple[Clue, ...]:
        clues = []
        for row in self.rows:
            if colours := row.colours[board]:
                clues.append((row.guess, colours))
                if self.rules.clue_rule.is_win(colours):
                    break
        return tuple(clues)

    def is_solved(self, board: int) -> bool:
        return any(self.rules.clue_rule.is_win(row.colours[board]) for row in self.rows)

    def solved_at(self, board: int) -> int:
        """How many rows a solved board took."""
        return next(
            n
            for n, row in enumerate(self.rows, 1)
            if self.rules.clue_rule.is_win(row.colours[board])
        )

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
        return tuple(
            self._board(self.known_on(board), self.clues(board))
            for board in range(self.rules.boards)
        )

    @property
    def live_boards(self) -> list[Board]:
        """The unsolved boards that some word still fits."""
        return [board for board in self.boards if len(board.candidates) and not board.solved]

    @property
    def stuck(self) -> bool:
        return any(board.stuck for board in self.boards)

    def fitting(self, known: str, clues: tuple[Clue, ...]) -> Ids:
        """The accepted words that would have given these colours, most familiar first."""
        if (known, clues) not in self._fitting:
            demands: list[Demand]
            if clues:
                ids, demands = (
                    self.fitting(known, clues[:-1]),
                    [Fits(*clues[-1], self.rules.clue_rule)],
                )
            else:
                ids = self.lexicon.by_familiarity
                demands = [
                    Stays(at, letter) for at, letter in enumerate(known) if letter != UNKNOWN
                ]
            for demand in demands:
                ids = ids[demand.met_among(self.lexicon, ids)]
            self._fitting[known, clues] = ids
        return self._fitting[known, clues]

    def _board(self, known: str, clues: tuple[Clue, ...]) -> Board:
        ids = self.fitting(known, clues)
        weights = self.lexicon.weights[ids]
        widened = not weights.any() and bool(self.lexicon.wide_weights[ids].any())
        if widened:
            weights = self.lexicon.wide_weights[ids]
        order = np.argsort(-weights, kind="stable")[: np.count_nonzero(weights)]
        won = [guess for guess, colours in clues if self.rules.clue_rule.is_win(colours)]
        misfits = (
            c for c in clues for answer in won if not self.rules.clue_rule.fits(answer, (c,))
        )
        ids, weights = ids[order], weights[order]
        likely = ids[weights * LIKELY_RATIO >= weights.max(initial=0)]
        decent = int(np.count_nonzero(self.lexicon.standing[likely] < Standing.VULGAR))
        return Board(known, clues, ids, weights, decent, widened, bool(won), tuple(misfits))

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
        return min(unmet, key=len)[0].objection(guess, self.lexicon.alphabet)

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
            allowed[board.candidates[self.worth_trying(board)]] = True
        return allowed

    def worth_trying(self, board: Board) -> Array:
        """Which candidates may be suggested."""
        lexicon = self.lexicon
        standing = lexicon.standing[board.candidates]
        # A word known only from running text may be a name: it waits until it leads.
        worth: Array = (standing != Standing.CORPUS) & (standing < Standing.VULGAR)
        leads = board.weights == board.weights[0]
        if lexicon.everyday_only:
            worth &= lexicon.everyday[board.candidates] | (board.chances >= LEAST_RARE_CHANCE)
            if (worth & leads).any():
                return worth
        # A vulgar word may lead with others only if the game's own list has it. A slur never may.
        worst = max(standing[0], Standing.COARSE if lexicon.estimated else Standing.VULGAR)
        return worth | (leads & (standing <= worst))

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
            if not all(self.rules.clue_rule.is_possible(row.guess, c) for c in row.colours if c)
        ]
