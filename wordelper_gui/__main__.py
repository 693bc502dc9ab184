"""The `wordelper` command."""

import gc
import os
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from wordelper_gui.state.options import Options


def main() -> None:
    # Our matrices are small: BLAS threads only cost time at start-up and fight the workers.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Modules live for ever, so collecting them, now or at exit, is time lost.
    gc.disable()
    from wordelper_gui.terminal.cli import run

    gc.freeze()
    gc.enable()
    sys.exit(run(sys.argv[1:], open_window))


def open_window(options: "Options") -> None:
    from wordelper_gui.window.launch import launch

    launch(options)


if __name__ == "__main__":
    main()
