"""What must be said otherwise in a browser, and otherwise again on a touch screen."""

from wordelper_gui.wording import advice, board, files, notes, own_words, review, settings, transfer
from wordelper_gui.wording.sentence import Sentence

STORAGE = Sentence("this browser")
STORAGE_FULL = Sentence("its storage is full")
STORAGE_BLOCKED = Sentence("its storage is blocked for this site")
STORAGE_FAILED = Sentence("its storage did not answer")

ANYWHERE = {
    files.UNWRITABLE: Sentence(
        "Can't save in {folder}: {cause}. You can go on, and saving will be tried again. To be "
        "safe, export your data in the settings before you leave."
    ),
    files.KEPT_ASIDE: Sentence("A new one is started, and the old one is kept aside."),
    advice.MARKED_WORD_FITS: Sentence(
        "{word} fits, but you marked it. The settings can undo that."
    ),
    board.FOLLOWED: Sentence("This game was changed in another tab."),
    board.PARTED: Sentence(
        "Two tabs played this game differently. The other version is among the earlier games."
    ),
    notes.SHEET_SAVED: Sentence("The cheat sheet is among your downloads, as {path}"),
    own_words.BROWSE: Sentence("Choose a file…"),
    own_words.NO_MARKS: Sentence("To mark a word, press ⋯ beside it in a list."),
    review.INTRODUCTION: Sentence("Type a game's guesses, or take the game from Helper or Play."),
    settings.SAVED_IN: Sentence(
        "Everything is kept in this browser, and nothing is sent anywhere."
    ),
    transfer.EXPORTED: Sentence("Exported to your downloads, as {path}"),
}

BY_TOUCH = {
    **ANYWHERE,
    advice.CLICK_TO_SORT: Sentence("Tap its heading to sort."),
    advice.QUALITY_TIP: Sentence(
        "Proven: no other guess can do better. Approximate: there were too many words to count "
        "them all."
    ),
    board.FIRST_GUESS: Sentence("Type your guess, or tap the word below."),
    board.NEXT_GUESS: Sentence("Type your next guess, or tap a word below."),
    board.SET_COLOURS: Sentence("Tap the tiles to match your game, then Enter."),
    board.SET_COLOURS_ON_BOARDS: Sentence("Tap the tiles on each board, then Enter."),
    board.SET_COUNTS: Sentence("Tap the counters to match your game, then Enter."),
    board.COLOUR_EARLIER_ROWS: Sentence("Colour board {board}'s earlier rows, then Enter."),
    board.CORRECT_A_TILE: Sentence("Tap a tile to correct it, or undo the last row."),
    board.TILES_IN_DOUBT: Sentence(
        "The tile marked ? may be misread. Tap it to mend it.",
        "The {count} tiles marked ? may be misread. Tap one to mend it.",
    ),
    board.TYPE_ITS_LETTER: Sentence("Type its letter, or tap again for its colour."),
    own_words.LISTS_NOTE: Sentence("Past answers, a game's own words, or a new language."),
    board.NO_TRIES: Sentence("No tries are left. Tap a tile to correct it, or start a new game."),
}
