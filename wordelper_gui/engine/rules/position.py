"""A game so far. Rows are the only state; everything else is derived from them."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from wordelper_gui.engine.rules.clue_rule import Clue, ClueRule, Colours
from wordelper_gui.engine.rules.demands import UNKNOWN, Demand, Fits, demands_in
from wordelper_gui.engine.rules.letter_rules import STANDARD
from wordelper_gui.engine.words.alphabet import Alphabet
from wordelper_gui.engine.words.lexicon import Array, Ids, Lexicon, Standing

if TYPE_CHECKING:
    from wordelper_gui.engine.games.kind import Kind


class Mode(StrEnum):
    NORMAL = "normal"
    HARD = "hard"
    STRICT = "strict"


def _wordle() -> "Kind":
    from wordelper_gui.engine.games.kind import WORDLE  # late, as kinds are built on positions

    return WORDLE


@dataclass(frozen=True)
class Rules:
    tries: int = 6
    clue_rule: ClueRule = STANDARD
    mode: Mode = Mode.NORMAL
    boards: int = 1
    kind: "Kind" = field(default_factory=_wordle)

    def guesses_in(self, rows: int) -> int:
        """As the game counts them."""
        return max(0, rows - self.kind.free_rows)

    def score(self, guesses: int, *, won: bool, hard: bool) -> str:
        """Such as 3/6*, where the star is for hard mode."""
        tries = self.tries if self.kind.has_a_limit else "∞"
        return f"{guesses if won else 'X'}/{tries}{'*' * hard}"

    @property
    def direction(self) -> int:
        """Guesses times this are a cost."""
        return -1 if self.kind.aims_to_last else 1

    def solved_at(self, rows: "Sequence[Row]", board: int) -> int:
        """How many rows the board took, or 0."""
        return self.kind.solved_at(self.clue_rule, rows, board)

    def clues_in(self, rows: "Sequence[Row]", board: int) -> tuple[Clue, ...]:
        """One board's, up to the one that solved it."""
        played = rows[: self.solved_at(rows, board) or None]
        return tuple((row.guess, own) for row in played if (own := row.colours[board]))


@lru_cache(maxsize=8192)
def demands_after(guess: str, colours: Colours, rules: Rules) -> tuple[Demand, ...]:
    """What one coloured guess asks of every later one."""
    if rules.mode == Mode.HARD:
        return rules.clue_rule.hard_demands(guess, colours)
    return (Fits(guess, colours, rules.clue_rule),) if rules.mode == Mode.STRICT else ()


SOLVED_EARLIER, HIDDEN = "-", "?"  # written in place of a board's colours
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
    colours: tuple[Colours | None, ...]  # None: that board was solved earlier; "": it is hidden

    def with_colours(self, board: int, colours: Colours) -> "Row":
        return Row(self.guess, (*self.colours[:board], colours, *self.colours[board + 1 :]))

    def masked(self, alphabet: Alphabet) -> "Row":
        return Row(alphabet.masked(self.guess), self.colours)

    def __str__(self) -> str:
        parts = (SOLVED_EARLIER if own is None else own or HIDDEN for own in self.colours)
        return f"{self.guess}={','.join(parts)}"


