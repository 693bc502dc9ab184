"""The helper: the player types a row, and the colours that another game showed for it."""

from dataclasses import replace

from wordelper_gui.engine.analysis.entry import certain_colours
from wordelper_gui.engine.game.clue_rule import Colours
from wordelper_gui.engine.game.copied_game import CopiedGame
from wordelper_gui.engine.game.count_rule import CountRule
from wordelper_gui.engine.game.position import UNKNOWN, Row, Tile, starting_with
from wordelper_gui.engine.game.rules import Twist
from wordelper_gui.state.screens.colour_cursor import ColourCursor
from wordelper_gui.state.screens.copied_rows import CopiedRows
from wordelper_gui.state.screens.game_screen import Surroundings
from wordelper_gui.storage.user.game import Doubted
from wordelper_gui.wording import board as say

NEXT_BOARD_KEYS, SOLVED_KEY = ", ", "!"


class HelperScreen(CopiedRows):
    def __init__(self, around: Surroundings) -> None:
        self._forget_digits()
        self._grids: dict[str, list[list[Colours]]] = {}  # those pasted, by their game's id
        super().__init__(around)

    @property
    def prompt(self) -> str:
        position = self.position
        if self.doubts.chosen(self.game):
            return say.TYPE_ITS_LETTER()
        if self.types_known_letters:
            return say.ENTER_KNOWN()
        if position.awaits_first_letter:
            return say.FIRST_LETTER()
        if self.late_row is not None:
            return say.COLOUR_EARLIER_ROWS(board=position.open_boards[0] + 1)
        if position.stuck and not self.around.words.loading and not self.word_is_complete:
            return say.CORRECT_A_TILE()
        if position.solved:
            return say.SOLVED_IN(count=max(map(position.solved_at, range(position.rules.boards))))
        if position.over:
            return say.NO_TRIES()
        if self.word_is_complete and position.rules.clue_rule.only_counts:
            return say.SET_COUNTS()
        if self.word_is_complete:
            return say.SET_COLOURS_ON_BOARDS() if position.open_boards[1:] else say.SET_COLOURS()
        if len(position.rows) < position.rules.given_rows:
            return say.GIVEN_WORD()
        return say.NEXT_GUESS() if position.rows else say.FIRST_GUESS()

    @property
    def _known(self) -> tuple[str, ...]:
        """Until a row says so, a game's given letter is the first one typed."""
        game = self.game
        if game.spec.rules.twist != Twist.FIRST_LETTER or game.rows or game.known or not game.word:
            return game.known
        return (starting_with(game.word[0], game.spec.length),)

    @property
    def types_known_letters(self) -> bool:
        return UNKNOWN in self.game.word

    @property
    def word_is_complete(self) -> bool:
        return super().word_is_complete and not self.types_known_letters

    @property
    def colour_cursor(self) -> Tile | None:
        if not self.word_is_complete or self.game.spec.rules.clue_rule.only_counts:
            return None
        return self._cursor.tile(self._tiles_to_type())

    def type_text(self, text: str) -> None:
        rule = self.game.spec.rules.clue_rule
        for char in text:
            if (tile := self.doubts.chosen(self.game)) and char.isalpha():
                self._mend_letter(tile, char)
            elif self._repeats_the_given_letter(char):
                continue
            elif char in self.alphabet.letters and len(self.game.word) < self.game.spec.length:
                super().type_text(char)  # in a sum, digits are colours only once it is whole
            elif char.isdigit() and rule.only_counts:
                self._type_counts(self._counts + char)
            elif char in rule.digits and self.late_row is not None:
                self._colour_late_row(self.late_digits + char)
            elif char in rule.digits:
                self._type_colour(char)
            elif char.isdigit():
                self.complaint = rule.key
            elif char == UNKNOWN:
                self.put_word((self.game.word + char)[: self.game.spec.length])
            elif char in NEXT_BOARD_KEYS and self.word_is_complete:
                self._cursor.skip(self._tiles_to_type())
            elif char == SOLVED_KEY and self.word_is_complete:
                cursor = self.colour_cursor
                self.solved_it(cursor.board if cursor else self.position.open_boards[-1])
            else:
                super().type_text(char)

    def put_word(self, word: str) -> None:
        """A whole word gets the colours that earlier rows make certain."""
        if word == self.game.word or self.game.over:
            return
        self._cursor.keep(self.game.letters_kept(word))
        self._counts = ""
        super().put_word(word)
        if self.word_is_complete:
            game, typed = self.game, self._cursor.has_coloured(self._tiles_to_type())
            for board in self.position.open_boards:
                for place, colour in enumerate(self._untouched(board)):
                    tile = Tile(board, len(game.rows), place)
                    if tile not in typed and colour > game.colours_at(board, tile.row)[place]:
                        game = game.with_colour(tile, colour)
            self._edit(game)

    def erase(self) -> None:
        if self.doubts.chosen(self.game):
            self.doubts.settle(self.game)
        elif self.late_row is not None:
            self.late_digits = self.late_digits[:-1]
        elif self._counts:
            self._type_counts(self._counts[:-1])
        elif tile := self._cursor.go_back(self._tiles_to_type()):
            self._edit(self.game.with_colour(tile, self._untouched(tile.board)[tile.place]))
        else:
            super().erase()

    def submit(self) -> None:
        """With no word typed, it says that the earlier rows still uncoloured are all grey."""
        if self.late_row is None:
            super().submit()
            return
        game, [board], digits = self.game, self.position.open_boards, self.late_digits
        if not (digits or self.position.clues(board)):
            return  # it is more likely pressed from habit, after the word that solved a board
        for row in self.position.uncoloured_rows:
            game, digits = game.with_colours(board, row, digits.ljust(game.spec.length, "0")), ""
        self._take_step(game)

    def move_cursor_to(self, board: int) -> None:
        self._cursor.go_to(board, self._tiles_to_type())

    def solved_it(self, board: int) -> None:
        """The typed word is this board's answer. Said again, it is not."""
        if not self.word_is_complete or board not in self.position.open_boards:
            return
        game, rule = self.game, self.game.spec.rules.clue_rule
        alone, colours = len(self.position.open_boards) == 1, rule.winning(game.spec.length)
        if not alone and rule.is_win(game.typing.colours[board]):
            colours = self._untouched(board)
        self._edit(game.with_colours(board, len(game.rows), colours))
        if alone:
            self.submit()
        elif (cursor := self.colour_cursor) and cursor.board == board:
            self.move_cursor_to(
                next(
                    (b for b in self.position.open_boards if b > board),
                    self.position.open_boards[0],
                )
            )

    def submit_known_letters(self, board: int) -> None:
        """A typed word with gaps, such as _ight."""
        game = self.game
        if len(game.word) < game.spec.length:
            self.submit()
            return
        patterns = [self.position.known_on(each) for each in range(game.spec.rules.boards)]
        patterns[board] = game.word
        self._take_step(self._with_known(",".join(patterns)).with_word(""))

    def take_copy(self, copied: CopiedGame, *, as_a_step: bool) -> None:
        doubted = Doubted(len(copied.rows), copied.doubted_letters, copied.doubted_colours)
        game = replace(self.game.with_word(""), rows=copied.rows, doubted=doubted)
        if as_a_step:
            self._take_step(game)
        else:
            self._edit(game)
        self.put_word(copied.typed)
        self.doubts.settle(self.game)

    def expect(self, grids: list[list[Colours]]) -> None:
        """Words that are typed later get these colours."""
        self._grids[self.game.id] = grids

    @property
    def expected(self) -> list[list[Colours]]:
        return self._grids.get(self.game.id, [])

    def _repeats_the_given_letter(self, char: str) -> bool:
        """The player was asked for it, and now types the whole word."""
        is_given = self._known != self.game.known
        return is_given and self.game.word == self.alphabet.fold(self.alphabet.lower_case(char))

    def _tiles_to_type(self) -> list[Tile]:
        game = self.game
        boards = self.position.open_boards[: None if self.word_is_complete else 1]
        return [Tile(b, len(game.rows), place) for b in boards for place in range(len(game.word))]

    def _untouched(self, board: int) -> Colours:
        """The typed row's colours before the player has set any."""
        grids, row = self.expected, len(self.game.rows)
        if self.word_is_complete and grids and row < len(grids[board]):
            return grids[board][row]
        if self.word_is_complete and self.is_watched:
            return certain_colours(self.position, board, self.game.word)
        return self.game.spec.rules.clue_rule.blank(self.game.spec.length)

    def _mend_letter(self, tile: Tile, letter: str) -> None:
        word = self.game.rows[tile.row].guess
        self.respell_row(tile.row, word[: tile.place] + letter + word[tile.place + 1 :])
        if not self.complaint:
            self.doubts.settle(self.game, tile)

    def _type_colour(self, colour: str) -> None:
        tiles = self._tiles_to_type()
        if tile := self._cursor.tile(tiles):
            self._edit(self.game.with_colour(tile, colour))
            self._cursor.advance()
        elif not tiles and not self.game.over:
            self.complaint = say.WORD_FIRST()

    def _typed_row(self) -> Row:
        game, position = self.game, self.position
        colours = [None if position.is_solved(b) else "" for b in range(position.rules.boards)]
        for board in position.open_boards:
            colours[board] = position.rules.clue_rule.tidied(game.colours_at(board, len(game.rows)))
        return Row(game.word, tuple(colours))

    def _enter(self, guess: str) -> None:
        self._add(self._typed_row())

    def _type_counts(self, digits: str) -> None:
        game, rule = self.game, self.game.spec.rules.clue_rule
        assert isinstance(rule, CountRule)
        if not self.word_is_complete:
            self.complaint = "" if game.over else say.WORD_FIRST()
        elif colours := rule.from_counts(digits or "0", game.spec.length):
            self._counts = digits
            self._edit(game.with_colours(0, len(game.rows), colours))
        else:
            self.complaint = rule.key

    def _forget_digits(self) -> None:
        self._cursor, self._counts = ColourCursor(), ""
