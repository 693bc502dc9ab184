"""What is said of a game under review."""

from wordelper_gui.wording.sentence import Sentence

INTRODUCTION = Sentence(
    "Type a game's guesses, paste its screenshot or grid, or take it from a tab."
)
GRID_NEEDS_WORDS = Sentence(
    "The grid has {count} row. Type its word.", "The grid has {count} rows. Type their words."
)
DETAILS = Sentence("Details")
ROW_HEADING = Sentence("Row {row}: {word}")
WORDS_LEFT = Sentence("{count} word was left", "{count:,} words were left")
LIKELIEST_FIRST = Sentence("The likeliest come first.")
AND_MORE = Sentence("{words} and {more:,} more")
ALTERNATIVES = Sentence("The best guesses")
PLAYED = Sentence("{word} (played)")
GROUPS_OF = Sentence("The groups that {word} makes")
THIS_CAME = Sentence("This one came: {words}")
SHOW_MORE = Sentence("Show more words and groups")
COPY_SUMMARY = Sentence("Copy a summary")
SUMMARY_TIP = Sentence("Colours and grades, with no letters")
SUMMARY_COPIED = Sentence("The summary is on the clipboard.")
NO_SUCH_GRADE = Sentence("Row {row} is not a graded row of this game.")
GUESSES_HINT = Sentence("The guesses, in order")
ANSWER_HINT = Sentence("The answer, if it was not guessed")
GRADE = Sentence("Grade")
HELPERS_GAME = Sentence("The helper's game")
GAME_PLAYED = Sentence("The game played")
NO_GUESSES = Sentence("There are no guesses to review. List the words played, in order.")
GUESS_AFTER_ANSWER = Sentence("{word} is the answer, so no guess can follow it.")
UNLISTED_ANSWER = Sentence("{word} is not a listed answer, so it counts as a rare one.")

UNLISTED_GUESS = Sentence(
    "{word} is not in the word list. If it is mistyped, the grades are wrong."
)
TOO_MANY_GUESSES = Sentence(
    "This game has {count} try, so later guesses are left out. If yours has more, raise the tries.",
    "This game has {count} tries, so later guesses are left out. If yours has more, raise the "
    "tries.",
)

AS_OF = Sentence("It is graded as a game of {date}: only earlier answers count as past.")
GRADING = Sentence("Grading row {row} of {rows}…")
UNGRADED = Sentence("There are no grades from row {row} on.")
SKILL_NAME = Sentence("Skill")
SKILL = Sentence("Skill {skill}")
SKILL_TIP = Sentence(
    "100 for the best guess, down to 0 for one that wastes a whole guess on average, "
    "or gives up a third of games."
)
LUCK_NAME = Sentence("Luck")
LUCK = Sentence("Luck {luck}")
LUCK_TIP = Sentence(
    "How often the same guess would have left more words, out of 100. Even luck is 50."
)
TRY_ANOTHER = Sentence("Try another guess")
ILLEGAL = Sentence("This guess breaks the rule of the mode.")
MARKS = Sentence("Skill {skill}, luck {luck}, out of 100")
NARROWED = Sentence(
    "From {count} likely answer to {after:,}", "From {count:,} likely answers to {after:,}"
)
ONE_WAS_LEFT = Sentence("Only 1 likely answer was left")

WON = Sentence(
    "Won in {count} guess: skill {skill}, luck {luck}",
    "Won in {count} guesses: skill {skill}, luck {luck}",
)
WON_BY_SKILL = Sentence(
    "Won in {count} guess: skill {skill}", "Won in {count} guesses: skill {skill}"
)
GRADED_ALONE = Sentence(
    "Each board is graded as a game of its own, so a guess that served another board scores low."
)
LOST = Sentence(
    "Lost after {count} guess: skill {skill}, luck {luck}",
    "Lost after {count} guesses: skill {skill}, luck {luck}",
)
UNFINISHED = Sentence(
    "Unfinished after {count} guess: skill {skill}, luck {luck}",
    "Unfinished after {count} guesses: skill {skill}, luck {luck}",
)

GAVE_UP_MOST = Sentence("This guess cost the most.")
ONLY_WORD = Sentence("It was the only word that fitted.")
NONE_BETTER = Sentence("No better guess was found: it takes {own:.2f} guesses on average.")
ALL_BUT_BEST = Sentence("It is all but as good as {word}, the best found.")
TOLD_NOTHING = Sentence("It could not be the answer, and could tell nothing new.")
GAVE_UP_A_LITTLE = Sentence("Beside {word}, it gave up a little safety: {lost} of games.")
GAVE_UP = Sentence(
    "It wins {own} of the time, where {word} wins {best}: that gave up {lost} of games."
)
COST = Sentence(
    "It takes {own:.2f} guesses on average, where {word} takes {best:.2f}: "
    "that cost {cost:.2f} guesses."
)
BEST_LAST_TRY = Sentence("On the last try, no word had a better chance than its {chance}.")
WORSE_LAST_TRY = Sentence("On the last try its chance was {chance}, where {word} had {best}.")

COULD_HAVE_WON = Sentence(
    "It could still have been won from row {row}, by playing {words}.",
    "It could still have been won from row {row}, by playing in turn {words}.",
)
BEST_CHANCE = Sentence("The best chance to save it was {word} in row {row}.")
NOTHING_WOULD_HELP = Sentence("No guess had a better chance: this one was bad luck.")
WE_WIN = Sentence(
    "Wordelper would have won in {count} guess: {words}.",
    "Wordelper would have won in {count} guesses: {words}.",
)
WE_LOSE = Sentence("Wordelper would have missed it, playing {words}.")
GIVEN_WORD = Sentence("The game played this word.")
GIVE_THE_LIES = Sentence(
    "Take the game from Helper or Play, or type its rows with their colours, as in crane=01020."
)

PICTURE_OR_WORDS = Sentence("Give either a picture or the words, not both.")
NO_SUCH_BOARD = Sentence("There is no board {board}: the game has {count}.")
BOARD_NOT_SHOWN = Sentence("The picture does not show board {board}.")
GIVE_EVERY_ANSWER = Sentence(
    "This game hides {words} words. Give them all as the answer, with commas."
)
