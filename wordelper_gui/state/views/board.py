"""The boards, with their prompt, buttons and keyboard."""

from typing import NamedTuple

from wordelper_gui.engine.game.count_rule import COUNTED
from wordelper_gui.engine.game.rules import Rules, Twist
from wordelper_gui.state.actions import Actions, action
from wordelper_gui.state.screens.game_screen import GameScreen
from wordelper_gui.state.screens.helper import HelperScreen
from wordelper_gui.state.screenshots import reads_pictures
from wordelper_gui.state.session import Session
from wordelper_gui.state.views.grids import GridView, grid_views, hides_boards
from wordelper_gui.state.views.parts import Button, Look, Text, Tone
from wordelper_gui.storage.user.screen import Screen
from wordelper_gui.wording import board as say
from wordelper_gui.wording import notes as say_notes

FEWEST_COMPACT_ROWS = 3


class KeyView(NamedTuple):
    letter: str
    label: str
    colours: list[str]  # on each open board that has tried it
    is_ruled_out: bool  # for the next tile


class BoardView(NamedTuple):
    prompt: Text
    grids: list[GridView]
    length: int
    columns: int  # of tiles and counters
    lines: int  # of the tallest grid
    lines_in_use: int
    scrolls: bool  # by themselves, between the prompt and the keys
    board_in_view: int
    colours_are_typed: bool  # else the program reveals them
    word_is_complete: bool
    first_letter: str  # that the game gives, and that need not be typed
    buttons: list[Button]
    edit: Text | None  # opens the row editor
    keyboard: list[list[KeyView]]
    entries: int  # these two count, so that a front end can move when they rise
    refusals: int


def board_view(session: Session) -> BoardView:
    screen = session.board
    game, rules = screen.game, screen.game.spec.rules
    in_use = max(len(game.rows), min(rules.tries, max(FEWEST_COMPACT_ROWS, len(game.rows) + 1)))
    lines = in_use if session.configuration.preferences.compact else max(in_use, rules.tries)
    if rules.twist == Twist.ADVERSARY:
        lines = in_use = max(FEWEST_COMPACT_ROWS, len(game.rows) + 1)
        lines = lines if session.configuration.preferences.compact else max(lines, Rules().tries)
    grids = grid_views(session, 0 if hides_boards(rules) else lines)
    if hides_boards(rules):
        lines = in_use = max(len(grid.rows) for grid in grids)
    cursor = session.helper.colour_cursor if screen is session.helper else None
    return BoardView(
        prompt=_prompt(screen),
        grids=grids,
        length=game.spec.length,
        columns=game.spec.length + (len(COUNTED) if rules.clue_rule.only_counts else 0),
        lines=lines,
        lines_in_use=in_use,
        scrolls=hides_boards(rules) or rules.twist == Twist.ADVERSARY,
        board_in_view=cursor.board if cursor else session.adviser.board_number,
        colours_are_typed=screen.screen == Screen.HELPER,
        word_is_complete=screen.word_is_complete,
        first_letter=screen.alphabet.each_capital(screen.position.first_letter),
        buttons=_buttons(screen) + _opener_buttons(session) + _showing_buttons(session),
        edit=Text(say.EDIT(), tip=say.EDIT_TIP()) if screen.screen == Screen.HELPER else None,
        keyboard=_keyboard(session),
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
        is_late = isinstance(screen, HelperScreen) and screen.late_row is not None
        is_full = is_late or len(game.word) == game.spec.length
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
        open_boards = screen.position.open_boards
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
        buttons.append(Button("Paste", say.PASTE(), action(Actions.paste), say.PASTE_TIP()))
    if in_helper and reads_pictures(screen.around.configuration.sources):
        browse = action(Actions.browse_for_picture)
        buttons.append(Button("Picture", say.PICTURE(), browse, say.PICTURE_TIP()))
    return buttons


def _opener_buttons(session: Session) -> list[Button]:
    helper = session.helper
    if (
        session.screen != Screen.HELPER
        or helper.game.rows
        or not helper.game.spec.rules.has_openers
    ):
        return []
    is_saved = helper.game.word in session.notebook.openers(helper.game.spec)
    label = say_notes.REMOVE_OPENER() if is_saved else say_notes.SAVE_OPENER()
    toggle = action(Actions.set_opener, helper.game.word, not is_saved)
    look = Look.PRIMARY if is_saved else Look.PLAIN
    return [Button("star", label, toggle, label, helper.word_is_complete, look)]


def _showing_buttons(session: Session) -> list[Button]:
    position, is_shown = session.board.position, session.adviser.shows_all_boards
    if not (hides_boards(position.rules) and position.rows) or position.solved:
        return []
    label, look = (say.SHOW_OPEN(), Look.PRIMARY) if is_shown else (say.SHOW_ALL(), Look.PLAIN)
    return [Button("eye", label, action(Actions.show_all_boards, not is_shown), label, look=look)]


def _keyboard(session: Session) -> list[list[KeyView]]:
    """Of very many boards, it has the chosen one's colours."""
    screen, position = session.board, session.board.position
    rule, place = position.rules.clue_rule, len(screen.game.word)
    boards = position.open_boards or list(range(position.rules.boards))
    boards = [session.adviser.board_number] if hides_boards(position.rules) else boards
    clues = list(map(position.clues, boards))
    known = list(map(rule.key_colours, clues))
    is_typing = place < screen.game.spec.length and not screen.game.over
    return [
        [
            KeyView(
                key,
                screen.alphabet.capitals(key),
                [board[key] for board in known if key in board],
                is_typing and all(rule.rules_out(own, place, key) for own in clues),
            )
            for key in row
        ]
        for row in screen.around.words.keyboard
    ]
