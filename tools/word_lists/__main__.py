"""The command line: rebuild the data files, or check that they are current."""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from .described import CODES, described
from .rebuild import rebuild
from .sources import FetchError, Sources


def main() -> int:
    options = _parse_arguments()
    codes, cache = options.language or CODES, options.cache.resolve()
    stale = 0
    try:
        for code in codes:
            Sources(cache, described(code).sources).fetch_all()
        # A process for each language gives its gigabyte back.
        with ProcessPoolExecutor(options.jobs, max_tasks_per_child=1) as pool:
            results = pool.map(partial(rebuild, cache=cache, check=options.check), codes)
            for code, changed in zip(codes, results, strict=True):
                stale += len(changed)
                outcome = "differ" if options.check else "rewritten"
                print(f"{code}: {len(changed)} files {outcome}", flush=True)
                for path in changed if options.check else ():
                    print(f"{path} differs from its sources")
    except (FetchError, ModuleNotFoundError) as error:
        print(f"{error}\nSee 'Rebuilding' in docs/data.md.", file=sys.stderr)
        return 2
    return 1 if options.check and stale else 0


def _parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python -m tools.word_lists",
        description="Rebuild dictionaries/ and frequencies/ from their sources.",
    )
    parser.add_argument(
        "--language", action="append", choices=CODES, help="only this language; may be repeated"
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
    parser.add_argument("--jobs", type=int, default=2, help="languages at a time (default: 2)")
    return parser.parse_args()


if __name__ == "__main__":
    sys.exit(main())
