"""The `wordelper` command."""

import gc
import os
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from wordelper_gui.state.request import Request


def tune_process() -> None:
    """Call before numpy loads."""
    # Our matrices are small: BLAS threads only cost time at start-up and fight the workers.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # The search makes many objects and no cycles; collecting often costs it a fifth of its time.
    gc.set_threshold(200_000)


def main() -> None:
    tune_process()
    from wordelper_gui.terminal.cli import run

    gc.freeze()  # modules live for ever, so collecting them at exit is time lost
    sys.exit(run(sys.argv[1:], open_window))


def open_window(request: "Request") -> None:
    from wordelper_gui.window.launch import launch

    launch(request)


if __name__ == "__main__":
    main()
