"""A game's grades."""

from wordelper_gui.wording.sentence import Sentence

INTRODUCTION = Sentence("Type a game's guesses, or take the game from another tab.")
GUESSES_HINT = Sentence("The guesses, in order")
ANSWER_HINT = Sentence("The answer, if it was not guessed")
GRADE = Sentence("Grade")
HELPERS_GAME = Sentence("The helper's game")
GAME_PLAYED = Sentence("The game played")
NO_GUESSES = Sentence("There are no guesses to review. List the words played, in order.")
GUESS_AFTER_ANSWER = Sentence("{word} is the answer, so no guess can follow it.")
UNLISTED_ANSWER = Sentence("{word} is not a listed answer, so it counts as a rare one.")

GRADING = Sentence("Grading row {row} of {rows}…")
VERDICT = Sentence(
    "{count} guess: skill {skill}, luck {luck}", "{count} guesses: skill {skill}, luck {luck}"
)
UNGRADED = Sentence("There are no grades from row {row} on.")
SKILL = Sentence("Skill {skill}")
SKILL_TIP = Sentence(
    "100 for the best guess, down to 0 for one that wastes a whole guess on average."
)
LUCK = Sentence("Luck {luck}")
LUCK_TIP = Sentence(
    "How often the same guess would have left more words, out of 100. Even luck is 50."
)
NARROWED = Sentence("{count} word, then {after:,}", "{count:,} words, then {after:,}")
TRY_ANOTHER = Sentence("Try another guess")
NONE_BETTER = Sentence("It takes {own} guesses on average, and none found is better.")
COST = Sentence("It takes {own} guesses on average; {word} takes {best}. Cost: {cost}.")
ILLEGAL = Sentence("This guess breaks the rule of the mode.")
FIELD = Sentence("How the field narrowed")
FIELD_TIP = Sentence("Words that fit, on a logarithmic scale.")
START = Sentence("Start")
ROW = Sentence("Row {row}")
