"""Wordle's colours, their lenient variant, and the games that only paint them otherwise."""

from collections import Counter
from typing import Any

from wordelper_gui.engine.game.clue_rule import Clue, Colours
from wordelper_gui.engine.game.demands import Demand, Stays, Uses
from wordelper_gui.engine.game.shades import WORDLE_SHADES, Hue, Shade, Sign
from wordelper_gui.engine.game.summed_rule import SummedRule

GREY, YELLOW, GREEN = "012"


class LetterRule(SummedRule):
    def __init__(
        self, name: str, shades: tuple[Shade, ...] = WORDLE_SHADES, *, counts_copies: bool = True
    ) -> None:
        """With `counts_copies`, a letter is yellow only while the answer has a copy to spare."""
        self.name, self.shades, self.counts_copies = name, shades, counts_copies

    def letter_term(self, in_guess: Any, in_answer: Any, length: int) -> Any:
        unmatched = in_answer & ~in_guess
        spare = sum((unmatched >> place) & 1 for place in range(length))
        code = 0
        for place in range(length):
            here = (in_guess >> place) & 1
            green = here & (in_answer >> place)
            yellow = (here - green) * (spare > 0 if self.counts_copies else in_answer > 0)
            spare = spare - yellow
            code = code * 3 + 2 * green + yellow
        return code

    def is_possible(self, guess: str, colours: Colours) -> bool:
        open_tiles = [letter for letter, tile in zip(guess, colours, strict=True) if tile != GREEN]
        for letter in set(guess):
            tiles = "".join(tile for at, tile in zip(guess, colours, strict=True) if at == letter)
            if self.counts_copies:
                contradicts = GREY + YELLOW in tiles.replace(GREEN, "")
                to_place = tiles.count(YELLOW)
            else:
                contradicts = GREY in tiles and set(tiles) != {GREY}
                to_place = YELLOW in tiles and GREEN not in tiles
            if contradicts or to_place > len(open_tiles) - open_tiles.count(letter):
                return False
        return True

    def copies_shown(self, guess: str, colours: Colours) -> Counter[str]:
        """How often, at least, the answer has each letter."""
        found = [letter for letter, tile in zip(guess, colours, strict=True) if tile != GREY]
        return Counter(found if self.counts_copies else dict.fromkeys(found, 1))

    def hard_demands(self, guess: str, colours: Colours) -> tuple[Demand, ...]:
        return (
            *(Stays(place, guess[place]) for place, tile in enumerate(colours) if tile == GREEN),
            *(Uses(letter, times) for letter, times in self.copies_shown(guess, colours).items()),
        )

    def key_colours(self, clues: tuple[Clue, ...]) -> dict[str, str]:
        """The best colour that each tried letter has shown."""
        known: dict[str, str] = {}
        for guess, colours in clues:
            for letter, tile in zip(guess, colours, strict=True):
                known[letter] = max(tile, known.get(letter, tile))
        return known


STANDARD = LetterRule("standard")
LENIENT = LetterRule("lenient", counts_copies=False)
NERDLE = LetterRule(
    "nerdle", (Shade(Hue.GREY, "⬛⬜"), Shade(Hue.PURPLE, "🟪"), Shade(Hue.GREEN, "🟩"))
)
SUTOM = LetterRule(
    "sutom", (Shade(Hue.BLUE, "🟦"), Shade(Hue.YELLOW, "🟡🟨", Sign.DISC), Shade(Hue.RED, "🟥"))
)
LETTER_RULES = (STANDARD, LENIENT, NERDLE, SUTOM)
