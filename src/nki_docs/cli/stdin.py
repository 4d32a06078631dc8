"""Queries from standard input, in whatever encoding an editor or a shell saved them."""

import codecs
import io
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
    start = stream.peek(4)[:4]
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif len(start) == 4 and not any(start[1::2]) and all(start[::2]):
        encoding = "utf-16-le"
    else:
        encoding = "utf-8-sig"
    return io.TextIOWrapper(stream, encoding, errors="replace")


def read_query() -> str:
    text = _text().read(MAX_PIPED_QUERY + 1)
    if len(text) > MAX_PIPED_QUERY:
        raise NkiDocsError("the input is over 5 MB; pipe a long log to `nki-docs error -`")
    return _not_binary(text)


def read_lines() -> Iterator[str]:
    return (_not_binary(line.rstrip("\n")) for line in _text())


def _not_binary(text: str) -> str:
    if "\0" in text:
        raise NkiDocsError("standard input is binary, not text")
    return text
