"""Ways out when no word fits."""

from wordelper_gui.wording.sentence import Sentence

SEVERAL_WRONG = Sentence("No single change brings a word back, so several tiles may be wrong.")
ONE_CHANGE = Sentence("One change would bring words back:")
COMMONER = Sentence("If a tile is wrong, commoner words would fit:")
COLOUR = Sentence(
    "Row {row}, tile {tile} may be {colour}: {count} likely answer",
    "Row {row}, tile {tile} may be {colour}: {count:,} likely answers",
)
LETTER = Sentence(
    "Row {row}, tile {tile} may be {letter} ({word}): {count} likely answer",
    "Row {row}, tile {tile} may be {letter} ({word}): {count:,} likely answers",
)
MAKE_IT = Sentence("Make this change")
MADE = Sentence("Row {number} is now {row}.")
OTHER_RULE = Sentence("With {rule} colouring, these rows would fit.")
USE_RULE = Sentence("Use {rule} colouring")
UNDO_MARK = Sentence("{word} fits: undo my mark")
KNOWN = Sentence("Known: {letters}")
NEEDED = Sentence("Needed: {letters}")
RULED_OUT = Sentence("Ruled out: {letters}")
SPELLINGS = Sentence("Word-like spellings that fit, not in the dictionary:")
NO_SPELLING = Sentence("No spelling at all fits these colours.")
PUT_ON_BOARD = Sentence("Put it on the board")
