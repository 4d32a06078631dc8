"""Serves a built site, to this machine only."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from nki_docs.records.stored import NkiDocsError


class _Handler(SimpleHTTPRequestHandler):
    def guess_type(self, path: Any) -> str:
        """A browser downloads `text/markdown` where it could show it."""
        return "text/plain; charset=utf-8" if str(path).endswith((".md", ".txt")) else super().guess_type(path)

    def log_message(self, format: str, *args: Any) -> None:
        """One line for every stylesheet and script would bury the address."""


class _Server(ThreadingHTTPServer):
    def handle_error(self, request: Any, client_address: Any) -> None:
        """A browser that leaves a page drops its connections, which is no fault."""


def local_server(folder: Path, port: int) -> ThreadingHTTPServer:
    try:
        return _Server(("127.0.0.1", port), partial(_Handler, directory=str(folder)))
    except OSError as error:
        raise NkiDocsError(f"cannot listen on port {port} ({error.strerror}); choose another with --port") from None
