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
TOO_MANY_PIXELS = Sentence(
    "It is over the limit of {millions} megapixels, or {side:,} pixels a side. Crop it to the "
    "board."
)
ONLY_GREYS = Sentence(
    "Its tiles are all shades of grey, so their meanings can't be told. Type the rows instead."
)
LOOKS_LIKE_PEAKS = Sentence(
    "Its colours are those of Peaks, whose pictures can't be read. Choose that game, and type the "
    "rows."
)
BLUE_IS_MISPLACED = Sentence("Blue is read as misplaced, and orange as right.")
BLUE_IS_RIGHT = Sentence("Blue is read as right, and orange as misplaced.")
SWAP = Sentence("Swap them")
HOW_TO_SWAP = Sentence("If your game has them the other way round, set {setting} in {path}")
SOME_BOARDS = Sentence(
    "The picture has only board {first} of {boards}.",
    "The picture has only boards {first} to {last} of {boards}.",
)
OTHER_BOARDS = Sentence("Colour the others, or add their picture.")
NEEDS_A_CLIPBOARD_PROGRAM = Sentence(
    "The clipboard has no text. To paste pictures on Linux, install xclip or wl-clipboard. You "
    "can also drop a picture's file on this window."
)
PICKER_TITLE = Sentence("Choose a screenshot")
READ = Sentence("Read {count} row from the picture.", "Read {count} rows from the picture.")
DOUBT = Sentence("Check row {row}, tile {tile}: it may be misread.")
WORDS_OF_LANGUAGE = Sentence("These words are in another language: {language}.")
SWITCH_LANGUAGE = Sentence("Switch to {language}")
NAME_THE_LANGUAGE = Sentence("Add --language {code}.")
ITS_OWN_SETTINGS = Sentence("The picture needs other settings, for this run only. {settings}.")
MANY_DOUBTS = Sentence("If the game is in another language, name it with --language.")
DOUBT_ON_BOARD = Sentence("Check board {board}, row {row}, tile {tile}: it may be misread.")
NOT_SUBMITTED = Sentence("{word} is typed but not submitted, so it is left out.")
NOT_FOR_THIS_GAME = Sentence(
    "This game's pictures can't be read. Type its rows, or choose another game."
)
