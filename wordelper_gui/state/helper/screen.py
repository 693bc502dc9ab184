"""The helper: the player types a row, and the colours that another game showed for it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from wordelper_gui.engine.analysis.repair import Repair, certain_colours, repairs_for
from wordelper_gui.engine.errors import InputError
from wordelper_gui.engine.rules.clue_rule import WENT_ON, Colours, tiles_of
from wordelper_gui.engine.rules.demands import HAS, LACKS, UNKNOWN, demands_in
from wordelper_gui.engine.rules.position import Row, Tile, starting_with
from wordelper_gui.engine.text.copied_game import CopiedGame
from wordelper_gui.engine.text.rows import parse_colours, parse_known, parse_row
from wordelper_gui.engine.words.lexicon import Lexicon
from wordelper_gui.state.advice import sentences as say_advice
from wordelper_gui.state.advice.hints import Hint
from wordelper_gui.state.advice.remarks import objection_to
from wordelper_gui.state.advice.repairs import Repairs
from wordelper_gui.state.background import Cached
from wordelper_gui.state.board.screen import GameScreen
from wordelper_gui.state.helper import sentences as say
from wordelper_gui.state.helper.cursor import ColourCursor, Doubts
from wordelper_gui.state.notices import Step
from wordelper_gui.state.parts import user_action
from wordelper_gui.storage.settings.spec import GameSpec
from wordelper_gui.storage.user.game import Doubted, Game, Screen
from wordelper_gui.storage.user.notes_file import PastAnswer

if TYPE_CHECKING:
    from wordelper_gui.state.session import Session


MOST_IDEAS = 3  # for a typed line whose colours are impossible


NEXT_BOARD_KEYS, SOLVED_KEY = ", ", "!"


class HelperScreen(GameScreen):
    """Each change to its rows is a step that Undo can take back."""

    screen = Screen.HELPER

    def __init__(self, session: "Session") -> None:
        self._lexicon: Cached[Lexicon] = Cached()
        self._with_past: Cached[Lexicon] = Cached()
        self._today = session.configuration.date
        self.doubts = Doubts(self._edit)
        self.is_watched = True
        self.late_digits = ""
        self._refused: Row | None = None  # a typed line whose colours were impossible
        self._grids: dict[str, list[list[Colours]]] = {}  # those pasted, by their game's id
        super().__init__(session)

    def tick(self) -> None:
        self._today = self.configuration.date
        super().tick()

    @property
    def lexicon(self) -> Lexicon:
        """It is asked for dozens of times in a frame."""
        also = self.session.notebook.file.version, self._today
        return self._lexicon.of(self._lexicon_for, self.session.words.lexicon, self.game, also=also)

    def _lexicon_for(self, words: Lexicon, game: Game) -> Lexicon:
        """The same one while a word is typed, or the advice would start again."""
        notebook, own = self.session.notebook, (*game.practice_answer.split(), *game.answers)
        inputs = words, game.spec, self.date or self._today, own
        return self._with_past.of(notebook.remembering, *inputs, also=notebook.file.version)

    @property
    def date(self) -> str:
        """A game saved with no date may have left one with its answer."""
        if self.game.date or not self.game.answers:
            return self.game.date
        return min((past.date for past in self.session.notebook.answers_of(self.game)), default="")

    @property
    def late_row(self) -> int | None:
        """The earlier row that digits now go to, on a board that has just come into view."""
        return None if self.game.word else next(iter(self.position.uncoloured_rows), None)

    def follow_spec(self, spec: GameSpec) -> None:
        """Rules can be corrected during a game, as its rows come from elsewhere. Not after it."""
        if self._stand_in or not spec.takes_rows_of(self.game.spec):
            self._resume(spec)
        elif not self.position.won:
            self._edit(replace(self.game, spec=spec))

    def fresh_game(self, spec: GameSpec | None = None) -> Game:
        return self._blank(spec or self.configuration.spec)

    def start_new_game(self) -> None:
        if not self.game.is_blank:
            self.session.open_game(self.fresh_game())

    def ask_for(self, hint: Hint) -> None:
        super().ask_for(hint)
        if hint and not self.game.over:
            self._edit(replace(self.game, saw_advice=True))

    def choose_board(self, board: int) -> None:
        super().choose_board(board)
        self.move_cursor_to(board)

    @user_action
    def trust_the_tiles(self) -> None:
        self.doubts.settle(self.game, *self.doubts.on(self.game))

    @user_action
    def move_rows_to(self, language: str) -> None:
        """As a game in this language."""
        game = self.game
        values = {**game.spec.values, "game": "", "language": language, "accents": "fold"}
        doubts = game.doubted if self.doubts.on(game) else Doubted()
        self.session.open_game(self.fresh_game(self.configuration.spec_for(values)))
        copied = CopiedGame(game.rows, game.word, doubts.letters, doubts.colours)
        self.take_copy(copied, as_a_step=False)

    @user_action
    def cycle_colour(self, board: int, row: int, place: int, step: int) -> None:
        rule, tile = self.game.spec.rules.clue_rule, Tile(board, row, place)
        if not (rule.counted or self.doubts.choose(tile, self.game)):
            old = self.game.colours_at(tile.board, tile.row)[tile.place]
            self._recolour(tile.row, self.game.with_colour(tile, rule.next_colour(old, step)))

    @user_action
    def set_colour(self, board: int, shown_at: int, place: int, word: str, colour: str) -> None:
        """For a front end that may be ahead of us: it names the word and colour that it shows."""
        if (row := self._row_shown(shown_at, word)) is not None:
            tile = Tile(board, row, place)
            if not (self.doubts.choose(tile, self.game) and self.is_watched):
                self._recolour(row, self.game.with_colour(tile, colour))

    @user_action
    def set_counter(self, shown_at: int, word: str, colour: str, count: int) -> None:
        rule, row = self.game.spec.rules.clue_rule, self._row_shown(shown_at, word)
        if rule.counted and row is not None:
            colours = rule.with_count(self.game.colours_at(0, row), colour, count)
            self._recolour(row, self.game.with_colours(0, row, colours))
            self._forget_digits()

    def _row_shown(self, row: int, word: str) -> int | None:
        """A row that was shown with this word may have moved or gone since."""
        shown = [self.alphabet.each_capital(r.guess) for r in (*self.game.rows, self.game.typing)]
        rows = [at for at, own in enumerate(shown) if own == word]
        return row if row in rows else max(rows, default=None)

    @user_action
    def respell_row(self, index: int, text: str) -> None:
        with self._complaining():
            old = self._entered(index)
            if self.game.spec.rules.kind.split_row(text):
                return self._take_step(
                    self.game.with_row(index, parse_row(text, self.position.before(index)))
                )
            word = self.alphabet.word(text, self.game.spec.length)
            if word != old.guess:
                self._take_step(
                    self.game.with_row(index, replace(self.game.rows[index], guess=word))
                )

    @user_action
    def remove_row(self, index: int, word: str = "") -> None:
        """If its word is given, only while the row has that word."""
        if word and [row.guess for row in self.game.rows[index : index + 1]] != [word]:
            return
        with self._complaining():
            self._entered(index)
            rows = self.game.rows[:index] + self.game.rows[index + 1 :]
            self._take_step(replace(self.game, rows=rows, doubted=Doubted()))

    @user_action
    def set_known(self, text: str) -> None:
        with self._complaining():
            if (game := self._with_known(text)) != self.game:
                self._take_step(game)

    @property
    def repairs(self) -> list[Repair]:
        return repairs_for(self.position.after(self._refused) if self._refused else self.position)

    @user_action
    def make_repair(self, number: int) -> None:
        if number < len(repairs := self.repairs):
            repair = repairs[number]
            row, mended = repair.row, repair.mended
            game = self.game.with_entered(self._refused) if self._refused else self.game
            self.notices.forget_news()
            self._take_step(game.with_row(row, mended))
            word, names = (
                self.lexicon.in_capitals(mended.guess),
                game.spec.rules.clue_rule.colour_names,
            )
            self.notices.tell(
                say_advice.RESPELT(row=row + 1, word=word)
                if repair.letter
                else say_advice.RECOLOURED(
                    word=word, tile=repair.place + 1, colour=names[repair.colour]
                )
            )

    def take_line(self, line: str) -> None:
        """A word, its colours, or both. A new word replaces one that waits for its colours."""
        if line.lower() == WENT_ON and self.doubtful_win is not None:
            return self.set_went_on(self.doubtful_win, True)
        length = len(re.split(r"[=\s]", line)[0])
        if self.game.is_blank and length in self.configuration.limits.get("length", ()):
            self.session.change("length", length)  # of several, the first line tells which
        kind = self.game.spec.rules.kind
        if self.position.awaits_first_letter and len(line) == 1:
            line = starting_with(line, self.game.spec.length)
        if UNKNOWN in line or (line[0] in HAS + LACKS and line[1:2].isalpha()):
            self.set_known(line)
            return
        with self._complaining():
            if self.late_row is not None and kind.are_colours(line, self.position):
                board = self.position.open_boards[0]
                self._colour_late_row(parse_colours(line, self.position)[board] or "")
                return
            if not (self.game.word and kind.are_colours(line, self.position)):
                word, line = kind.split_line(line)
                self._edit(self.game.with_word(self.alphabet.word(word, self.game.spec.length)))
            if line:
                row = Row(self.game.word, parse_colours(line, self.position))
                self._refuse_if_impossible(row)
                self._add(row)

    @user_action
    def take_back(self) -> None:
        """The word that waits for its colours, or else the last step."""
        game, tell = self.game, self.notices.tell
        if game.word:
            self._edit(game.with_word(""))
            tell(say.DROPPED(word=self.alphabet.masked(game.word)))
        elif self.session.history.can_undo(self.screen):
            self.session.history.undo(self.screen)
            self._edit(self.game.with_word(""))
            if len(self.game.rows) < len(game.rows):
                tell(say.TOOK_BACK(row=self._written(game.rows[-1])))
        else:
            tell(say.NOTHING_TO_UNDO())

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
        if position.stuck and not self.session.words.loading and not self.word_is_complete:
            return (
                say.CORRECT_A_COUNTER()
                if position.rules.clue_rule.counted
                else say.CORRECT_A_TILE()
            )
        if position.solved:
            return say.SOLVED_IN(count=position.guesses)
        if position.over:
            return say.NO_TRIES()
        if self.word_is_complete and position.rules.clue_rule.counted:
            return say.SET_COUNTS()
        if self.word_is_complete:
            return say.SET_COLOURS_ON_BOARDS() if position.open_boards[1:] else say.SET_COLOURS()
        if len(position.rows) < position.rules.kind.given_rows:
            return say.GIVEN_WORD()
        return say.NEXT_GUESS() if position.rows else say.FIRST_GUESS()

    @property
    def _known(self) -> tuple[str, ...]:
        game = self.game
        if game.rows or game.known or not game.word:
            return game.known
        return game.spec.rules.kind.known_from(game.word, game.spec.length)

    @property
    def types_known_letters(self) -> bool:
        return UNKNOWN in self.game.word

    @property
    def word_is_complete(self) -> bool:
        return super().word_is_complete and not self.types_known_letters

    @property
    def is_plain_typing(self) -> bool:
        has_digits = self._counts or self._cursor.has_coloured(self._tiles_to_type())
        is_busy = has_digits or self.doubts.chosen(self.game) or self.late_row is not None
        return super().is_plain_typing and not is_busy

    @property
    def awaits_colours(self) -> bool:
        return bool(self.game.word) or self.late_row is not None

    @property
    def colour_cursor(self) -> Tile | None:
        if not self.word_is_complete or self.game.spec.rules.clue_rule.counted:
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
            elif char.isdigit() and rule.counted:
                self._type_counts(self._counts + char)
            elif char in rule.tiles and self.late_row is not None:
                self._colour_late_row(self.late_digits + char)
            elif char in rule.tiles:
                self._type_colour(char)
            elif char == WENT_ON and rule.can_go_on and rule.is_win(self.game.typing.colours[0]):
                went_on = self.game.colours_at(0, len(self.game.rows)) + WENT_ON
                self._edit(self.game.with_colours(0, len(self.game.rows), went_on))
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
        if self.word_is_complete:
            self._edit(self._without_given_colours())
        super().put_word(word)
        if self.word_is_complete:
            game, typed = self.game, self._cursor.has_coloured(self._tiles_to_type())
            for board in self.position.open_boards:
                if (given := self._untouched(board)).endswith(WENT_ON):
                    game = game.with_colours(board, len(game.rows), given)
                for place, colour in enumerate(tiles_of(given)):
                    tile = Tile(board, len(game.rows), place)
                    if tile not in typed and colour > game.colours_at(board, tile.row)[place]:
                        game = game.with_colour(tile, colour)
            self._edit(game)

    def _without_given_colours(self) -> Game:
        """Those that came with the typed word go with it. The player's own stay."""
        game, tiles = self.game, self._tiles_to_type()
        given = {board: self._untouched(board) for board in self.position.open_boards}
        for tile in set(tiles).difference(self._cursor.has_coloured(tiles)):
            if game.colours_at(tile.board, tile.row)[tile.place] == given[tile.board][tile.place]:
                game = game.with_colour(tile, game.spec.rules.clue_rule.digits[0])
        return game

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
        if self.types_known_letters and len(self.game.word) == self.game.spec.length:
            patterns = list(map(self.position.known_on, range(self.game.spec.rules.boards)))
            patterns[self.board_number] = (
                self.game.word + patterns[self.board_number][self.game.spec.length :]
            )
            self._take_step(self._with_known(",".join(patterns)).with_word(""))
            return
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

    @user_action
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

    @property
    def doubtful_win(self) -> int | None:
        """The latest row, if it looks like a win in a game where that may be none."""
        rule, clues = self.game.spec.rules.clue_rule, self.position.clues(0)
        return len(clues) - 1 if rule.can_go_on and clues and rule.is_win(clues[-1][1]) else None

    @property
    def green_rows(self) -> list[int]:
        """Those of which the player may say whether the game went on."""
        rule, rows = self.game.spec.rules.clue_rule, enumerate(self.game.rows)
        return [
            n for n, row in rows if rule.can_go_on and rule.is_win(tiles_of(row.colours[0] or ""))
        ]

    @user_action
    def set_went_on(self, row: int, went_on: bool) -> None:
        if row in self.green_rows:
            colours = tiles_of(self.game.colours_at(0, row)) + WENT_ON * went_on
            self._take_step(self.game.with_colours(0, row, colours))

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

    def _recolour(self, row: int, game: Game) -> None:
        if row < len(game.rows):
            self._take_step(game)
        else:
            self._edit(game)

    def _colour_late_row(self, digits: str) -> None:
        row, self.late_digits = self.late_row, digits
        if row is not None and len(digits) == self.game.spec.length:
            self._take_step(self.game.with_colours(self.position.open_boards[0], row, digits))

    def _refuse_if_impossible(self, row: Row) -> None:
        after = self.position.after(row)
        if len(self.game.rows) in after.impossible_rows():
            found, self._refused = Repairs.of(after), row
            ideas = [*map(found.repair_text, found.repairs[:MOST_IDEAS]), found.other_rule_text]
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
        return str(row.masked(self.alphabet))

    def _with_known(self, text: str) -> Game:
        return replace(
            self.game, known=parse_known(text, self.lexicon, self.game.spec.rules.boards)
        )

    def _add(self, row: Row) -> None:
        self.notices.forget_news()
        if objection := objection_to(row.guess, self.position):
            self.notices.tell(objection)
        for board, colours in enumerate(row.colours):
            known = self.position.known_on(board)
            differs = not all(each.met_by(row.guess) for each in demands_in(known))
            if differs and colours and self.game.spec.rules.clue_rule.is_win(colours):
                word, letters = map(self.alphabet.capitals, (row.guess, known))
                self.notices.tell(say.NOT_AS_KNOWN(word=word, letters=letters))
        saw_advice = self.game.saw_advice or not self.configuration.preferences.gentle
        self._take_step(replace(self.game.with_entered(row), saw_advice=saw_advice))

    def _edit(self, game: Game) -> None:
        """Its answers are remembered for as long as its rows say that they are the answers."""
        before, self.late_digits, self._refused = self.game, "", None
        if game.rows and not (before.rows or game.is_practice):
            game = replace(game, date=self.configuration.date)
        if game.rows != before.rows and not (game.over or self.configuration.preferences.gentle):
            game = replace(game, saw_advice=True)
        super()._edit(game)
        is_chosen = game.spec.rules.kind.words_hidden and not game.is_practice
        if game.rows != before.rows and is_chosen and game.answers != before.answers:
            notebook, date = self.session.notebook, game.date or self.configuration.date
            added = [PastAnswer(w, date, game.id) for w in game.answers if w not in before.answers]
            own = (past for past in notebook.past(game.spec) if past.game == game.id)
            notebook.change_past(game.spec, added, [p for p in own if p.word not in game.answers])

    def _take_step(self, game: Game) -> None:
        before = self.game
        self._forget_digits()
        self._edit(game)
        self._remember(before)

    def _changed_elsewhere(self, before: Game) -> None:
        super()._changed_elsewhere(before)
        self._forget_digits()
        self._remember(before)

    def _remember(self, before: Game) -> None:
        undo, redo = partial(self._turn, self.game, before), partial(self._turn, before, self.game)
        self.session.history.add(Step(undo, redo, self.screen))

    def _turn(self, expected: Game, wanted: Game) -> None:
        if self.game.id != wanted.id:
            return
        if self.game.rows != expected.rows:
            # Another window played on while this game was out of view here: keep that too.
            copy = replace(self.game, id=self.fresh_game().id, parted_from=self.game.id)
            self.session.games.change(lambda games: games.opened(copy))
        self._forget_digits()
        game = replace(self.game, rows=wanted.rows, typing=wanted.typing, known=wanted.known)
        self._edit(replace(game, doubted=wanted.doubted))

    def _show(self, game: Game, *, stand_in: bool) -> None:
        super()._show(game, stand_in=stand_in)
        self._refused = None
        self._forget_digits()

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
        if not self.word_is_complete:
            self.complaint = "" if game.over else say.WORD_FIRST()
        elif colours := rule.from_counts(digits or "0", game.spec.length):
            self._counts = digits
            self._edit(game.with_colours(0, len(game.rows), colours))
        else:
            self.complaint = rule.key

    def _forget_digits(self) -> None:
        self._cursor, self._counts = ColourCursor(), ""
