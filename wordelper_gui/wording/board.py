"""Around the board, in the helper and in Play."""

from wordelper_gui.wording.sentence import Sentence

HELPER = Sentence("Helper")
PLAY = Sentence("Play")
REVIEW = Sentence("Review")
UNDO = Sentence("Undo")
REDO = Sentence("Redo")
NEW = Sentence("New")
DISMISS = Sentence("Dismiss")
CUSTOM_GAME = Sentence("Wordelper")
WITH_LETTERS = Sentence("{game} · {length} letters")
WITH_BOARDS = Sentence("{game} · {boards} boards")
SWITCH_TIP = Sentence("Switch to another game or mode")
NORMAL_MODE = Sentence("Normal mode")
HARD_MODE = Sentence("Hard mode")
STRICT_MODE = Sentence("Strict mode")
WITH_TRIES = Sentence("{game} · {count} try", "{game} · {count} tries")
IN_HARD_MODE = Sentence("{game} · hard")
IN_STRICT_MODE = Sentence("{game} · strict")
EARLIER = Sentence("Earlier games")
NO_EARLIER = Sentence("Games that you leave are kept here.")
NEED_OTHER_WORDS = Sentence(
    "{count} game was played with other word files, and is listed when they are given again.",
    "{count} games were played with other word files, and are listed when those are given again.",
)
EARLIER_GAME = Sentence("{game}: {words}")
FAULT = Sentence("Something went wrong ({error}). Your game is safe.")

SUBMIT = Sentence("Submit")
SUBMIT_TIP = Sentence("Enter the row")
NEW_GAME = Sentence("New game")
NEW_GAME_TIP = Sentence("Start a new game")
REVIEW_TIP = Sentence("Grade this game")
SHARE = Sentence("Share")
SHARE_TIP = Sentence("Copy the emoji grid")
PASTE = Sentence("Paste")
PASTE_TIP = Sentence("Paste a screenshot, your words or a shared grid")
PICTURE = Sentence("Read a screenshot")
PICTURE_TIP = Sentence("Choose a screenshot of your game, or drop one here")
COPIED = Sentence("The grid is on the clipboard.")
SOLVED = Sentence("Solved")
LIKELY = Sentence("{count:,} likely")
SOLVED_IT = Sentence("Solved it")
SOLVED_IT_TIP = Sentence("This word is the answer (!)")
EDIT = Sentence("Edit")
EDIT_TIP = Sentence("Respell or remove a row, or give known letters")
EDIT_NOTE = Sentence("Type over a word to correct it.")
REMOVE_ROW = Sentence("Remove this row")
KNOWN_LETTERS = Sentence("Letters known without a row")
KNOWN_HINT = Sentence("As in _IGHT")
KNOWN_HINT_ON_BOARDS = Sentence("As in _IGHT,,B____ for three boards")
CHOOSE_BOARD_TIP = Sentence("List the words of board {board}")

FIRST_GUESS = Sentence("Type the guess you made in your game, or pick one from the list.")
NEXT_GUESS = Sentence("Type your next guess, or pick one from the list.")
SET_COLOURS = Sentence("Click the tiles (or type 0, 1, 2) to match your game, then press Enter.")
SET_COLOURS_ON_BOARDS = Sentence(
    "Click the tiles, or type 0, 1, 2 (Space skips a board), then press Enter."
)
SET_COUNTS = Sentence("Click the two counters (or type their numbers), then press Enter.")
FIRST_LETTER = Sentence("Choose the word's length, then type its first letter.")
GIVEN_WORD = Sentence("Type the word that your game played first.")
COLOUR_EARLIER_ROWS = Sentence(
    "Board {board} is open. Set its colours for the earlier rows; Enter leaves the rest grey."
)
BOARD = Sentence("Board {board}")
SHOW_ALL = Sentence("Show solved boards and every row")
SHOW_OPEN = Sentence("Show only what is in play")
ENTER_KNOWN = Sentence("Type _ for each letter that you don't know, then press Enter.")
CORRECT_A_TILE = Sentence("Click a tile to correct it, or undo the last row.")
NO_TRIES = Sentence("No tries are left. Click a tile to correct it, or start a new game.")
SOLVED_IN = Sentence("Solved in {count} guess!", "Solved in {count} guesses!")

NOT_A_LETTER = Sentence("{letter} is not a letter in this game.")
NO_ROOM = Sentence("{letter} is {tiles} in this game, and only one tile is left.")
NEEDS_LETTERS = Sentence(
    "The word needs {count} more letter.", "The word needs {count} more letters."
)
WORD_FIRST = Sentence("Type the word first, then its colours.")
NOTHING_TO_PASTE = Sentence("Copy a screenshot, your words or a shared grid, and paste again.")
WORDS_OF_ANOTHER_LENGTH = Sentence(
    "Nothing was pasted: those words have {count} letters, and this game's have {length}."
)
CHAT_TOO_LONG = Sentence(
    "That is over the limit of {most:,} characters. Copy only the part with your game."
)
ONE_OF_THE_GAMES = Sentence("The text has {games:,} games, and this is number {number:,}.")
NEXT_GAME = Sentence("Next game")
GRIDS_LEFT_OUT = Sentence(
    "{count:,} grid of another game is left out.", "{count:,} grids of other games are left out."
)
SETTINGS_FITTED = Sentence("The settings were changed to fit. {settings}.")
A_SETTING = Sentence("{name}: {value}")
PASTED_TEXT = Sentence("Pasted text")
READING = Sentence("Reading…")
GRID_AWAITS_WORDS = Sentence(
    "The grid has colours for {count} more row. Type its word, and it gets them.",
    "The grid has colours for {count} more rows. Type or paste the words, and they get them.",
)
WORDS_AWAIT_COLOURS = Sentence(
    "The words have no colours yet. Set them on the tiles, or paste their grid."
)
TILES_IN_DOUBT = Sentence(
    "The tile marked ? may be misread. Click it to mend it.",
    "The {count} tiles marked ? may be misread. Click one to mend it.",
)
TILES_MATCH = Sentence("All match")
TYPE_ITS_LETTER = Sentence("Type this tile's letter. Another click changes its colour.")
IMPOSSIBLE_COLOURS = Sentence(
    "No word could give these colours for {guess}. Type them again, or 'undo'."
)
DROPPED = Sentence("Dropped {word}.")
TOOK_BACK = Sentence("Took back {row}.")
NOT_AS_KNOWN = Sentence("{word} does not match the known letters, {letters}: one of them is wrong.")
NO_SUCH_ROW = Sentence("There is no row {row}.")
NOTHING_TO_UNDO = Sentence("There is nothing to undo.")

NEW_BOARD = Sentence("Your last board is kept: Undo brings it back.")
SETTINGS_FOLLOWED = Sentence("The settings are now this game's. Undo brings the old ones back.")
GAME_KEPT = Sentence("Your last game is kept: switch back to go on.")
FOLLOWED = Sentence("This game was changed in another window.")
PARTED = Sentence(
    "Two windows played this game differently. The other version is among the earlier games."
)
RECENT = Sentence("Recent")
MODES = Sentence("Mode")
MORE_LANGUAGES = Sentence("More languages")
