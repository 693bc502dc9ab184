"""The boards, with their prompt, buttons and keyboard."""

from typing import NamedTuple

from wordelper_gui.state.actions import Actions, action
from wordelper_gui.state.advice.adviser import Adviser
from wordelper_gui.state.screens.game_screen import GameScreen
from wordelper_gui.state.session import Session
from wordelper_gui.state.views.parts import Button, Look, Text, Tone
from wordelper_gui.storage.user.game import Tile
from wordelper_gui.storage.user.screen import Screen
from wordelper_gui.wording import board as say

MOST_WORDS_UNDER_A_BOARD = 6
FEWEST_COMPACT_ROWS = 3


class TileView(NamedTuple):
    letter: str = ""
    colour: str | None = None  # a digit of the clue rule
    has_cursor: bool = False
    is_doubted: bool = False


class RowView(NamedTuple):
    tiles: tuple[TileView, ...]
    is_typed: bool = False  # it is not entered yet
    is_newest: bool = False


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
    colours_are_typed: bool  # else the program reveals them
    word_is_complete: bool
    buttons: list[Button]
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
    doubted = _doubted_tile(session.adviser)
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
        colours_are_typed=screen.screen == Screen.HELPER,
        word_is_complete=screen.word_is_complete,
        buttons=_buttons(screen),
        keyboard=_keyboard(screen),
        entries=screen.entries,
        refusals=screen.refusals,
    )


def _prompt(screen: GameScreen) -> Text:
    if screen.position.won:
        return Text(screen.prompt, Tone.GOOD)
    if warning := screen.warning:
        return Text(warning, Tone.WARNING)
    return Text(screen.prompt, Tone.MUTED)


def _doubted_tile(adviser: Adviser) -> Tile | None:
    ways = adviser.ways_out()
    if not ways or not ways.repairs:
        return None
    repair = ways.repairs[min(adviser.pointed_repair, len(ways.repairs) - 1)]
    return Tile(repair.board, repair.row, repair.place)


def _rows(screen: GameScreen, board: int, lines: int, doubted: Tile | None) -> list[RowView]:
    game, position, length = screen.game, screen.position, screen.game.spec.length
    solved = position.is_solved(board)
    rows = []
    for index, row in enumerate(game.rows[: position.solved_at(board) if solved else None]):
        colours = row.colours[board]
        tiles = tuple(
            TileView(letter, colours and colours[place], False, (board, index, place) == doubted)
            for place, letter in enumerate(screen.alphabet.capitals(row.guess))
        )
        rows.append(RowView(tiles, is_newest=index == len(game.rows) - 1))
    if not solved and not game.over:
        rows.append(_typed_row(screen, board))
    if solved and game.spec.rules.boards > 1:
        return rows
    return rows + [RowView((TileView(),) * length)] * (lines - len(rows))


def _typed_row(screen: GameScreen, board: int) -> RowView:
    game, word = screen.game, screen.alphabet.capitals(screen.game.word)
    colours = game.typing.colours[board]
    if screen.word_is_complete and screen.screen == Screen.HELPER:
        colours = game.colours_at(board, len(game.rows))
    tiles = [TileView(letter, colours and colours[place]) for place, letter in enumerate(word)]
    tiles += [
        TileView(has_cursor=place == len(word)) for place in range(len(word), game.spec.length)
    ]
    return RowView(tuple(tiles), is_typed=True)


def _caption(session: Session, number: int) -> CaptionView:
    position = session.board.position
    board, lexicon = position.boards[number], position.lexicon
    count, loading = len(board.candidates), session.words.loading
    labels = (say.SOLVED(),) * 2 if board.solved else (say.WORDS(count=count), f"{count:,}")
    label, short = ("…", "…") if loading else labels
    button = Button(
        f"board {number}",
        label,
        action(Actions.choose_board, number),
        say.CHOOSE_BOARD_TIP(board=number + 1),
        enabled=not board.solved,
        look=Look.PRIMARY if number == session.adviser.board_number else Look.PLAIN,
    )
    words = [] if board.solved else lexicon.spell(board.candidates[:MOST_WORDS_UNDER_A_BOARD])
    tone = Tone.GOOD if count == 1 else Tone.MUTED
    return CaptionView(button, short, [Text(lexicon.alphabet.capitals(w), tone) for w in words])


def _buttons(screen: GameScreen) -> list[Button]:
    if screen.game.over:
        buttons = [
            Button(
                "New game",
                say.NEW_GAME(),
                action(Actions.new_game),
                say.NEW_GAME_TIP(),
                look=Look.PRIMARY,
            ),
            Button(
                "Review this",
                say.REVIEW(),
                action(Actions.review_game, screen.screen),
                say.REVIEW_TIP(),
            ),
            Button("Share", say.SHARE(), action(Actions.share), say.SHARE_TIP()),
        ]
    else:
        ready = screen.word_is_complete
        buttons = [
            Button(
                "Submit",
                say.SUBMIT(),
                action(Actions.submit),
                say.SUBMIT_TIP(),
                ready,
                Look.PRIMARY,
            )
        ]
    if screen.screen == Screen.HELPER and not screen.game.solved:
        buttons.append(Button("Paste", say.PASTE(), action(Actions.paste), say.PASTE_TIP()))
    return buttons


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
