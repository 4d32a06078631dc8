"""Reads a log in chunks of UTF-8, however it was compressed or encoded."""

import codecs
import io
from collections.abc import Callable, Iterator
from itertools import chain
from typing import Any, BinaryIO

from nki_docs.records.stored import NkiDocsError

CHUNK = 1 << 20
MAX_BYTES = 2 * 10**9
_COMPRESSIONS = {b"\x1f\x8b": "gzip", **{b"BZh%d1AY" % level: "bz2" for level in range(1, 10)}, b"\xfd7zXZ\0": "lzma"}
# NUL is not among them: crashes leave runs of it in logs, and UTF-16 is half made of it.
_BINARY = bytes([*range(1, 7), *range(14, 27), *range(28, 32)])


class _Rejoined(io.RawIOBase):
    """A pipe cannot seek, so what was read to learn its format is put back in front."""

    def __init__(self, head: bytes, rest: BinaryIO) -> None:
        self._head, self._rest = io.BytesIO(head), rest

    def readinto(self, buffer: Any) -> int:
        data = self._head.read(len(buffer)) or self._rest.read(len(buffer))
        buffer[: len(data)] = data
        return len(data)


def chunks(stream: BinaryIO, notice: Callable[[str], None]) -> Iterator[bytes]:
    """Stops with a notice, so that what was read still counts, at damage or at the size limit."""
    pieces = _gathered(_limited(_unpacked(stream, notice), notice))
    head = next(pieces, b"")
    pieces = chain([head], pieces)
    if head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return (text.encode() for text in codecs.iterdecode(pieces, "utf-16", errors="ignore"))
    if len(head) - len(head.translate(None, _BINARY)) > 16 + len(head) // 20:
        raise NkiDocsError("this is binary data, not a log: give text, or text packed with gzip, bzip2 or xz")
    return pieces


def _unpacked(stream: BinaryIO, notice: Callable[[str], None]) -> Iterator[bytes]:
    head = b""
    while len(head) < 8 and (more := stream.read(CHUNK)):
        head += more
    module = next((name for magic, name in _COMPRESSIONS.items() if head.startswith(magic)), None)
    if module is None:
        yield head
        yield from iter(lambda: stream.read(CHUNK), b"") if head else ()
        return
    import importlib
    import lzma
    import zlib

    try:
        with importlib.import_module(module).open(_Rejoined(head, stream)) as file:
            yield from iter(lambda: file.read1(CHUNK), b"")
    except (EOFError, OSError, zlib.error, lzma.LZMAError):
        notice("The compressed log is damaged or cut short, so this covers only the part that could be read")


def _limited(pieces: Iterator[bytes], notice: Callable[[str], None]) -> Iterator[bytes]:
    left = MAX_BYTES
    for piece in pieces:
        yield piece[:left]
        left -= len(piece)
        if left < 0:
            notice(
                f"Stopped after {MAX_BYTES / 10**9:g} GB of log, so this covers only that much; `tail` gives the rest"
            )
            return


def _gathered(pieces: Iterator[bytes]) -> Iterator[bytes]:
    """A pipe or a decompressor gives a little at a time, and each chunk has a fixed cost."""
    held = bytearray()
    for piece in pieces:
        held += piece
        if len(held) >= CHUNK:
            yield bytes(held)
            held.clear()
    if held:
        yield bytes(held)
