"""Positions and advice for a command that asks once, and keeps no game."""

from collections.abc import Iterable
from dataclasses import replace

from wordelper_gui.engine.advice import Advice, advise
from wordelper_gui.engine.game.copied_game import CopiedGame
from wordelper_gui.engine.game.position import Position
from wordelper_gui.engine.game.row_text import parse_known, parse_row
from wordelper_gui.engine.words.lexicon import Lexicon
from wordelper_gui.engine.work import finish, last
from wordelper_gui.state.advice.remarks import remarks_on
from wordelper_gui.state.configuration import Configuration
from wordelper_gui.state.notebook import Notebook
from wordelper_gui.state.screenshots import game_in_file
from wordelper_gui.storage.importing.given_file import read_bytes
from wordelper_gui.storage.lexicons import load_lexicon
from wordelper_gui.storage.opener_book import OpenerBook
from wordelper_gui.wording import pictures as say
from wordelper_gui.wording.sentence import printable


def position_after(
    configuration: Configuration,
    rows: Iterable[str] = (),
    *,
    picture: str | None = None,
    remembering: bool = True,
) -> tuple[Position, list[str]]:
    """The position, and notices about the files and the rows. A picture's rows come first."""
    read, doubts = ([], []) if picture is None else _rows_in_picture(configuration, picture)
    lexicon, notices = load_lexicon(configuration.sources, configuration.platform)
    spec = configuration.spec
    if remembering:
        lexicon = Notebook(configuration).remembering(lexicon, spec)
    position = Position(
        lexicon,
        spec.rules,
        (),
        parse_known(configuration.request.known, lexicon, spec.rules.boards),
    )
    for text in (*read, *rows):
        row = parse_row(text, position)
        notices += remarks_on(row.guess, position)
        position = position.after(row)
    every = [*configuration.problems, configuration.past_notice, *doubts, *notices]
    return position, list(filter(None, every))


def game_in_picture(configuration: Configuration, path: str) -> CopiedGame:
    platform, data = configuration.platform, read_bytes(configuration.platform, path)
    return finish(game_in_file(platform, configuration.sources, printable(path), data))


def _rows_in_picture(configuration: Configuration, path: str) -> tuple[list[str], list[str]]:
    """Its rows, and remarks on them. For this run, the length and the boards are now its own."""
    copied, request = game_in_picture(configuration, path), configuration.request
    values = configuration.spec_holding(copied).values
    shape = {name: values[name] for name in ("length", "boards", "tries")}
    configuration.apply(replace(request, flags={**request.flags, **shape}))
    return list(map(str, copied.rows)), remarks_on_copy(configuration, copied)


def remarks_on_copy(configuration: Configuration, copied: CopiedGame) -> list[str]:
    remarks = [
        say.DOUBT(row=row + 1, tile=place + 1)
        if copied.boards == 1
        else say.DOUBT_ON_BOARD(board=board + 1, row=row + 1, tile=place + 1)
        for board, row, place in copied.doubts
    ]
    if len({tile.row for tile in copied.doubted_letters}) > max(1, len(copied.rows) / 2):
        remarks.append(say.MANY_DOUBTS())
    typed = configuration.sources.alphabet.capitals(copied.typed)
    return [*remarks, say.NOT_SUBMITTED(word=typed)] if typed else remarks


def book_for(configuration: Configuration, lexicon: Lexicon) -> OpenerBook:
    platform = configuration.platform
    return OpenerBook(
        lexicon, platform.shipped, platform.folder if configuration.personal else None
    )


def final_advice(configuration: Configuration, position: Position, top: int) -> Advice:
    book = book_for(configuration, position.lexicon)
    return last(advise(position, configuration.preferences.strategy, top, book))
