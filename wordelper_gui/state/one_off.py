"""Positions and advice for a command that asks once, and keeps no game."""

from collections.abc import Iterable

from wordelper_gui.engine.advice import Advice, advise
from wordelper_gui.engine.game.position import Position
from wordelper_gui.engine.game.row_text import parse_known, parse_row
from wordelper_gui.engine.words.lexicon import Lexicon
from wordelper_gui.engine.work import last
from wordelper_gui.state.advice.remarks import remarks_on
from wordelper_gui.state.configuration import Configuration
from wordelper_gui.state.notebook import Notebook
from wordelper_gui.storage.lexicons import load_lexicon
from wordelper_gui.storage.opener_book import OpenerBook


def position_after(
    configuration: Configuration, rows: Iterable[str] = (), *, remembering: bool = False
) -> tuple[Position, list[str]]:
    """The position, and notices about the files and the rows."""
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
    for text in rows:
        row = parse_row(text, position)
        notices += remarks_on(row.guess, position)
        position = position.after(row)
    return position, [*configuration.problems, *notices]


def book_for(configuration: Configuration, lexicon: Lexicon) -> OpenerBook:
    platform = configuration.platform
    return OpenerBook(
        lexicon, platform.shipped, platform.folder if configuration.personal else None
    )


def final_advice(configuration: Configuration, position: Position, top: int) -> Advice:
    book = book_for(configuration, position.lexicon)
    return last(advise(position, configuration.preferences.strategy, top, book))
