"""The boards' tiles, and what is written under each."""

from typing import NamedTuple

from wordelper_gui.engine.analysis.entry import false_tiles
from wordelper_gui.engine.game.position import UNKNOWN, Tile
from wordelper_gui.engine.game.rules import Rules, Twist
from wordelper_gui.state.actions import Actions, action
from wordelper_gui.state.screens.game_screen import GameScreen
from wordelper_gui.state.screens.helper import HelperScreen
from wordelper_gui.state.session import Session
from wordelper_gui.state.views.parts import Button, Look, Text, Tone
from wordelper_gui.state.views.shades import CounterView, counters
from wordelper_gui.wording import board as say
from wordelper_gui.wording.numbers import figure

MOST_WORDS_UNDER_A_BOARD = 6
MOST_BOARDS_IN_VIEW = 8
LATEST_ROWS = 2  # of very many boards, the helper shows so many until all are asked for


class TileView(NamedTuple):
    letter: str = ""
    colour: str | None = None  # a digit of the clue rule
    has_cursor: bool = False
    is_doubted: bool = False
    takes_next_digit: bool = False
    known_letter: str = ""
    is_false: bool = False  # the game must have lied here


class RowView(NamedTuple):
    tiles: tuple[TileView, ...]
    number: int  # in the game, from 0
    is_typed: bool = False  # it is not entered yet
    is_newest: bool = False
    is_unknown: bool = False  # no list has its word
    counters: tuple[CounterView, ...] = ()  # in place of the tiles' colours


class CaptionView(NamedTuple):
    """Under one of several boards."""

    number: str
    button: Button  # chooses the board for the lists
    short_label: str
    words: list[Text]


class GridView(NamedTuple):
    board: int
    rows: list[RowView]
    caption: CaptionView | None


def hides_boards(rules: Rules) -> bool:
    """Whether solved ones get out of the way."""
    return rules.boards > MOST_BOARDS_IN_VIEW or rules.twist == Twist.SEQUENCE


def grid_views(session: Session, lines: int) -> list[GridView]:
    """Each is filled up to so many lines with empty rows."""
    screen, position = session.board, session.board.position
    boards = [board for board in range(position.rules.boards) if not position.is_hidden(board)]
    is_brief = hides_boards(position.rules) and not (
        session.adviser.shows_all_boards or position.solved
    )
    first = 0
    if is_brief:
        boards = position.open_boards
        if isinstance(screen, HelperScreen) and position.rules.twist != Twist.SEQUENCE:
            first = max(0, len(position.rows) - LATEST_ROWS)
    marks = _Marks.of(session)
    return [
        GridView(board, _rows(screen, board, first, lines, marks), _caption(session, board))
        for board in boards
    ]


class _Marks(NamedTuple):
    doubted: set[Tile]
    chosen: Tile | None
    false: list[Tile]
    unknown_rows: set[int]

    @classmethod
    def of(cls, session: Session) -> "_Marks":
        screen, adviser = session.board, session.adviser
        gives_no_hint = screen.game.over or not adviser.waits_to_be_asked
        false = false_tiles(screen.position) if gives_no_hint else []
        if screen is not session.helper:
            return cls(set(), None, false, set())
        unknown = {row for row, _, _ in adviser.unknown_words()}
        return cls(
            _doubted_tiles(session), session.helper.doubts.chosen(screen.game), false, unknown
        )


def _doubted_tiles(session: Session) -> set[Tile]:
    """Those that a picture left unclear, or else the one that a repair would change."""
    adviser, ways = session.adviser, session.adviser.ways_out()
    misread = set(session.helper.doubts.on(session.helper.game))
    if not ways or not ways.repairs:
        return misread
    if adviser.pointed_repair is None and (misread or not ways.position.stuck):
        return misread  # if words fit, every tile may well be right
    repair = ways.repairs[min(adviser.pointed_repair or 0, len(ways.repairs) - 1)]
    return {Tile(repair.board, repair.row, repair.place)}


