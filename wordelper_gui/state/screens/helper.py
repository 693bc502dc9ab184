"""The helper: the player copies in the colours that another game showed."""

import re
from dataclasses import replace
from functools import partial

from wordelper_gui.engine.analysis.repair import repairs_for
from wordelper_gui.engine.errors import InputError
from wordelper_gui.engine.game.position import Row
from wordelper_gui.engine.game.row_text import parse_colours
from wordelper_gui.engine.game.share_grid import parse_grids
from wordelper_gui.state.advice.remarks import remarks_on
from wordelper_gui.state.advice.ways_out import WaysOut
from wordelper_gui.state.history import Step
from wordelper_gui.state.screens.game_screen import GameScreen
from wordelper_gui.storage.settings.spec import GameSpec
from wordelper_gui.storage.user.game import Game, Tile
from wordelper_gui.storage.user.screen import Screen
from wordelper_gui.wording import board as say
from wordelper_gui.wording import repairs as say_repairs

MOST_IDEAS = 3  # for a typed line whose colours are impossible


class HelperScreen(GameScreen):
    screen = Screen.HELPER
    _digits = 0  # colours typed so far, counted across the open boards

    @property
    def prompt(self) -> str:
        position = self.position
        if position.stuck and not self.around.words.loading and not self.word_is_complete:
            return say.CORRECT_A_TILE()
        if position.solved:
            return say.SOLVED_IN(count=max(map(position.solved_at, range(position.rules.boards))))
        if position.over:
            return say.NO_TRIES()
        if self.word_is_complete:
            return say.SET_COLOURS()
        return say.NEXT_GUESS() if position.rows else say.FIRST_GUESS()

    def follow_spec(self, spec: GameSpec) -> None:
        """Rules can be corrected during a game, as its rows come from elsewhere. Not after it."""
        if self._stand_in or not spec.takes_rows_of(self.game.spec):
            self._resume(spec)
        elif not self.position.won:
            self._edit(replace(self.game, spec=spec))

    def fresh_game(self, spec: GameSpec | None = None) -> Game:
        return self._blank(spec or self.around.configuration.spec)

    def type_text(self, text: str) -> None:
        rule = self.game.spec.rules.clue_rule
        for char in text:
            if char in rule.digits:
                self._type_colour(char)
            elif char.isdigit():
                self.complaint = rule.how_to_type()
            else:
                super().type_text(char)

    def put_word(self, word: str) -> None:
        self._digits = min(self._digits, self.game.letters_kept(word))
        super().put_word(word)

    def erase(self) -> None:
        if typed := self._tiles_to_type()[: self._digits]:
            self._digits = len(typed) - 1
            self._edit(self.game.with_colour(typed[-1], self.game.spec.rules.clue_rule.digits[0]))
        else:
            super().erase()

    def cycle_colour(self, tile: Tile, step: int) -> None:
        old = self.game.colours_at(tile.board, tile.row)[tile.place]
        game = self.game.with_colour(tile, self.game.spec.rules.clue_rule.next_colour(old, step))
        if tile.row < len(game.rows):
            self._take_step(game)
        else:
            self._edit(game)

    def repair(self, number: int) -> None:
        repairs = repairs_for(self.position)
        if number >= len(repairs):
            return
        repair = repairs[number]
        self.around.notices.forget_news()
        self._take_step(self.game.with_row(repair.row, repair.mended))
        self.around.notices.tell(say_repairs.MADE(number=repair.row + 1, row=repair.mended))

    def paste(self, text: str) -> None:
        """A shared grid colours the words typed so far; a word is typed."""
        game, word = self.game, self.alphabet.fold(text.strip())
        if len(word) == game.spec.length and self.alphabet.could_spell(word):
            self.put_word("")
            self.type_text(word)
            return
        if self.word_is_complete:
            game = game.with_entered(self._typed_row())
        try:
            grids = parse_grids(text, game.spec.length, game.spec.rules.boards)
            if not game.rows:
                raise InputError(say.WORDS_BEFORE_GRID())
        except InputError as error:
            self.complaint = str(error)
            return
        for board, grid in enumerate(grids):
            for index, colours in enumerate(grid[: len(game.rows)]):
                game = game.with_colours(board, index, colours)
        self._take_step(game)
        if (count := max(map(len, grids))) != (rows := len(game.rows)):
            self.around.notices.tell(
                say.GRID_PARTLY_USED(count=count, rows=rows, used=min(count, rows))
            )

    def enter_line(self, line: str) -> None:
        """A word, its colours, or both. A new word replaces one that waits for its colours."""
        try:
            if not self.game.word or line[0].isalpha():
                word, line = [*re.split(r"\s*=\s*|\s+", line, maxsplit=1), ""][:2]
                self._edit(self.game.with_word(self.alphabet.word(word, self.game.spec.length)))
            if line:
                row = Row(self.game.word, parse_colours(line, self.position))
                self._refuse_if_impossible(row)
                self._add(row)
        except InputError as error:
            self.complaint = str(error)

    def take_back(self) -> None:
        """The word that waits for its colours, or else the last row."""
        game, tell = self.game, self.around.notices.tell
        if game.word:
            self._edit(game.with_word(""))
            tell(say.DROPPED(word=game.word))
        elif game.rows:
            self._take_step(replace(game, rows=game.rows[:-1]))
            tell(say.TOOK_BACK(row=game.rows[-1]))
        else:
            tell(say.NOTHING_TO_UNDO())

    def _refuse_if_impossible(self, row: Row) -> None:
        after = self.position.after(row)
        if len(self.game.rows) in after.impossible_rows():
            ways = WaysOut.of(after)
            ideas = [*map(ways.repair_text, ways.repairs[:MOST_IDEAS]), ways.other_rule_text]
            raise InputError(
                "\n  ".join([say.IMPOSSIBLE_COLOURS(guess=row.guess), *filter(None, ideas)])
            )

    def _tiles_to_type(self) -> list[Tile]:
        game = self.game
        boards = [b for b in range(game.spec.rules.boards) if not self.position.is_solved(b)]
        boards = boards if self.word_is_complete else boards[:1]
        return [Tile(b, len(game.rows), place) for b in boards for place in range(len(game.word))]

    def _type_colour(self, colour: str) -> None:
        tiles = self._tiles_to_type()
        if self._digits < len(tiles):
            self._edit(self.game.with_colour(tiles[self._digits], colour))
            self._digits += 1
        elif not tiles and not self.game.over:
            self.complaint = say.WORD_FIRST()

    def _typed_row(self) -> Row:
        game = self.game
        colours = (
            None if self.position.is_solved(board) else game.colours_at(board, len(game.rows))
            for board in range(game.spec.rules.boards)
        )
        return Row(game.word, tuple(colours))

    def _enter(self, guess: str) -> None:
        self._add(self._typed_row())

    def _add(self, row: Row) -> None:
        if not self.around.words.loading:
            self.around.notices.forget_news()
            self.around.notices.tell(*remarks_on(row.guess, self.position))
        self._take_step(self.game.with_entered(row))

    def _take_step(self, game: Game) -> None:
        before, self._digits = self.game, 0
        self._edit(game)
        self._remember(before)

    def _changed_elsewhere(self, before: Game) -> None:
        super()._changed_elsewhere(before)
        self._digits = 0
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
        self._digits = 0
        self._edit(replace(self.game, rows=wanted.rows, typing=wanted.typing))

    def _show(self, game: Game, *, stand_in: bool) -> None:
        super()._show(game, stand_in=stand_in)
        self._digits = 0
