"""What a game tells about a guess.

Colours are digits, one per tile, as a player types them. Their code is the same reply as one
number, for arrays. Only a clue rule knows how the two correspond.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import Any

import numpy as np

from wordelper_gui.engine.rules.demands import Demand, Fits
from wordelper_gui.engine.rules.shades import UNSEEN_SHADE, Hue, Shade
from wordelper_gui.engine.words.lexicon import Array, Ids, Lexicon
from wordelper_gui.wording import rules as say
from wordelper_gui.wording.sentence import joined, joined_by_commas, quoted

Colours = str
Clue = tuple[str, Colours]  # a guess, and one board's reply
WENT_ON = "x"  # follows the colours of a row that looked like a win, and was none
UNSEEN = "?"  # in place of a tile's digit: it may have any colour


class CodeTable(ABC):
    """Codes between any words and a fixed set of them, the columns."""

    @abstractmethod
    def rows(self, words: Ids) -> Array:
        """Codes as [word, column]."""

    def blocks(self, words: Ids, size: int) -> Iterator[Array]:
        """The same rows, so many at a time."""
        return (self.rows(words[start : start + size]) for start in range(0, len(words), size))


class ClueRule(ABC):
    name: str  # in settings, flags and saved games
    shades: tuple[Shade, ...]  # by digit, from 0 up to the one that wins
    tells_of_letters = False  # whether the answer has a letter, wherever it stands
    can_go_on = False  # after a row that looks like a win
    counted: tuple[str, ...] = ()  # colours that are given on counters, in place of the tiles
    # For the search: a word adds about 1 + growth × ln r guesses when r heavier ones share its
    # group. This rate ranked solved positions best.
    growth = 0.06

    @abstractmethod
    def colour(self, guess: str, answer: str) -> Colours: ...

    @abstractmethod
    def codes_for(self, guess: str, lexicon: Lexicon, answers: Ids) -> Array:
        """The codes of one guess, listed or not, against many answers."""

    @abstractmethod
    def table(self, lexicon: Lexicon, columns: Ids, *, columns_guess: bool = False) -> CodeTable:
        """The columns are answers, unless `columns_guess`."""

    def twins(self, lexicon: Lexicon) -> Ids | None:
        """If some words win for each other: for every word, the first of those."""
        return None

    def is_possible(self, guess: str, colours: Colours) -> bool:
        """Whether any string of letters at all would give these colours."""
        return True

    def hard_demands(self, guess: str, colours: Colours) -> tuple[Demand, ...]:
        """What this reply asks of later guesses in hard mode."""
        return (Fits(guess, colours, self),)

    def key_colours(self, clues: tuple[Clue, ...]) -> dict[str, str]:
        """For the keyboard: what is known of each letter, as a digit."""
        return {}

    def rules_out(self, clues: tuple[Clue, ...], place: int, letter: str) -> bool:
        """For the keyboard: whether the letter can't stand here, where its colour won't say."""
        return False

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.name!r})"

    @cached_property
    def digits(self) -> str:
        return "".join(map(str, range(len(self.shades))))

    @cached_property
    def tiles(self) -> dict[str, Shade]:
        """All that one tile of a row can be, as it is typed."""
        unseen = {} if self.counted else {UNSEEN: UNSEEN_SHADE}
        return dict(zip(self.digits, self.shades, strict=True)) | unseen

    @property
    def turns(self) -> str:
        """What a tile turns into as it is clicked."""
        return self.digits

    @property
    def colour_names(self) -> dict[str, str]:
        return {digit: shade.name for digit, shade in self.tiles.items()}

    @property
    def key(self) -> str:
        """To its digits."""
        meanings = (say.DIGIT_IS(digit=d, colour=self.colour_names[d]) for d in self.turns)
        key = say.KEY(meanings=joined_by_commas(meanings))
        return joined(key, say.WENT_ON_KEY() if self.can_go_on else "")

    def in_words(self, colours: Colours) -> str:
        return joined_by_commas(self.colour_names[colour] for colour in tiles_of(colours))

    @cached_property
    def squares(self) -> dict[str, str]:
        """The digit for each character of a shared grid."""
        return {char: digit for digit, shade in self.tiles.items() for char in shade.squares}

    @cached_property
    def spellings(self) -> dict[str, str]:
        """Other characters that mean a digit."""
        initials = {Hue.GREY: "bx"}
        typed = {
            char: str(digit)
            for digit, shade in enumerate(self.shades)
            for char in initials.get(shade.hue, shade.hue[0])
        }
        return {**typed, **self.squares, "\ufe0f": ""}

    def tidied(self, colours: Colours) -> Colours:
        """The one way to write a reply that has several."""
        return colours

    def from_a_grid(self, rows: list[Colours]) -> list[Colours]:
        """With what the order of a shared grid's rows says of them: only the last can have won."""
        return [*map(self.as_no_win, rows[:-1]), *rows[-1:]]

    def as_no_win(self, tiles: str) -> Colours:
        return tiles + WENT_ON * (self.can_go_on and self.is_win(tiles))

    def as_digits(self, text: str, length: int) -> str:
        """A typed reply. Colours may also come as initials, such as bbybg, or as squares."""
        digits = text.lower().translate(str.maketrans(dict(self.spellings)))
        if self.can_go_on and text[-1:].lower() == WENT_ON and len(digits) == length + 1:
            return digits[:-1] + WENT_ON
        return digits if set(digits) <= self.tiles.keys() else text

    def problem_with(self, text: str, length: int) -> str:
        """Why these digits are no reply."""
        if self.can_go_on and text[length:] == WENT_ON and self.is_win(text[:length]):
            return ""
        if wrong := [char for char in text if char not in self.tiles]:
            boards = say.SET_THE_BOARDS() if "," in wrong else ""
            return joined(
                say.NOT_A_COLOUR(char=quoted(wrong[0]), text=quoted(text)), self.key, boards
            )
        if len(text) != length:
            return say.WRONG_COLOUR_COUNT(text=quoted(text), count=len(text), length=length)
        return ""

    def from_counts(self, digits: str, length: int) -> Colours | None:
        """From the number on each counter, and perhaps that of the other tiles."""
        if not (digits.isdecimal() and len(digits) <= 3 and sum(map(int, digits)) <= length):
            return None
        tiles = "".join(colour * int(n) for colour, n in zip(self.counted, digits, strict=False))
        return tiles.ljust(length, self.digits[0])

    def with_count(self, colours: Colours, colour: str, count: int) -> Colours:
        """As far as the other counters leave room."""
        others = colours.replace(colour, "").replace(self.digits[0], "")
        return self.tidied((others + colour * count + self.blank(len(colours)))[: len(colours)])

    def blank(self, length: int) -> Colours:
        """A row before any tile is set."""
        return self.digits[0] * length

    def winning(self, length: int) -> Colours:
        return self.digits[-1] * length

    def went_on(self, length: int) -> Colours:
        return self.winning(length) + WENT_ON

    def is_win(self, colours: Colours | None) -> bool:
        return bool(colours and not colours.strip(self.digits[-1]))

    def next_colour(self, colour: str, step: int = 1) -> str:
        turns = self.turns
        return turns[(turns.index(colour) + step) % len(turns)] if colour in turns else turns[0]

    def code_count(self, length: int) -> int:
        """Every true reply's code is below this."""
        return int(len(self.shades) ** length)

    def code_type(self, length: int) -> np.dtype[Any]:
        return np.min_scalar_type(self.code_count(length) - 1)

    def winning_code(self, length: int) -> int:
        return self.code_of(self.winning(length))

    def code_of(self, colours: Colours) -> int:
        """That of a row which went on follows the winning one. Those with unseen tiles are last."""
        base = len(self.shades)
        if UNSEEN in colours:
            own = int(colours.replace(UNSEEN, str(base)), base + 1)
            return self.code_count(len(colours)) + 1 + own
        return int(tiles_of(colours), base) + colours.endswith(WENT_ON)

    def colours_of(self, code: int, length: int) -> Colours:
        base, past = len(self.shades), code - self.code_count(length)
        if past > 0:
            return _digits_of(past - 1, base + 1, length).replace(str(base), UNSEEN)
        return _digits_of(code, base, length) if past else self.went_on(length)

    def seen_as(self, codes: Array, colours: Colours) -> Array:
        """What these codes become, if the tiles that are unseen in that reply are covered."""
        if UNSEEN not in colours:
            return codes
        base, length = len(self.shades), len(colours)
        codes, shown = np.minimum(codes, base**length - 1), np.zeros(len(codes), np.int64)
        for place, tile in enumerate(colours):
            shown *= base + 1
            shown += base if tile == UNSEEN else codes // base ** (length - 1 - place) % base
        return shown + self.code_count(length) + 1

    def tile_counts(self, colour: str, length: int) -> Array:
        """For every code: how many of its tiles have this colour."""
        base, codes = len(self.shades), np.arange(self.code_count(length))
        return np.sum([codes // base**place % base == int(colour) for place in range(length)], 0)

    def could_show(self, truth: Colours, shown: Colours) -> bool:
        """Whether a row with these true colours may have been entered so."""
        if UNSEEN not in shown:
            return truth == shown
        return all(seen in (own, UNSEEN) for own, seen in zip(truth, shown, strict=False))

    def fits(self, word: str, clues: tuple[Clue, ...]) -> bool:
        return all(self.could_show(self.colour(guess, word), shown) for guess, shown in clues)

    def fitting(self, guess: str, colours: Colours, lexicon: Lexicon, answers: Ids) -> Array:
        """For each answer: whether it could give this reply."""
        codes = self.seen_as(self.codes_for(guess, lexicon, answers), colours)
        fits: Array = codes == self.code_of(colours)
        return fits


def tiles_of(colours: Colours) -> str:
    return colours.removesuffix(WENT_ON)


def group_sizes(codes: Array, code_count: int) -> Array:
    """From codes as [guess, word]: how many words get each code, as [guess, code]."""
    cells = codes + np.arange(len(codes))[:, None] * code_count
    return np.bincount(cells.ravel(), minlength=len(codes) * code_count).reshape(-1, code_count)


@lru_cache(maxsize=4096)
def _digits_of(code: int, base: int, length: int) -> Colours:
    return np.base_repr(code, base).zfill(length)
