"""The settings' names and meanings, and values that they can't take."""

from wordelper_gui.wording.sentence import Sentence

NOT_A_SETTING = Sentence("{name} is not a setting.")
NOT_IN_RANGE = Sentence("{name} must be a whole number from {least} to {most}, not {value}.")
NOT_POSITIVE = Sentence("{name} must be a whole number from 1 up, not {value}.")
NOT_A_SWITCH = Sentence("{name} must be true or false, not {value}.")
NOT_A_CHOICE = Sentence("{name} must be one of {choices}, not {value}.")
NOT_A_TABLE = Sentence("{name} must be a table such as {example}, not {value}.")
IGNORED = Sentence("In {path}: {problem} It is ignored.")
GAME_OVERRIDES = Sentence(
    'In {path}, game = "{game}" overrides the language and rules; game = "" would not.'
)
SAVED_IN = Sentence("Saved in {path}")

ADVICE_SECTION = Sentence("Advice")
LOOK_SECTION = Sentence("Look")
CUSTOM = Sentence("Custom")

GAME = Sentence("Game")
GAME_TIP = Sentence("Sets everything for a real game at once.")
LANGUAGE = Sentence("Language")
LANGUAGE_TIP = Sentence("The words, letters and keyboard.")
LENGTH = Sentence("Word length")
LENGTH_TIP = Sentence("Letters in a word.")
TRIES = Sentence("Tries")
TRIES_TIP = Sentence("Guesses in a game.")
BOARDS = Sentence("Boards")
BOARDS_TIP = Sentence("Words to find at once, with the same guesses.")
MODE = Sentence("Hard mode")
MODE_TIP = Sentence(
    "Hard: greens stay in place, and found letters must be used.\n"
    "Strict: a guess must fit every colour so far.\n"
    "Each game has its own mode."
)
NORMAL = Sentence("Off")
HARD = Sentence("Hard")
STRICT = Sentence("Strict")
COLOURING = Sentence("Colouring")
COLOURING_TIP = Sentence("How the game colours a guess.")
ACCENTS = Sentence("Accents")
ACCENTS_TIP = Sentence("Fold: á is a. Keep: accented vowels are letters of their own.")
FOLD = Sentence("Fold")
KEEP = Sentence("Keep")
STRATEGY = Sentence("Strategy")
STRATEGY_TIP = Sentence("How guesses are ranked.")
VOCABULARY = Sentence("Suggest")
VOCABULARY_TIP = Sentence(
    "Which words may be suggested. Every word can still be the answer.\n"
    "Automatic: everyday words, unless you have given the game's accepted words."
)
AUTOMATIC = Sentence("Automatic")
EVERYDAY = Sentence("Everyday words")
ALL_WORDS = Sentence("All words")
ALL_COLUMNS = Sentence("All columns")
ALL_COLUMNS_TIP = Sentence("Show every figure in the list of guesses.")
LIST_SIZE = Sentence("List size")
LIST_SIZE_TIP = Sentence("Suggestions listed at first.")
GENTLE = Sentence("Gentle hints")
GENTLE_TIP = Sentence("In the helper, reveal the advice only step by step.")
THEME = Sentence("Theme")
THEME_TIP = Sentence("Dark or light.")
DARK = Sentence("Dark")
LIGHT = Sentence("Light")
TEXT_SIZE = Sentence("Text size")
TEXT_SIZE_TIP = Sentence("The size of all text.")
PER_CENT = Sentence("{number}%")
NUMBER = Sentence("{number}")
HIGH_CONTRAST = Sentence("High contrast")
HIGH_CONTRAST_TIP = Sentence("Orange with a dot: right place. Blue with a ring: wrong place.")
MOTION = Sentence("Motion")
MOTION_TIP = Sentence("Tiles flip, and a refused row shakes.")
COMPACT = Sentence("Compact")
COMPACT_TIP = Sentence("A small layout, for beside a browser (Ctrl+M).")
ON_TOP = Sentence("Always on top")
ON_TOP_TIP = Sentence("Keep the window above the others.")
BUILT_IN = Sentence("{language} (built in)")
