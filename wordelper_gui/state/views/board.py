"""The boards, with their prompt, buttons and keyboard."""

from typing import NamedTuple

from wordelper_gui.engine.game.position import UNKNOWN, Tile
from wordelper_gui.state.actions import Actions, action
from wordelper_gui.state.screens.game_screen import GameScreen
from wordelper_gui.state.screens.helper import HelperScreen
from wordelper_gui.state.session import Session
from wordelper_gui.state.views.parts import Button, Look, Text, Tone
from wordelper_gui.storage.user.screen import Screen
from wordelper_gui.wording import board as say
from wordelper_gui.wording import notes as say_notes

MOST_WORDS_UNDER_A_BOARD = 6
FEWEST_COMPACT_ROWS = 3


class TileView(NamedTuple):
    letter: str = ""
    colour: str | None = None  # a digit of the clue rule
    has_cursor: bool = False
    is_doubted: bool = False
    takes_next_digit: bool = False
    known_letter: str = ""


class RowView(NamedTuple):
    tiles: tuple[TileView, ...]
    is_typed: bool = False  # it is not entered yet
    is_newest: bool = False
    is_unknown: bool = False  # no list has its word


class CaptionView(NamedTuple):
    """Under one of several boards."""

    button: Button  # chooses the board for the lists
    short_label: str
    words: list[Text]


class GridView(NamedTuple):
    rows: list[RowView]
    caption: CaptionView | None


class KeyView(NamedTuple):
    letter: str
    label: str
    colours: list[str]  # on each open board that has tried it


class BoardView(NamedTuple):
    prompt: Text
    grids: list[GridView]
    length: int
    lines: int  # of the tallest grid
    lines_in_use: int
    colours_are_typed: bool  # else the program reveals them
    word_is_complete: bool
    buttons: list[Button]
    edit: Text | None  # opens the row editor
    keyboard: list[list[KeyView]]
    entries: int  # these two count, so that a front end can move when they rise
    refusals: int


def board_view(session: Session) -> BoardView:
    screen = session.board
    game, rules = screen.game, screen.game.spec.rules
    in_use = min(rules.tries, max(FEWEST_COMPACT_ROWS, len(game.rows) + 1))
    lines = max(
        len(game.rows), in_use if session.configuration.preferences.compact else rules.tries
    )
    captioned = rules.boards > 1 and not session.adviser.waits_to_be_asked
    doubted = _doubted_tiles(session)
    return BoardView(
        prompt=_prompt(screen),
        grids=[
            GridView(
                _rows(screen, board, lines, doubted),
                _caption(session, board) if captioned else None,
            )
            for board in range(rules.boards)
        ],
        length=game.spec.length,
        lines=lines,
        lines_in_use=max(len(game.rows), in_use),
        colours_are_typed=screen.screen == Screen.HELPER,
        word_is_complete=screen.word_is_complete,
        buttons=_buttons(screen) + _opener_buttons(session),
        edit=Text(say.EDIT(), tip=say.EDIT_TIP()) if screen.screen == Screen.HELPER else None,
        keyboard=_keyboard(screen),
        entries=screen.entries,
        refusals=screen.refusals,
    )


def _prompt(screen: GameScreen) -> Text:
    if isinstance(screen, HelperScreen) and screen.doubts.chosen(screen.game):
        return Text(screen.complaint or screen.prompt, Tone.WARNING)
    if screen.complaint and screen.screen == Screen.HELPER:
        return Text(screen.complaint, Tone.WARNING)
    if screen.position.won:
        return Text(screen.prompt, Tone.GOOD)
    if warning := screen.warning:
        return Text(warning, Tone.WARNING)
    return Text(screen.prompt, Tone.MUTED)


def _doubted_tiles(session: Session) -> set[Tile]:
    """Those that a picture left unclear, or else the one that a repair would change."""
    adviser, ways = session.adviser, session.adviser.ways_out()
    misread = set(session.helper.doubts.on(session.board.game))
    if not ways or not ways.repairs:
        return misread
    if adviser.pointed_repair is None and (misread or not ways.position.stuck):
        return misread  # if words fit, every tile may well be right
    repair = ways.repairs[min(adviser.pointed_repair or 0, len(ways.repairs) - 1)]
    return {Tile(repair.board, repair.row, repair.place)}


def _rows(screen: GameScreen, board: int, lines: int, doubted: set[Tile]) -> list[RowView]:
    game, position, length = screen.game, screen.position, screen.game.spec.length
    solved = position.is_solved(board)
    chosen = screen.doubts.chosen(game) if isinstance(screen, HelperScreen) else None
    rows = []
    for index, row in enumerate(game.rows[: position.solved_at(board) if solved else None]):
        colours = row.colours[board]
        tiles = tuple(
            TileView(
                letter,
                colours and colours[place],
                (board, index, place) == chosen,
                (board, index, place) in doubted,
            )
            for place, letter in enumerate(screen.alphabet.capitals(row.guess))
        )
        unknown = (
            screen.screen == Screen.HELPER
            and len(position.lexicon) > 0
            and row.guess not in position.lexicon
        )
        rows.append(RowView(tiles, False, index == len(game.rows) - 1, unknown))
    if not solved and not game.over:
        rows.append(_typed_row(screen, board))
    if solved and game.spec.rules.boards > 1:
        return rows
    return rows + [RowView((TileView(),) * length)] * (lines - len(rows))


