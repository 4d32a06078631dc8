"""Reads a stream in large chunks, however it was compressed or encoded."""

import codecs
import io
import json
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import IO, Any

CHUNK = 1 << 20
Notice = Callable[[str], object]
DAMAGED = "The compressed log is damaged or cut short, so this covers only the part that could be read"
_COMPRESSIONS = {b"\x1f\x8b": "gzip", **{b"BZh%d1AY" % level: "bz2" for level in range(1, 10)}, b"\xfd7zXZ\0": "lzma"}
# A small file of these has too few control codes to be told from text.
_OTHER_PACKINGS = {b"\x28\xb5\x2f\xfd": "zstd", b"\x04\x22\x4d\x18": "lz4", b"7z\xbc\xaf": "7z", b"Rar!\x1a": "rar"}
# NUL is not among them: crashes leave runs of it in logs, and UTF-16 is half made of it.
_BINARY = bytes([*range(1, 7), *range(14, 27), *range(28, 32)])


class ChunkReader(io.RawIOBase):
    """Chunks as a file again. A pipe cannot seek back over what was read to learn its format."""

    def __init__(self, chunks: Iterable[bytes]) -> None:
        self._chunks, self._current = iter(chunks), io.BytesIO()

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        while not (size := self._current.readinto(buffer)):
            if (chunk := next(self._chunks, None)) is None:
                break
            self._current = io.BytesIO(chunk)
        return size


def chunks_of(stream: IO[bytes]) -> Iterator[bytes]:
    """The bytes as they are."""
    return gathered(iter(lambda: stream.read(CHUNK), b""))


def peeked(chunks: Iterator[bytes]) -> tuple[bytes, Iterator[bytes]]:
    """The first chunk, and all of them."""
    head = next(chunks, b"")
    return head, chain([head], chunks)


def decompressed(chunks: Iterator[bytes], notice: Notice) -> Iterator[bytes]:
    """Stops with a notice at damage, so that what was read still counts."""
    head, chunks = peeked(chunks)
    module = next((name for magic, name in _COMPRESSIONS.items() if head.startswith(magic)), None)
    return chunks if module is None else gathered(_through(module, chunks, notice))


def _through(module: str, chunks: Iterator[bytes], notice: Notice) -> Iterator[bytes]:
    import importlib
    import lzma
    import zlib

    try:
        with importlib.import_module(module).open(ChunkReader(chunks)) as file:
            yield from iter(lambda: file.read1(CHUNK), b"")
    except (EOFError, OSError, zlib.error, lzma.LZMAError):
        notice(DAMAGED)


def other_packing(head: bytes) -> str | None:
    """The name of its format, if the data is packed in one that we cannot open."""
    return next((name for magic, name in _OTHER_PACKINGS.items() if head.startswith(magic)), None)


def as_utf8(chunks: Iterator[bytes]) -> Iterator[bytes] | None:
    """None for binary data."""
    head, chunks = peeked(chunks)
    # Three bytes hold a byte order mark. Given more, it would take a stray NUL for UTF-16.
    encoding = json.detect_encoding(head[:3])
    if not encoding.startswith("utf-8"):
        return (text.encode() for text in codecs.iterdecode(chunks, encoding, errors="ignore"))
    controls = len(head) - len(head.translate(None, _BINARY))
    return None if controls > 16 + len(head) // 20 else chunks


def gathered(pieces: Iterator[bytes]) -> Iterator[bytes]:
    """A pipe or a decompressor gives a little at a time, and each chunk has a fixed cost."""
    held: list[bytes] = []
    size = 0
    for piece in pieces:
        held.append(piece)
        size += len(piece)
        if size >= CHUNK:
            yield b"".join(held)
            held, size = [], 0
    if held:
        yield b"".join(held)
