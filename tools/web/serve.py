"""A plain static server, for this computer alone."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path


class QuietHandler(SimpleHTTPRequestHandler):
    def guess_type(self, path: object) -> str:
        """Windows may have scripts down as plain text, which a browser will not run."""
        return "text/javascript" if str(path).endswith(".js") else super().guess_type(str(path))

    def log_message(self, format: str, *args: object) -> None:
        pass


def server_for(
    folder: Path, port: int = 0, handler: type[QuietHandler] = QuietHandler
) -> ThreadingHTTPServer:
    return ThreadingHTTPServer(("127.0.0.1", port), partial(handler, directory=str(folder)))


def address_of(server: ThreadingHTTPServer) -> str:
    return f"http://localhost:{server.server_port}/"