def _typed_row(screen: GameScreen, board: int) -> RowView:
    game, word = screen.game, screen.alphabet.each_capital(screen.game.word)
    colours = game.typing.colours[board]
    if screen.word_is_complete and screen.screen == Screen.HELPER:
        colours = game.colours_at(board, len(game.rows))
    cursor = screen.colour_cursor if isinstance(screen, HelperScreen) else None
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
    return RowView(tuple(tiles), is_typed=True)


def _caption(session: Session, number: int) -> CaptionView:
    screen = session.board
    board, lexicon = screen.position.boards[number], screen.lexicon
    choose, tip = action(Actions.choose_board, number), say.CHOOSE_BOARD_TIP(board=number + 1)
    label, short = say.LIKELY(count=board.likely), f"{board.likely:,}"
    is_chosen = number == session.adviser.board_number
    if board.solved:
        label = short = say.SOLVED()
    elif session.words.loading:
        label = short = "…"
    elif screen.word_is_complete:
        label = short = say.SOLVED_IT()
        choose, tip = action(Actions.solved_it, number), say.SOLVED_IT_TIP()
        is_chosen = screen.game.spec.rules.clue_rule.is_win(screen.game.typing.colours[number])
    look = Look.PRIMARY if is_chosen else Look.PLAIN
    shown = (
        0
        if board.solved or screen.position.is_opening
        else min(board.likely, MOST_WORDS_UNDER_A_BOARD)
    )
    tone = Tone.GOOD if board.likely == 1 else Tone.MUTED
    words = [Text(lexicon.in_capitals(w), tone) for w in lexicon.spell(board.candidates[:shown])]
    return CaptionView(
        Button(f"board {number}", label, choose, tip, not board.solved, look), short, words
    )


def _buttons(screen: GameScreen) -> list[Button]:
    game, in_helper = screen.game, screen.screen == Screen.HELPER
    if game.over:
        review = action(Actions.review_game, screen.screen)
        buttons = [
            Button(
                "New game",
                say.NEW_GAME(),
                action(Actions.new_game),
                say.NEW_GAME_TIP(),
                look=Look.PRIMARY,
            ),
            Button("Review this", say.REVIEW(), review, say.REVIEW_TIP()),
            Button("Share", say.SHARE(), action(Actions.share), say.SHARE_TIP()),
        ]
    else:
        is_full = len(game.word) == game.spec.length
        buttons = [
            Button(
                "Submit",
                say.SUBMIT(),
                action(Actions.submit),
                say.SUBMIT_TIP(),
                is_full,
                Look.PRIMARY,
            )
        ]
        open_boards = [b for b in range(game.spec.rules.boards) if not screen.position.is_solved(b)]
        if in_helper and len(open_boards) == 1:
            solved = action(Actions.solved_it, open_boards[0])
            buttons.append(
                Button(
                    "Solved it",
                    say.SOLVED_IT(),
                    solved,
                    say.SOLVED_IT_TIP(),
                    screen.word_is_complete,
                )
            )
    if in_helper:
        buttons += [
            Button("Paste", say.PASTE(), action(Actions.paste), say.PASTE_TIP()),
            Button("Picture", say.PICTURE(), action(Actions.browse_for_picture), say.PICTURE_TIP()),
        ]
    return buttons


def _opener_buttons(session: Session) -> list[Button]:
    helper = session.helper
    if session.screen != Screen.HELPER or helper.game.rows:
        return []
    is_saved = helper.game.word in session.notebook.openers(helper.game.spec)
    label = say_notes.REMOVE_OPENER() if is_saved else say_notes.SAVE_OPENER()
    toggle = action(Actions.set_opener, helper.game.word, not is_saved)
    look = Look.PRIMARY if is_saved else Look.PLAIN
    return [Button("star", label, toggle, label, helper.word_is_complete, look)]


def _keyboard(screen: GameScreen) -> list[list[KeyView]]:
    position, capitals = screen.position, screen.alphabet.capitals
    boards = range(position.rules.boards)
    open_boards = [board for board in boards if not position.is_solved(board)] or boards
    known = [position.letter_colours(board) for board in open_boards]
    return [
        [
            KeyView(key, capitals(key), [board[key] for board in known if key in board])
            for key in row
        ]
        for row in screen.around.words.keyboard
    ]
