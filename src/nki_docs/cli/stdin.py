"""Queries from standard input, in whatever encoding an editor or a shell saved them."""

import io
import json
import os
import stat
import sys
from collections.abc import Iterator
from typing import TextIO

from nki_docs import NkiDocsError

MAX_PIPED_QUERY = 5_000_000


def is_piped() -> bool:
    """Whether standard input is a pipe or a file, and not a terminal."""
    return sys.stdin is not None and not stat.S_ISCHR(os.fstat(sys.stdin.fileno()).st_mode)


def _text() -> TextIO:
    if sys.stdin is None:
        raise NkiDocsError("standard input is closed")
    stream = io.BufferedReader(io.FileIO(sys.stdin.fileno(), closefd=False))
    return io.TextIOWrapper(stream, json.detect_encoding(stream.peek(4)[:4]), errors="replace")


def read_query() -> str:
    """All of standard input."""
    text = _text().read(MAX_PIPED_QUERY + 1)
    if len(text) > MAX_PIPED_QUERY:
        raise NkiDocsError("the input is over 5 MB; pipe a long log to `nki-docs error -`")
    return _not_binary(text)


def read_lines(limit: int) -> Iterator[str]:
    """Standard input a line at a time, as it comes. Of a line past `limit`, only one character more is kept."""
    stream = _text()
    while line := stream.readline(limit + 1):
        rest = line
        while rest and not rest.endswith("\n"):
            rest = stream.readline(limit)
        yield _not_binary(line.rstrip("\n"))


def _not_binary(text: str) -> str:
    if "\0" in text:
        raise NkiDocsError("standard input is binary, not text")
    return text
