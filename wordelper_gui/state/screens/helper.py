"""The helper: the player copies in the colours that another game showed."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from wordelper_gui.engine.analysis.entry import certain_colours
from wordelper_gui.engine.analysis.repair import repairs_for
from wordelper_gui.engine.errors import InputError
from wordelper_gui.engine.game.clue_rule import Colours
from wordelper_gui.engine.game.copied_game import CopiedGame
from wordelper_gui.engine.game.count_rule import CountRule
from wordelper_gui.engine.game.position import UNKNOWN, Row, Tile
from wordelper_gui.engine.game.row_text import are_colours, parse_colours, parse_known, split_line
from wordelper_gui.engine.game.rules import Twist
from wordelper_gui.engine.words.lexicon import Lexicon
from wordelper_gui.state.advice.remarks import objection_to
from wordelper_gui.state.advice.ways_out import WaysOut
from wordelper_gui.state.history import Step
from wordelper_gui.state.remembered import Remembered
from wordelper_gui.state.screens.colour_cursor import ColourCursor
from wordelper_gui.state.screens.doubts import Doubts
from wordelper_gui.state.screens.game_screen import GameScreen, Surroundings
from wordelper_gui.storage.settings.spec import GameSpec
from wordelper_gui.storage.user.game import Game
from wordelper_gui.storage.user.notes_file import PastAnswer
from wordelper_gui.storage.user.screen import Screen
from wordelper_gui.wording import board as say
from wordelper_gui.wording import repairs as say_repairs

MOST_IDEAS = 3  # for a typed line whose colours are impossible
NEXT_BOARD_KEYS, SOLVED_KEY = ", ", "!"


class HelperScreen(GameScreen):
    screen = Screen.HELPER

    def __init__(self, around: Surroundings) -> None:
        self._cursor = ColourCursor()
        self._lexicon: Remembered[Lexicon] = Remembered()
        self.doubts = Doubts()
        self.late_digits = ""
        self._grids: tuple[str, list[list[Colours]]] = "", []  # a game's id, and its pasted grids
        super().__init__(around)

    @property
    def lexicon(self) -> Lexicon:
        around, game = self.around, self.game
        inputs = (around.words.lexicon, game.spec, game.id)
        return self._lexicon.of(
            around.notebook.remembering, *inputs, also=around.notebook.file.version
        )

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
        return (game.word[0].ljust(game.spec.length, UNKNOWN),)

    @property
    def late_row(self) -> int | None:
        """The earlier row that digits now go to, on a board that has just come into view."""
        return None if self.game.word else next(iter(self.position.uncoloured_rows), None)

    @property
    def types_known_letters(self) -> bool:
        return UNKNOWN in self.game.word

    @property
    def word_is_complete(self) -> bool:
        return super().word_is_complete and not self.types_known_letters

    @property
    def colour_cursor(self) -> Tile | None:
        return self._cursor.tile(self._tiles_to_type()) if self.word_is_complete else None

    def follow_spec(self, spec: GameSpec) -> None:
        """Rules can be corrected during a game, as its rows come from elsewhere. Not after it."""
        if self._stand_in or not spec.takes_rows_of(self.game.spec):
            self._resume(spec)
        elif not self.position.won:
            self._edit(replace(self.game, spec=spec))

    def fresh_game(self, spec: GameSpec | None = None) -> Game:
        return self._blank(spec or self.around.configuration.spec)

    # The row being typed

    def type_text(self, text: str) -> None:
        rule = self.game.spec.rules.clue_rule
        for char in text:
            if (tile := self.doubts.chosen(self.game)) and char.isalpha():
                self._mend_letter(tile, char)
            elif char in self.alphabet.letters and len(self.game.word) < self.game.spec.length:
                super().type_text(char)  # in a sum, digits are colours only once it is whole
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

    # Rows that were entered

    def cycle_colour(self, tile: Tile, step: int) -> None:
        rule = self.game.spec.rules.clue_rule
        if not (rule.only_counts or self.doubts.choose(tile, self.game)):
            old = self.game.colours_at(tile.board, tile.row)[tile.place]
            self._recolour(tile.row, self.game.with_colour(tile, rule.next_colour(old, step)))

    def turn_counter(self, row: int, colour: str, step: int) -> None:
        if isinstance(rule := self.game.spec.rules.clue_rule, CountRule):
            colours = rule.with_one_more(self.game.colours_at(0, row), colour, step)
            self._recolour(row, self.game.with_colours(0, row, colours))
            self._cursor = ColourCursor()

    def _recolour(self, row: int, game: Game) -> None:
        if row < len(game.rows):
            self._take_step(game)
        else:
            self._edit(game)

    def _colour_late_row(self, digits: str) -> None:
        row, self.late_digits = self.late_row, digits
        if row is not None and len(digits) == self.game.spec.length:
            self._take_step(self.game.with_colours(self.position.open_boards[0], row, digits))

    def respell_row(self, index: int, text: str) -> None:
        with self._complaining():
            word = self.alphabet.word(text, self.game.spec.length)
            if word != self._entered(index).guess:
                self._take_step(
                    self.game.with_row(index, replace(self.game.rows[index], guess=word))
                )

    def remove_row(self, index: int) -> None:
        with self._complaining():
            self._entered(index)
            self._take_step(
                replace(self.game, rows=self.game.rows[:index] + self.game.rows[index + 1 :])
            )

    def set_known(self, text: str) -> None:
        with self._complaining():
            if (game := self._with_known(text)) != self.game:
                self._take_step(game)

    def repair(self, number: int) -> None:
        repairs = repairs_for(self.position)
        if number < len(repairs):
            row, mended = repairs[number].row, repairs[number].mended
            self.around.notices.forget_news()
            self._take_step(self.game.with_row(row, mended))
            self.around.notices.tell(say_repairs.MADE(number=row + 1, row=self._written(mended)))

    # Rows that were copied in

    def take_copy(self, copied: CopiedGame, *, as_a_step: bool) -> None:
        game = replace(self.game.with_word(""), rows=copied.rows)
        if as_a_step:
            self._take_step(game)
        else:
            self._edit(game)
        self.put_word(copied.typed)
        self.doubts.add(copied, self.game)

    def expect(self, grids: list[list[Colours]]) -> None:
        """Words that are typed later get these colours."""
        self._grids = self.game.id, grids

    @property
    def expected(self) -> list[list[Colours]]:
        return self._grids[1] if self._grids[0] == self.game.id else []

    # A dialogue

    def enter_line(self, line: str) -> None:
        """A word, its colours, or both. A new word replaces one that waits for its colours."""
        if self.position.awaits_first_letter and len(line) == 1:
            line = line.ljust(self.game.spec.length, UNKNOWN)
        if UNKNOWN in line:
            self.set_known(line)
            return
        with self._complaining():
            if self.late_row is not None and are_colours(line, self.position):
                board = self.position.open_boards[0]
                self._colour_late_row(parse_colours(line, self.position)[board] or "")
                return
            if not (self.game.word and are_colours(line, self.position)):
                word, line = split_line(line, self.position)
                self._edit(self.game.with_word(self.alphabet.word(word, self.game.spec.length)))
            if line:
                row = Row(self.game.word, parse_colours(line, self.position))
                self._refuse_if_impossible(row)
                self._add(row)

    def take_back(self) -> None:
        """The word that waits for its colours, or else the last step."""
        game, tell = self.game, self.around.notices.tell
        if game.word:
            self._edit(game.with_word(""))
            tell(say.DROPPED(word=self.alphabet.masked(game.word)))
        elif self.around.history.can_undo(self.screen):
            self.around.history.undo()
            self._edit(self.game.with_word(""))
            if len(self.game.rows) < len(game.rows):
                tell(say.TOOK_BACK(row=self._written(game.rows[-1])))
        else:
            tell(say.NOTHING_TO_UNDO())

    def _refuse_if_impossible(self, row: Row) -> None:
        after = self.position.after(row)
        if len(self.game.rows) in after.impossible_rows():
            ways = WaysOut.of(after)
            ideas = [*map(ways.repair_text, ways.repairs[:MOST_IDEAS]), ways.other_rule_text]
            problem = say.IMPOSSIBLE_COLOURS(guess=self.alphabet.masked(row.guess))
            raise InputError("\n  ".join([problem, *filter(None, ideas)]))

    @contextmanager
    def _complaining(self) -> Iterator[None]:
        self.complaint = ""
        try:
            yield
        except InputError as error:
            self.complaint = str(error)

    def _entered(self, index: int) -> Row:
        if index not in range(len(self.game.rows)):
            raise InputError(say.NO_SUCH_ROW(row=index + 1))
        return self.game.rows[index]

    def _written(self, row: Row) -> str:
        return str(replace(row, guess=self.alphabet.masked(row.guess)))

    def _with_known(self, text: str) -> Game:
        return replace(
            self.game, known=parse_known(text, self.lexicon, self.game.spec.rules.boards)
        )

    def _tiles_to_type(self) -> list[Tile]:
        game = self.game
        boards = self.position.open_boards[: None if self.word_is_complete else 1]
        return [Tile(b, len(game.rows), place) for b in boards for place in range(len(game.word))]

    def _untouched(self, board: int) -> Colours:
        """The typed row's colours before the player has set any."""
        grids, row = self.expected, len(self.game.rows)
        if self.word_is_complete and grids and row < len(grids[board]):
            return grids[board][row]
        if self.word_is_complete:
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

    def _add(self, row: Row) -> None:
        self.around.notices.forget_news()
        if objection := objection_to(row.guess, self.position):
            self.around.notices.tell(objection)
        for board, colours in enumerate(row.colours):
            known = self.position.known_on(board)
            differs = any(k not in (UNKNOWN, own) for k, own in zip(known, row.guess, strict=False))
            if differs and colours and self.game.spec.rules.clue_rule.is_win(colours):
                word, letters = map(self.alphabet.capitals, (row.guess, known))
                self.around.notices.tell(say.NOT_AS_KNOWN(word=word, letters=letters))
        self._take_step(self.game.with_entered(row))

    def _edit(self, game: Game) -> None:
        """Its answers are remembered for as long as its rows say that they are the answers."""
        before, self.late_digits = self.game, ""
        super()._edit(game)
        is_chosen = not (game.is_practice or game.spec.rules.twist == Twist.ADVERSARY)
        if game.rows != before.rows and is_chosen and game.answers != before.answers:
            today = self.around.configuration.platform.clock.today().isoformat()
            added, removed = (
                [
                    PastAnswer(word, today, game.id)
                    for word in one.answers
                    if word not in other.answers
                ]
                for one, other in ((game, before), (before, game))
            )
            self.around.notebook.change_past(game.spec, added, removed)

    def _take_step(self, game: Game) -> None:
        before, self._cursor = self.game, ColourCursor()
        self._edit(game)
        self._remember(before)

    def _changed_elsewhere(self, before: Game) -> None:
        super()._changed_elsewhere(before)
        self._cursor = ColourCursor()
        self._remember(before)

    def _remember(self, before: Game) -> None:
        undo, redo = partial(self._turn, self.game, before), partial(self._turn, before, self.game)
        self.around.history.add(Step(undo, redo, self.screen))

    def _turn(self, expected: Game, wanted: Game) -> None:
        if self.game.id != wanted.id:
            return
        if self.game.rows != expected.rows:
            # Another window played on while this game was out of view here: keep that too.
            copy = replace(self.game, id=self.fresh_game().id, parted_from=self.game.id)
            self.around.games.change(lambda games: games.opened(copy))
        self._cursor = ColourCursor()
        self._edit(replace(self.game, rows=wanted.rows, typing=wanted.typing, known=wanted.known))

    def _show(self, game: Game, *, stand_in: bool) -> None:
        super()._show(game, stand_in=stand_in)
        self._cursor = ColourCursor()
