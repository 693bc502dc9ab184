"""Build Wordelper's page as static files, for any host. It needs only npm and pip."""

import argparse
import sys
from contextlib import suppress
from pathlib import Path

from tools.web.build import BuildError, build
from tools.web.serve import address_of, server_for


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.web", description=__doc__)
    parser.add_argument("--out", metavar="DIR", type=Path, required=True, help="where to put it")
    parser.add_argument("--serve", action="store_true", help="then serve it on this computer")
    parser.add_argument("--port", type=int, default=8000, help="for --serve (default 8000)")
    args = parser.parse_args()
    try:
        build(args.out)
    except (BuildError, OSError) as error:
        sys.exit(f"The page was not built: {error}")
    print(f"The page is in {args.out}", flush=True)
    if args.serve:
        try:
            server = server_for(args.out, args.port)
        except (OSError, OverflowError) as error:
            sys.exit(f"Port {args.port} can't be used ({error}). Choose another with --port.")
        print(f"Open {address_of(server)} in a browser. Ctrl+C stops it.", flush=True)
        with server, suppress(KeyboardInterrupt):
            server.serve_forever()


if __name__ == "__main__":
    main()
