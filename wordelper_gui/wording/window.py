"""The window's own keys, panels and troubles."""

from wordelper_gui.wording.sentence import Sentence

SETTINGS = Sentence("Settings")
KEYS = Sentence("Keys")
CLOSE = Sentence("Close (Esc)")
WITH_KEYS = Sentence("{tip} ({keys})")

CTRL = Sentence("Ctrl")
ENTER = Sentence("Enter")
BACKSPACE = Sentence("Backspace")
LETTER_KEYS = Sentence("Letters")
TYPE_A_GUESS = Sentence("Type a guess")
TYPE_COLOURS = Sentence("The tiles' colours, in order")
NEXT_BOARD_KEYS = Sentence("Space, comma")
SKIP_BOARD = Sentence("Type the next board's colours")
SOLVED_IT = Sentence("This word solved it")
KNOWN_LETTERS = Sentence("A gap among known letters, as in _IGHT")
ERASE = Sentence("Erase")
MOVING_KEYS = Sentence("Tab, arrows")
MOVE = Sentence("Move to any tile or control")
SPACE_KEY = Sentence("Space")
PRESS = Sentence("Press it")
BACK = Sentence("Back to the board")
TAKE_FIRST = Sentence("Take the first suggestion")
REPAIR_FIRST = Sentence("Make the first repair")
NEXT_BOARD = Sentence("The next board")
SEARCH = Sentence("Search the list")
COPY = Sentence("Copy a finished game's grid")
PASTE = Sentence("Paste a screenshot, words or a grid")
COMPACT = Sentence("Compact layout")
THESE_KEYS = Sentence("These keys")
MOUSE = Sentence(
    "A click turns a tile to its next colour, and a right click back. Green words in the list "
    "are likely answers."
)

MEANWHILE = Sentence("Meanwhile, 'wordelper solve' gives the same help in the terminal.")
NO_DISPLAY = Sentence("There is no display: DISPLAY is not set. Start it from a desktop.")
NO_XWAYLAND = Sentence("On Wayland, the window needs XWayland. Install it, and log in again.")
DISPLAY_UNREACHABLE = Sentence(
    "The display can't be reached. Check DISPLAY, or start it from a desktop."
)
NO_X_LIBRARIES = Sentence(
    "The window's libraries didn't load ({error}). On Debian or Ubuntu, install libx11-6, "
    "libxext6 and libgl1."
)
NO_VISUAL_CPP = Sentence(
    "The window's libraries didn't load ({error}). Install the Microsoft Visual C++ "
    "Redistributable (x64)."
)
NOT_FOR_THIS_MAC = Sentence(
    "The window's libraries didn't load ({error}). They need Apple silicon and macOS 14 or later; "
    "on other Macs, use the browser page."
)
NO_OPENGL = Sentence(
    "The window needs OpenGL 3, which this display lacks. Update the graphics driver."
)
NO_MESA = Sentence(
    "The window needs OpenGL 3, which this display lacks. Update the graphics driver; on Debian "
    "or Ubuntu, install libgl1 and libgl1-mesa-dri."
)
NO_FILE_PICKER = Sentence(
    "Choosing a file needs the program zenity or kdialog. Install one, or paste the file's path."
)
STOPPED_BY_A_FAULT = Sentence("Something went wrong, and Wordelper has to close: {error}")
