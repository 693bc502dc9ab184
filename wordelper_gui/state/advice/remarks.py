"""What every front end says about a position."""

from collections.abc import Iterable, Mapping
from math import isnan

from wordelper_gui.engine.advice import Advice
from wordelper_gui.engine.game.position import Board, Position
from wordelper_gui.engine.words.alphabet import Alphabet
from wordelper_gui.storage.user.words_file import Mark
from wordelper_gui.wording import advice as say
from wordelper_gui.wording.sentence import joined


def on_board(position: Position, board: int, text: str) -> str:
    return say.ON_BOARD(board=board + 1, text=text) if position.rules.boards > 1 else text


def spaced(alphabet: Alphabet, letters: Iterable[str]) -> str:
    return " ".join(alphabet.capitals("".join(letters)))


def remarks_on(guess: str, position: Position) -> list[str]:
    """The helper takes any guess, since the real game did, but says what is odd about it."""
    remarks = []
    if guess not in position.lexicon:
        remarks.append(say.UNLISTED_GUESS(word=position.lexicon.alphabet.capitals(guess)))
    if objection := position.objection(guess):
        remarks.append(joined(objection, say.USED_ANYWAY()))
    return remarks


def headline(board: Board, alphabet: Alphabet) -> str:
    count = len(board.candidates)
    if board.won:
        return say.SOLVED(word=alphabet.capitals(board.clues[-1][0]))
    if count <= 1:
        return say.WORDS_FIT(count=count)
    if board.likely == count:
        return say.ALL_LIKELY(count=count)
    return say.SOME_LIKELY(count=count, likely=board.likely)


def troubles(position: Position) -> list[str]:
    """Why there are no candidates, or only unexpected ones, and the way out."""
    capitals, rule = position.lexicon.alphabet.capitals, position.rules.clue_rule
    impossible = [
        say.IMPOSSIBLE_ROW(
            row=index + 1, guess=capitals(position.rows[index].guess), rule=rule.name
        )
        for index in position.impossible_rows()
    ]
    remarks = list(impossible)
    for number, board in enumerate(position.boards):
        found = []
        for guess, _ in board.misfits:
            answer = board.clues[-1][0]
            shown = rule.colour(guess, answer)
            found.append(say.MISFIT(answer=capitals(answer), guess=capitals(guess), colours=shown))
        if board.widened and not board.solved:
            found.append(say.WIDENED())
        elif board.stuck and not board.solved and not impossible:
            found.append(say.NO_WORD_FITS())
        remarks += [on_board(position, number, text) for text in found]
    if position.over and not position.solved:
        remarks.append(say.NO_TRIES())
    return remarks


def hidden_by_marks(position: Position, marks: Mapping[str, Mark]) -> list[str]:
    """The words that would fit a stuck board if the user had not marked them."""
    stuck = [board for board in position.boards if board.stuck]
    return [
        word
        for word, mark in (marks.items() if stuck else ())
        if mark != Mark.ADDED
        and len(word) == position.lexicon.length
        and any(position.rules.clue_rule.fits(word, board.clues) for board in stuck)
    ]


def quality_of(advice: Advice, *, brief: bool) -> str:
    """How far the first suggestion and the figures can be trusted."""
    alphabet, searched = advice.position.lexicon.alphabet, advice.strategy.looks_ahead
    word = alphabet.capitals(advice.first_word)
    if advice.letters:
        lead = say.LETTERS_TO_TEST(letters=spaced(alphabet, advice.letters))
    elif not searched:
        lead = say.RANKS_FIRST(word=word)
    elif isnan(advice.ranking.expected_guesses[0]):
        lead = say.TOO_MANY_TO_SEARCH()
    else:
        lead = (say.PROVEN_BEST if advice.proven else say.BEST_FOUND)(word=word)
    if searched and len(advice.position.live_boards) > 1:
        return joined(lead, (say.ESTIMATED if brief else say.ESTIMATED_IN_FULL)())
    return joined(
        lead, "" if advice.exact else (say.APPROXIMATE if brief else say.APPROXIMATE_IN_FULL)()
    )
