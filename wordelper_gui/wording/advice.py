"""What is said about a position and its guesses."""

from wordelper_gui.wording.sentence import Sentence

LOADING = Sentence("Loading the words…")
ON_BOARD = Sentence("Board {board}: {text}")
FULL_STOP = Sentence("{headline}.")
ALL_SOLVED = Sentence("All solved")
SOLVED = Sentence("Solved: {word}")
LIKELY = Sentence("{count} likely answer", "{count:,} likely answers")
LIKELY_AND_RARE = Sentence(
    "{count} likely answer, and {rare:,} rare", "{count:,} likely answers, and {rare:,} rare"
)
AND_USED = Sentence("{headline}; {count} used before", "{headline}; {count:,} used before")
ONLY_RARE = Sentence(
    "No likely answer, but {count} other word fits",
    "No likely answer, but {count:,} other words fit",
)
NOTHING_FITS = Sentence("No word fits")
LIKELIEST = Sentence("{headline}: {words}")
HOW_IT_WENT = Sentence("Well played. How good was each guess?")
SEE_REVIEW = Sentence("Review this game")

UNLISTED_GUESS = Sentence("{word} is not in the word list. It is used, as your game may know it.")
UNKNOWN_ROW = Sentence("{word} is not a word that we know. If it is mistyped, the advice is wrong.")
OTHER_LANGUAGE = Sentence(
    "Several of these words are not in the list ({language}). If your game is in another language, "
    "choose it in the top bar."
)
I_MEANT = Sentence("I meant {word}")
FORGOTTEN_COLOURS = Sentence(
    "Row {row} is all {colour}, which the rows above rule out. Were its colours forgotten?"
)
UNCOLOURED_ROWS = Sentence(
    "Board {board} has no colours yet for {count} earlier row. The advice is weaker without them.",
    "Board {board} has no colours yet for {count} earlier rows. The advice is weaker without them.",
)
NEEDS_FIRST_LETTER = Sentence(
    "Give the first letter and the length, as in --known b______, or the rows so far."
)
A_TILE = Sentence("row {row}, tile {tile}")
FALSE_TILES = Sentence("This tile must be false: {tiles}.", "These tiles must be false: {tiles}.")
LETTERS_LONG = Sentence("{count} letters")
USED_ANYWAY = Sentence("It is used all the same.")
IMPOSSIBLE_ROW = Sentence(
    "Row {row}: no word could give these colours for {guess} under {rule} colouring. Check that "
    "row's tiles."
)
IMPOSSIBLE_IN_THIS_GAME = Sentence(
    "Row {row}: no answer could give this for {guess}. Check that row."
)
MISFIT = Sentence(
    "{answer} can't be the answer: {guess} would have shown {colours}. Check that row."
)
MISFIT_WITH_A_LIE = Sentence(
    "{answer} can't be the answer: the true colours of {guess} would be {colours}, and exactly one "
    "tile must differ from them. Check that row."
)
WIDENED = Sentence("No listed answer fits, so the search widens to accepted words.")
NO_WORD_FITS = Sentence("No word fits. Check the colours, the spelling and the language.")
NO_TRIES = Sentence("No tries are left. If your game has more, raise the tries.")
MARKED_WORD_FITS = Sentence("{word} fits, but you marked it. The window's settings can undo that.")

RANKING = Sentence("Ranking")
LOOKING_AHEAD = Sentence("Looking ahead")
RANKS_FIRST = Sentence("{word} ranks first.")
TOO_MANY_TO_SEARCH = Sentence("Too many words to look ahead yet.")
IN_ORDER_OF_BITS = Sentence("From row {row:,} on, the words go by their bits.")
PROVEN_BEST = Sentence("{word} is proven best among all words.")
PROVEN_BEST_EVERYDAY = Sentence("{word} is proven best among everyday words.")
BEST_FOUND_EVERYDAY = Sentence("{word} is the best everyday word found.")
BEST_FOUND = Sentence("{word} is the best found.")
LETTERS_TO_TEST = Sentence("Letters to test: {letters}.")
ESTIMATED = Sentence("Estimated, one guess ahead.")
ESTIMATED_IN_FULL = Sentence("Guesses and wins are estimates, from looking one guess ahead.")
APPROXIMATE = Sentence("Approximate.")
APPROXIMATE_IN_FULL = Sentence("A big list was sampled, so figures are approximate.")
QUALITY_TIP = Sentence(
    "Proven: no other guess can do better. Approximate: there were too many words to count them "
    "all. A word may move up the list as more of them are searched."
)

BEST_GUESSES = Sentence("Best guesses")
POSSIBLE_ANSWERS = Sentence("Possible answers")
GUESSES = Sentence("Guesses")
ANSWERS = Sentence("Answers")
WHY = Sentence("Why")
SEARCH = Sentence("Search")
RANK = Sentence("#")
RANK_TIP = Sentence("The strategy's own order.")
WORD = Sentence("Word")
GUESS = Sentence("Guess")
CLICK_TO_SORT = Sentence("Click to sort.")
RARE_WORDS = Sentence("Rare words too")
RARE_WORDS_TIP = Sentence("Suggest every word, not only everyday ones.")
SHOW_MORE = Sentence("Show more")
NO_LISTED_WORD = Sentence("No listed word fits.")
NO_GUESS_MATCHES = Sentence("No allowed guess matches.")
NO_ANSWER_MATCHES = Sentence("No possible answer matches.")

WOULD_TELL = Sentence("What {word} would tell you")
WOULD_TELL_ON_BOARD = Sentence("What {word} would tell you on board {board}")
WORD_MENU_TIP = Sentence("This word's menu")
GROUPS = Sentence(
    "It has {count} possible reply. Words left, rare ones included: {average} on average, "
    "{worst} at worst.",
    "It has {count:,} possible replies. Words left, rare ones included: {average} on average, "
    "{worst} at worst.",
)
ON_ALL_BOARDS = Sentence("On all boards together: {average} on average, {worst} at worst.")
GROUP_TIP = Sentence("{chance} of the time: {words}")
FIRST_CHOICE_LEAVES = Sentence(
    "The first choice, {word}, leaves {average} on average, {worst} at worst."
)
IS_FIRST_CHOICE = Sentence("It is the first choice.")
TAKES = Sentence("It takes {guesses:.2f} guesses and wins {wins}.")
NONE_BETTER = Sentence("None found is better.")
BEST_TAKES_FEWER = Sentence("{word} takes {guesses:.2f} ({gap:.2f} fewer) and wins {wins}.")
BEST_TAKES_MORE = Sentence("{word} takes {guesses:.2f} ({gap:.2f} more) and wins {wins}.")

HINTS = Sentence("Hints")
HINTS_TIP = Sentence("The best guesses")
NUDGE_TIP = Sentence("A gentler hint")
ASK_COUNT = Sentence("How many words are left?")
ASK_LETTERS = Sentence("Which letters are worth testing?")
ASK_ONE_LETTER = Sentence("Give me one letter")
ASK_LIST = Sentence("Show the list")
WORTH_TESTING = Sentence("Worth testing: {letters}.")
NO_LETTER_HELPS = Sentence("No new letter would tell the words apart.")
ONE_LETTER = Sentence("Letter {place} of the likeliest word is {letter}.")
IT_IS = Sentence("It is {word}.")
IT_IS_EITHER = Sentence("It is {first} or {second}.")
