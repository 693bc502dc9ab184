"""The command line: rebuild the data files, or check that they are current."""

import argparse
import gc
import sys
from pathlib import Path

from . import catalan, english, finnish, spanish, storage
from .build import build_files
from .sources import FetchError, Sources

PROJECT = Path(__file__).resolve().parents[2]
RECIPES = {module.RECIPE.language: module.RECIPE for module in (english, spanish, catalan, finnish)}


def main() -> int:
    options = _parse_arguments()
    sources = Sources(options.cache.resolve())
    gc.disable()  # Millions of long-lived objects and few cycles: collecting only costs time.
    stale = 0
    for language in options.language or RECIPES:
        try:
            files = build_files(RECIPES[language], sources)
        except (FetchError, ModuleNotFoundError) as error:
            print(f"{error}\nSee 'Rebuilding' in docs/data.md.", file=sys.stderr)
            return 2
        changed = [path for path in files if not storage.is_current(PROJECT / path, files[path])]
        for path in changed:
            if options.check:
                print(f"{path} differs from its sources")
            else:
                storage.write(PROJECT / path, files[path])
        stale += len(changed)
        outcome = "differ" if options.check else "rewritten"
        print(f"{language}: {len(changed)} of {len(files)} files {outcome}", flush=True)
    return 1 if options.check and stale else 0


def _parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python -m tools.word_lists",
        description="Rebuild dictionaries/ and frequencies/ from their sources.",
    )
    parser.add_argument(
        "--language", action="append", choices=RECIPES, help="only this language; may be repeated"
    )
    parser.add_argument(
        "--check", action="store_true", help="write nothing, and exit 1 if a file would change"
    )
    parser.add_argument(
        "--cache",
        type=Path,
        default=Path.home() / ".cache" / "wordelper-sources",
        metavar="DIR",
        help="where the source packages are kept (default: %(default)s)",
    )
    return parser.parse_args()


if __name__ == "__main__":
    sys.exit(main())
