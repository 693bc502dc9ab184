"""Reading a board from a picture."""

from wordelper_gui.wording.sentence import Sentence

NO_BOARD = Sentence("No board was found on it. Use a screenshot that shows the game's tiles.")
NO_WORDS = Sentence(
    "It has a grid, but no guesses with letters and colours. Use a screenshot of a game in play."
)
ALPHABET_UNREADABLE = Sentence(
    "Only Latin, Greek and Cyrillic letters can be read from a picture. Type the words instead."
)
OTHER_SCRIPT = Sentence("Its letters look {script}. Choose the game's language, and try again.")
UNREAD = Sentence("Can't read {name}: {cause}")
THE_PASTED_PICTURE = Sentence("the pasted picture")
BROKEN = Sentence("It is damaged, or not a kind of picture that opens here. Use a PNG or a JPEG.")
TOO_MANY_PIXELS = Sentence("It is over the limit of {millions} megapixels. Crop it to the board.")
NEEDS_A_CLIPBOARD_PROGRAM = Sentence(
    "The clipboard has no text. To paste pictures on Linux, install xclip or wl-clipboard. You "
    "can also drop a picture's file on this window."
)
PICKER_TITLE = Sentence("Choose a screenshot")
READ = Sentence("Read {count} row from the picture.", "Read {count} rows from the picture.")
DOUBT = Sentence("Check row {row}, tile {tile}: it may be misread.")
MANY_DOUBTS = Sentence("If the game is in another language, name it with --language.")
DOUBT_ON_BOARD = Sentence("Check board {board}, row {row}, tile {tile}: it may be misread.")
NOT_SUBMITTED = Sentence("{word} is typed but not submitted, so it is left out.")
NOT_FOR_THIS_GAME = Sentence(
    "This game's pictures can't be read. Type its rows, or choose another game."
)
