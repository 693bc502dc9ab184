"""The word to play, and what is said beside it."""

from wordelper_gui.wording.sentence import Sentence

PLAY = Sentence("Play", context="before the advised word")
PLAY_WORD = Sentence("Play {word}.")
PUT_ON_BOARD = Sentence("Put it on the board")
STILL_LOOKING = Sentence("Looking ahead for something better…")
ONLY_WORD = Sentence("It is the only word that fits.")
SOLVES_A_BOARD = Sentence("It is the only word that fits one of the boards.")
LAST_TRY = Sentence("This is the last try, and its chance is {chance}.")
RANKS_FIRST = Sentence("It ranks first.")
CANNOT_LOSE = Sentence(
    "About {count} more guess, and it can't lose.", "About {count} more guesses, and it can't lose."
)
HARDLY_LOSES = Sentence(
    "About {count} more guess, and a win is all but certain.",
    "About {count} more guesses, and a win is all but certain.",
)
MAY_LOSE = Sentence(
    "About {count} more guess, and it wins {chance} of the time.",
    "About {count} more guesses, and it wins {chance} of the time.",
)
FOR_THIS_BOARD = Sentence(
    "About {count} more guess for this board.", "About {count} more guesses for this board."
)
WINS_IN = Sentence("It wins in {count}, if the game knows the words that we do: {words}.")
WINS_NOW = Sentence("Its chance to win now is {chance}.")
SOLVES_NOW = Sentence("Its chance to solve a board now is {chance}.")

YOUR_OPENER = Sentence("It is your opener.")
OUR_OPENER = Sentence("Wordelper would open with {word}.")
OTHER_OPENER = Sentence("Or {word}, another of your openers.")
COULD_WIN = Sentence("Or {word}, with a chance of {chance} to be the answer.")
RARE_IS_SAFER = Sentence("The rare word {word} is safer: it wins {chance} of the time.")
RARE_IS_QUICKER = Sentence("The rare word {word} would save about {saved:.1f} guesses.")
TRAP_AHEAD = Sentence(
    "Beware of the {pattern} trap: {words} likely answers match it, more than you could try one "
    "by one."
)
RISKS_TRAP = Sentence(
    "{word} risks the {pattern} trap: {words} likely answers match it, more than you could try "
    "one by one."
)
IN_TRAP = Sentence(
    "This is the {pattern} trap: {words} likely answers match it, with {count} try left.",
    "This is the {pattern} trap: {words} likely answers match it, with {count} tries left.",
)

LIKELY_TIP = Sentence(
    "Likely answers are at least a tenth as likely as the likeliest. Rare words and past answers "
    "fit too, and are listed after them."
)
CHANCE_TIP = Sentence("Its chance of being the answer is {chance}.")
