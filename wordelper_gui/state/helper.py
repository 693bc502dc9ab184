"""The helper's board: the player copies in the colours that another game showed."""

from dataclasses import replace

from wordelper_gui.engine.analysis.repair import Repair
from wordelper_gui.engine.errors import InputError
from wordelper_gui.engine.game.letter_rules import GREY
from wordelper_gui.engine.game.position import Row
from wordelper_gui.engine.game.share_grid import parse_grids
from wordelper_gui.state.history import History
from wordelper_gui.state.remarks import remarks_on
from wordelper_gui.state.sheet import SETUP, SHAPE, Sheet, Tile
from wordelper_gui.state.table import Table
from wordelper_gui.state.workspace import Workspace
from wordelper_gui.wording.sentence import counted


class Helper(Table):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.history = History(self._saved())

    @property
    def sheet(self) -> Sheet:
        return self.history.now

    @property
    def prompt(self) -> str:
        position = self.position
        if position.stuck and not self.workspace.loading and not self.word_is_complete:
            return "Click a tile to correct it, or undo the last row."
        if position.solved:
            used = max(map(position.solved_at, range(position.rules.boards)))
            return f"Solved in {counted(used, 'guess', 'guesses')}!"
        if position.over:
            return "No tries are left. Click a tile to correct it, or start a new game."
        if self.word_is_complete:
            return "Click the tiles (or type 0, 1, 2) to match your game, then press Enter."
        if position.rows:
            return "Type your next guess, or pick one from the list."
        return "Type the guess you made in your game, or pick one from the list."

    def follow_settings(self, in_view: bool = True) -> None:
        settings = self.workspace.settings
        if self.sheet.suits(settings):
            if self.sheet.settings is not settings:
                self._amend(replace(self.sheet, settings=settings))
            return
        self.workspace.notices.forget_news()
        if in_view and not self.sheet.is_blank:
            self.workspace.notices.tell(
                "The new settings need a new board. Undo brings the old one back."
            )
        self._push(self._saved())

    def type_text(self, text: str) -> None:
        for char in text:
            if char in "012":
                self._type_colour(char)
            elif char.isdigit():
                self.complaint = "Colours are 0 for grey, 1 for yellow and 2 for green."
            else:
                super().type_text(char)

    def erase(self) -> None:
        if digits := self.sheet.digits:
            sheet = self.sheet.with_colour(self._typed_tiles()[digits - 1], GREY)
            self._amend(replace(sheet, digits=digits - 1))
        else:
            super().erase()

    def cycle_colour(self, tile: Tile, step: int = 1) -> None:
        old = self.sheet.colours_at(tile.board, tile.row)[tile.place]
        sheet = self.sheet.with_colour(tile, str((int(old) + step) % 3))
        if tile.row < len(sheet.rows):
            self._push(sheet)
        else:
            self._amend(sheet)

    def new_game(self) -> None:
        self.workspace.notices.forget_news()
        if not self.sheet.is_blank:
            self._push(Sheet(self.workspace.settings))

    def apply(self, repair: Repair) -> None:
        self.workspace.notices.forget_news()
        self._push(self.sheet.with_row(repair.row, repair.mended))

    def start_from(self, rows: tuple[Row, ...]) -> None:
        """One board's rows, from a review."""
        if self.sheet.settings.boards > 1:
            self.workspace.change({"boards": 1, "tries": self.sheet.settings.tries})
        self._push(Sheet(self.workspace.settings, rows))

    def paste(self, text: str) -> None:
        """A shared grid colours the words typed so far; a word is typed."""
        sheet, settings = self.sheet, self.sheet.settings
        if text.strip().isalpha() and len(text.strip()) == settings.length:
            self.put_word("")
            return self.type_text(text.strip())
        if self.word_is_complete:
            sheet = sheet.with_entered(sheet.row(len(sheet.rows)))
        try:
            grids = parse_grids(text, settings.length, settings.boards)
            if not sheet.rows:
                raise InputError("A grid holds only colours. Enter the words first, then paste it.")
        except InputError as error:
            self.complaint = str(error)
            return
        for board, grid in enumerate(grids):
            for index, colours in enumerate(grid[: len(sheet.rows)]):
                sheet = sheet.with_colours(board, index, colours)
        self._push(sheet)
        if (rows := max(map(len, grids))) != len(sheet.rows):
            self.workspace.notices.tell(
                f"The grid has {counted(rows, 'row')} and the board {len(sheet.rows)}, so the "
                f"first {min(rows, len(sheet.rows))} were coloured."
            )

    @property
    def can_undo(self) -> bool:
        return self.history.can_undo

    def undo(self) -> None:
        self.history.undo()
        self._restore_setup()

    def redo(self) -> None:
        self.history.redo()
        self._restore_setup()

    def _restore_setup(self) -> None:
        self.complaint = ""
        self.workspace.notices.forget_news()
        if not self.sheet.suits(self.workspace.settings):
            with self.workspace.notices.catching():  # its language may have been removed since
                self.workspace.change(self.sheet.settings.pick(SETUP))
        self.follow_settings()
        self._save()

    def _saved(self) -> Sheet:
        return self.workspace.resume(self.workspace.key("helper", SHAPE))[0]

    def _save(self) -> None:
        self.workspace.keep(self.workspace.key("helper", SHAPE), self.sheet)

    def _typed_tiles(self) -> list[Tile]:
        sheet = self.sheet
        boards = [b for b in range(sheet.settings.boards) if not self.position.is_solved(b)]
        boards = boards if self.word_is_complete else boards[:1]
        return [Tile(b, len(sheet.rows), place) for b in boards for place in range(len(sheet.word))]

    def _type_colour(self, colour: str) -> None:
        tiles, digits = self._typed_tiles(), self.sheet.digits
        if digits < len(tiles):
            self._amend(replace(self.sheet.with_colour(tiles[digits], colour), digits=digits + 1))
        elif not tiles and not self.position.over:
            self.complaint = "Type the word first, then its colours."

    def _enter(self, guess: str) -> None:
        sheet, position = self.sheet, self.position
        colours = (
            None if position.is_solved(board) else sheet.colours_at(board, len(sheet.rows))
            for board in range(sheet.settings.boards)
        )
        if not self.workspace.loading:
            self.workspace.notices.forget_news()
            self.workspace.notices.tell(*remarks_on(guess, position))
        self._push(sheet.with_entered(Row(guess, tuple(colours))))

    def _amend(self, sheet: Sheet) -> None:
        self.complaint = ""
        self.history.amend(sheet)
        self._save()

    def _push(self, sheet: Sheet) -> None:
        self.complaint = ""
        self.history.push(replace(sheet, digits=0))
        self._save()
