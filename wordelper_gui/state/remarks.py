"""What the window and the terminal both say about a position."""

from collections.abc import Mapping
from math import isnan

from wordelper_gui.engine.advice import Advice
from wordelper_gui.engine.game.position import Board, Position
from wordelper_gui.state.columns import capitals
from wordelper_gui.wording.sentence import counted


def remarks_on(guess: str, position: Position) -> list[str]:
    """The helper takes any guess, since the real game did, but says what is odd about it."""
    remarks = []
    if guess not in position.lexicon:
        remarks.append(
            f"{capitals(guess)} is not in the word list. It is used, as your game may know it."
        )
    if objection := position.objection(guess):
        remarks.append(f"{objection} It is used all the same.")
    return remarks


def headline(board: Board) -> str:
    count = len(board.candidates)
    if board.won:
        return f"Solved: {capitals(board.clues[-1][0])}"
    if not count:
        return "0 words fit"
    fit = f"{counted(count, 'word')} {'fits' if count == 1 else 'fit'}"
    return (
        fit
        if count == 1
        else f"{fit}, {'all' if board.likely == count else f'{board.likely:,}'} likely"
    )


def troubles(position: Position) -> list[str]:
    """Why there are no candidates, or only unexpected ones, and the way out."""
    remarks = [
        f"Row {index + 1}: no word could give these colours for "
        f"{capitals(position.rows[index].guess)} under {position.rules.clue_rule.name} colouring. "
        "Check that row's tiles."
        for index in position.impossible_rows()
    ]
    impossible = bool(remarks)
    for number, board in enumerate(position.boards, 1):
        where = f" on board {number}" if position.rules.boards > 1 else ""
        for guess, _ in board.misfits:
            answer = board.clues[-1][0]
            remarks.append(
                f"{capitals(answer)} can't be the answer{where}: {capitals(guess)} would have "
                f"shown {position.rules.clue_rule.colour(guess, answer)}. Check that row."
            )
        if board.solved:
            continue
        if board.widened:
            remarks.append(f"No listed answer fits{where}, so the search widens to accepted words.")
        elif not len(board.candidates) and not impossible:
            remarks.append(
                f"No word fits{where}. Check the colours, the spelling and the language."
            )
    if position.over and not position.solved:
        remarks.append("No tries are left. If your game has more, raise the tries.")
    return remarks


def hidden_by_marks(position: Position, marks: Mapping[str, str]) -> list[str]:
    """The words that would fit a stuck board if the user had not marked them."""
    lexicon, colouring = position.lexicon, position.rules.clue_rule
    stuck = [board for board in position.boards if board.stuck]
    return [
        word
        for word, mark in (marks.items() if stuck else ())
        if mark != "added"
        and len(word) == lexicon.length
        and any(colouring.fits(word, board.clues) for board in stuck)
    ]


def quality_of(advice: Advice, lead: str = "", *, brief: bool = False) -> str:
    """How far the first suggestion and the figures can be trusted."""
    word = capitals(advice.first_word)
    if not advice.strategy.looks_ahead:
        lead = lead or f"{word} ranks first."
    elif isnan(advice.ranking.expected_guesses[0]):
        lead = "Too many words to look ahead yet."
    else:
        lead = f"{word} is proven best." if advice.proven else f"{word} is the best found."
    if advice.strategy.looks_ahead and len(advice.position.live_boards) > 1:
        return lead + (" Estimated." if brief else " Guesses and wins are estimates.")
    caveat = " Approximate." if brief else " A big list was sampled, so figures are approximate."
    return lead + ("" if advice.exact else caveat)
