"""Past answers, openers and cheat sheets."""

from wordelper_gui.wording.sentence import Sentence

TIP = Sentence("Tip: loading a list of this game's past answers saves about a quarter of a guess.")
TIP_IN_TERMINAL = Sentence(
    "Tip: this game's past answers save about a quarter of a guess. Add a list of them with "
    "'wordelper past --add FILE'."
)
LOAD_PAST = Sentence("Load a list")
NOT_NOW = Sentence("No thanks")
PAST_ANSWERS = Sentence("Past answers: {game}")
PAST_NOTE = Sentence(
    "Answers that you solve in the helper, or add from a list, count as less likely in this game "
    "from the next day on."
)
ADDED = Sentence(
    "{count} past answer was added. {game} now has {total:,}.",
    "{count:,} past answers were added. {game} now has {total:,}.",
)
FORGET_ALL = Sentence("Forget them all")
ALL_FORGOTTEN = Sentence(
    "{count} past answer was forgotten.", "{count:,} past answers were forgotten."
)
USED_ON = Sentence("Used on {date}")
USED_BEFORE = Sentence("Used before")
REMEMBERED = Sentence("{word} is remembered as a past answer.")
FORGET = Sentence("Forget it")
FORGOTTEN = Sentence("{word} is no longer a past answer.")
NOT_REMEMBERED = Sentence("{word} is not among this game's remembered answers.")
HOW_TO_FORGET = Sentence("'wordelper past' lists these, and can forget one.")

YOUR_OPENERS = Sentence("Your openers: {game}")
NO_OPENERS = Sentence("Type a first word, and press the star under the board.")
SAVE_OPENER = Sentence("Save as my opener")
REMOVE_OPENER = Sentence("No longer my opener")
OPENER_SAVED = Sentence("{word} is saved as your opener.")
OPENER_REMOVED = Sentence("{word} is no longer your opener.")
NOT_YOUR_OPENER = Sentence("{word} is not one of your openers for this game.")
NAME_AN_OPENER = Sentence("Name an opener, as in: wordelper sheet adieu")

CHEAT_SHEET = Sentence("Cheat sheet")
SHEET_TIP = Sentence("The second guess for every reply")
SHEET_HEADING = Sentence("After {word}")
SHEET_NOTE = Sentence("The second guess for every reply, and how many likely answers it leaves.")
SHEET_TITLE = Sentence("Second guesses after {word}, in {game}")
SHEET_LINE = Sentence(
    "{colours}  {guess}  {count} likely answer", "{colours}  {guess}  {count:,} likely answers"
)
LIKELY_ANSWERS = Sentence("{count} likely answer", "{count:,} likely answers")
COPY = Sentence("Copy")
SAVE = Sentence("Save as text")
SAVE_TIP = Sentence("Save it among your downloads")
SHEET_COPIED = Sentence("The cheat sheet is on the clipboard.")
SHEET_SAVED = Sentence("The cheat sheet is saved as {path}")
SHEET_NOT_SAVED = Sentence("The cheat sheet could not be saved: {cause}. You can still copy it.")

LOOK_UP = Sentence("Look it up in Wiktionary")
NO_BROWSER = Sentence("No browser could be opened. The page is {url}")