def _rows(screen: GameScreen, board: int, first: int, lines: int, marks: _Marks) -> list[RowView]:
    game, position = screen.game, screen.position
    solved = position.is_solved(board)
    stop = position.solved_at(board) if solved else len(game.rows)
    rows = [_entered_row(screen, board, number, marks) for number in range(first, stop)]
    if not solved and not game.over:
        rows.append(_typed_row(screen, board))
    if solved and position.rules.boards > 1:
        return rows
    empty = (TileView(),) * game.spec.length
    return rows + [RowView(empty, first + number) for number in range(len(rows), lines)]


def _entered_row(screen: GameScreen, board: int, number: int, marks: _Marks) -> RowView:
    row, next_digit = screen.game.rows[number], None
    colours, only_counts = row.colours[board] or "", screen.position.rules.clue_rule.only_counts
    if isinstance(screen, HelperScreen) and not colours and number == screen.late_row:
        colours, next_digit = screen.late_digits, len(screen.late_digits)
    tiles = tuple(
        TileView(
            letter,
            None if only_counts else colours[place : place + 1] or None,
            has_cursor=(board, number, place) == marks.chosen,
            is_doubted=(board, number, place) in marks.doubted,
            takes_next_digit=place == next_digit,
            is_false=(board, number, place) in marks.false,
        )
        for place, letter in enumerate(screen.alphabet.capitals(row.guess))
    )
    is_newest, is_unknown = number == len(screen.game.rows) - 1, number in marks.unknown_rows
    return RowView(
        tiles, number, False, is_newest, is_unknown, counters(colours) if only_counts else ()
    )


def _typed_row(screen: GameScreen, board: int) -> RowView:
    game, word = screen.game, screen.alphabet.each_capital(screen.game.word)
    colours, cursor, counted = game.typing.colours[board], None, ""
    if isinstance(screen, HelperScreen) and screen.word_is_complete:
        colours, cursor = game.colours_at(board, len(game.rows)), screen.colour_cursor
        counted = colours
    if game.spec.rules.clue_rule.only_counts:
        colours = cursor = None
    known = screen.alphabet.capitals(screen.position.known_on(board)).replace(UNKNOWN, " ")
    tiles = [
        TileView(
            letter,
            colours and colours[place],
            takes_next_digit=cursor == (board, len(game.rows), place),
        )
        for place, letter in enumerate(word)
    ]
    tiles += [
        TileView(has_cursor=place == len(word), known_letter=known[place : place + 1].strip())
        for place in range(len(word), game.spec.length)
    ]
    has_counters = counted and game.spec.rules.clue_rule.only_counts
    return RowView(
        tuple(tiles), len(game.rows), True, counters=counters(counted) if has_counters else ()
    )


def _caption(session: Session, number: int) -> CaptionView | None:
    screen, rules = session.board, session.board.position.rules
    if rules.boards == 1 or (session.adviser.waits_to_be_asked and not hides_boards(rules)):
        return None
    choose, tip = action(Actions.choose_board, number), say.CHOOSE_BOARD_TIP(board=number + 1)
    is_chosen, is_open = (
        number == session.adviser.board_number,
        not screen.position.is_solved(number),
    )
    shown, words = str(number + 1), []
    if session.adviser.waits_to_be_asked:
        label, short, shown = say.BOARD(board=number + 1), shown, ""
    elif not is_open:
        label = short = say.SOLVED()
    elif session.words.loading:
        label = short = "…"
    else:
        board, lexicon = screen.position.boards[number], screen.lexicon
        label, short = say.LIKELY(count=board.likely), figure(board.likely)
        count = min(board.likely, MOST_WORDS_UNDER_A_BOARD) if board.clues or board.known else 0
        tone = Tone.GOOD if board.likely == 1 else Tone.MUTED
        words = [
            Text(lexicon.in_capitals(w), tone) for w in lexicon.spell(board.candidates[:count])
        ]
        if screen.word_is_complete:
            label = short = say.SOLVED_IT()
            choose, tip = action(Actions.solved_it, number), say.SOLVED_IT_TIP()
            is_chosen = rules.clue_rule.is_win(screen.game.typing.colours[number])
    look = Look.PRIMARY if is_chosen else Look.PLAIN
    return CaptionView(
        shown, Button(f"board {number}", label, choose, tip, is_open, look), short, words
    )
