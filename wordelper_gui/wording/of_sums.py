"""What must be said otherwise where the words are sums."""

from wordelper_gui.wording import advice, answer, board, play, repairs, review, rules, terminal
from wordelper_gui.wording.sentence import Sentence

SUMS = {
    advice.NOTHING_FITS: Sentence("No sum fits"),
    advice.NO_WORD_FITS: Sentence("No sum fits. Check the colours and the digits."),
    advice.UNLISTED_GUESS: Sentence("{word} is not a true sum. It is used all the same."),
    advice.UNKNOWN_ROW: Sentence(
        "{word} is not a true sum. If it is mistyped, the advice is wrong."
    ),
    advice.PROVEN_BEST: Sentence("{word} is proven best among all sums."),
    advice.WORD: Sentence("Sum"),
    advice.ASK_COUNT: Sentence("How many sums are left?"),
    advice.ASK_LETTERS: Sentence("Which digits and signs are worth testing?"),
    advice.ASK_ONE_LETTER: Sentence("Give me one tile"),
    advice.ONE_LETTER: Sentence("Tile {place} of a sum that fits is {letter}."),
    answer.ONLY_WORD: Sentence("It is the only sum that fits."),
    board.FIRST_GUESS: Sentence("Type the sum that you played, or pick one."),
    board.NEXT_GUESS: Sentence("Type your next sum, or pick one."),
    board.NOT_A_LETTER: Sentence("{letter} is not a digit or a sign."),
    board.NEEDS_LETTERS: Sentence(
        "The sum needs {count} more tile.", "The sum needs {count} more tiles."
    ),
    play.FIND_THE_WORD: Sentence(
        "Find the hidden sum. {count} try left.", "Find the hidden sum. {count} tries left."
    ),
    play.NOT_LISTED: Sentence("{word} is not a true sum."),
    play.REVEAL: Sentence("The sum was {words}."),
    play.RANDOM_WORD: Sentence("Random sum"),
    play.DAILY: Sentence("Sum of the day"),
    play.AGAIN: Sentence("Same sum again"),
    repairs.SEVERAL_WRONG: Sentence(
        "No single change brings a sum back, so several tiles may be wrong."
    ),
    repairs.ONE_CHANGE: Sentence("One change would bring sums back:"),
    terminal.HOW_TO_SOLVE: Sentence(
        "Type the sum you played, then its colours, or ! if it solved it. {key} "
        "Also: undo, fix (the first repair offered), :edit ROW SUM, :remove ROW and quit."
    ),
    review.ONLY_WORD: Sentence("It was the only sum left."),
    rules.NOT_A_LETTER: Sentence("{word} has {letter}, which is not a digit or a sign."),
    rules.WRONG_LENGTH: Sentence("{word} has a length of {count}, but the sums have {length}."),
    terminal.ROWS_WANTED: Sentence(
        "rows must be a list such as ['48-32=16=01000200'], not {value}."
    ),
}