@dataclass(frozen=True, eq=False)
class Board:
    known: str
    clues: tuple[Clue, ...]
    candidates: Ids  # likeliest first
    weights: Array
    likely: int  # so many of them are inoffensive, and at least a tenth as likely as the first
    widened: bool  # no answer fits, so these are accepted words
    answers: tuple[str, ...]  # once it is solved
    misfits: tuple[Clue, ...]  # of a solved board: the clues that its answer would not give
    used: int = 0  # how many of the candidates that are not likely are past answers
    to_find: int = 1  # hidden words: the candidates' chances add up to this

    @property
    def solved(self) -> bool:
        return bool(self.answers)

    @property
    def stuck(self) -> bool:
        return bool(self.misfits) if self.solved else not len(self.candidates)

    @property
    def won(self) -> bool:
        """Solved, and no earlier row says otherwise."""
        return self.solved and not self.stuck

    @cached_property
    def chances(self) -> Array:
        chances: Array = self.to_find * self.weights / max(1, self.weights.sum())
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
    known: tuple[str, ...] = ()  # each board's letters that came without a row: _ight +t -ae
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
        """The true colours for these hidden words."""
        kind, rule = self.rules.kind, self.rules.clue_rule
        shown = (
            None if self.is_solved(board) else kind.colour(rule, guess, own)
            for board, own in enumerate(kind.by_board(secrets))
        )
        return Row(guess, tuple(shown))

    @property
    def is_opening(self) -> bool:
        """Nothing is known yet."""
        return not self.rows and not any(self.known)

    def known_on(self, board: int) -> str:
        known = self.known[board] if board < len(self.known) else ""
        return self.rules.kind.known_with(known, self)

    @property
    def first_letter(self) -> str:
        """In a game that gives it, once it is known."""
        return self.rules.kind.first_letter(self) or ""

    @property
    def awaits_first_letter(self) -> bool:
        return self.rules.kind.first_letter(self) == ""

    @cached_property
    def open_boards(self) -> list[int]:
        """Those that show colours for the next guess."""
        unsolved = [board for board, row in enumerate(self._solved_at) if not row]
        return self.rules.kind.open_among(unsolved)

    def is_hidden(self, board: int) -> bool:
        return self.rules.kind.is_hidden(self, board)

    @cached_property
    def uncoloured_rows(self) -> list[int]:
        """Those that the board which has just come into view has no colours for yet."""
        return self.rules.kind.uncoloured_rows(self)

    def board_alone(self, board: int) -> "Position":
        """As a game of its own."""
        rows = tuple(Row(guess, (colours,)) for guess, colours in self.clues(board))
        rules = replace(self.rules, boards=1, kind=self.rules.kind.on_one_board)
        return Position(self.lexicon, rules, rows, (self.known_on(board),))

    def clues(self, board: int) -> tuple[Clue, ...]:
        return self.rules.clues_in(self.rows, board)

    def is_placed(self, board: Board, place: int) -> bool:
        """Whether some row had the right letter there."""
        return any(self.rules.clue_rule.is_win(colours[place]) for _, colours in board.clues)

    def is_solved(self, board: int) -> bool:
        return bool(self._solved_at[board])

    def solved_at(self, board: int) -> int:
        """How many rows a solved board took."""
        return self._solved_at[board]

    @cached_property
    def _solved_at(self) -> list[int]:
        return [self.rules.solved_at(self.rows, board) for board in range(self.rules.boards)]

    @property
    def solved(self) -> bool:
        return all(self._solved_at)

    @property
    def won(self) -> bool:
        """Solved, and no earlier row says otherwise."""
        return self.solved and not self.stuck

    @property
    def guesses(self) -> int:
        """So far, or up to the win."""
        return self.rules.guesses_in(max(self._solved_at) if self.solved else len(self.rows))

    def unlisted_rows(self) -> list[int]:
        """Those whose word the game would refuse, as far as we know."""
        accepts, rows = self.rules.kind.accepts, enumerate(self.rows)
        return [index for index, row in rows if not accepts(self.lexicon, row.guess, index)]

    def accepts(self, guess: str) -> bool:
        """As the next row."""
        return self.rules.kind.accepts(self.lexicon, guess, len(self.rows))

    @property
    def tries_left(self) -> int:
        return self.rules.kind.tries_left(self.rules, self.rows)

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
        """The open boards that some word still fits."""
        boards = (self.boards[board] for board in self.open_boards)
        return [board for board in boards if len(board.candidates)]

    @property
    def stuck(self) -> bool:
        return any(board.stuck for board in self.boards)

    def fitting(self, known: str, clues: tuple[Clue, ...]) -> Ids:
        """The accepted words that would have given these colours, most familiar first."""
        if (known, clues) not in self._fitting:
            ids = self.fitting(known, clues[:-1]) if clues else self.lexicon.by_familiarity
            demands = [Fits(*clues[-1], self.rules.clue_rule)] if clues else demands_in(known)
            for demand in demands:
                ids = ids[demand.met_among(self.lexicon, ids)]
            self._fitting[known, clues] = ids
        return self._fitting[known, clues]

    def _board(self, known: str, clues: tuple[Clue, ...]) -> Board:
        kind, lexicon = self.rules.kind, self.lexicon
        ids, weights = kind.candidates(self, known, clues, lexicon.weights)
        if widened := not weights.any():
            ids, weights = kind.candidates(self, known, clues, lexicon.wide_weights)
            widened = bool(weights.any())
        order = np.argsort(-weights, kind="stable")[: np.count_nonzero(weights)]
        answers = kind.answers_in(self.rules.clue_rule, clues)
        misfits = kind.misfits(self.rules.clue_rule, clues, answers) if answers else ()
        ids, weights = ids[order], weights[order]
        likely = ids[weights * LIKELY_RATIO >= weights.max(initial=0)]
        decent = int(np.count_nonzero(self.lexicon.standing[likely] < Standing.VULGAR))
        used = int(np.count_nonzero(self.lexicon.is_past[ids[decent:]]))
        left = kind.words_to_find(clues)
        return Board(known, clues, ids, weights, decent, widened, answers, misfits, used, left)

    def with_names_unlikely(self, ids: Ids, weights: Array) -> Array:
        """While an everyday word fits, a game is far likelier to have picked that than a name."""
        leader = weights[self.lexicon.everyday[ids]].max(initial=0)
        if leader <= LIKELY_RATIO:
            return weights
        is_name = self.lexicon.standing[ids] == Standing.CORPUS
        return np.where(is_name, np.minimum(weights, (leader - 1) // LIKELY_RATIO), weights)

    @cached_property
    def _demands(self) -> list[list[Demand]]:
        """Each unsolved board's demands. A guess must meet those of one board."""
        given = self.rules.kind.demands(self)
        return [
            [*given, *(d for clue in self.clues(board) for d in demands_after(*clue, self.rules))]
            for board in self.open_boards
        ]

    def objection(self, guess: str) -> str | None:
        """Why the mode forbids this as the next guess."""
        if objection := self.rules.kind.objection(self, guess):
            return objection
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

    def chances_to_hit(self, board: Board) -> tuple[Ids, Array]:
        """The guesses that could find a hidden word, candidates first, and each one's chance."""
        if (twins := self.rules.clue_rule.twins(self.lexicon)) is None:
            return board.candidates, board.chances
        weights = np.bincount(twins[board.candidates], board.weights, len(twins))[twins]
        ids = np.append(board.candidates, np.setdiff1d(weights.nonzero()[0], board.candidates))
        return ids, weights[ids] / board.weights.sum()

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

    def impossible_rows(self) -> list[int]:
        return [
            index
            for index, row in enumerate(self.rows)
            if not all(self.rules.clue_rule.is_possible(row.guess, c) for c in row.colours if c)
        ]


def starting_with(letters: str, length: int) -> str:
    """As a pattern of known letters."""
    return letters.ljust(length, UNKNOWN)
