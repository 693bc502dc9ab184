"""What the double-click program runs."""

import multiprocessing

from wordelper_gui.__main__ import main_without_console

if __name__ == "__main__":
    multiprocessing.freeze_support()  # a search's workers are this same program
    main_without_console()
