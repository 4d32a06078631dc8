"""The files of a zip or a tar, as far as they can be read."""

from collections.abc import Iterator
from typing import IO

from nki_docs.logs.reading.stream import DAMAGED, ChunkReader, Notice, chunks_of

# Each name with its content, which is None if it cannot be read.
Members = Iterator[tuple[str, Iterator[bytes] | None]]


def zip_members(chunks: Iterator[bytes], notice: Notice) -> Members:
    import tempfile
    import zipfile

    # A zip file has its index at the end, and a pipe cannot seek there.
    with tempfile.TemporaryFile() as copy:
        copy.writelines(chunks)
        try:
            archive = zipfile.ZipFile(copy)
        except (zipfile.BadZipFile, ValueError, NotImplementedError):
            yield "", None
            return
        for member in sorted(archive.infolist(), key=lambda member: member.filename):
            if member.is_dir():
                continue
            try:
                file = archive.open(member)
            except (RuntimeError, zipfile.BadZipFile, OSError, ValueError):
                yield member.filename, None
                continue
            with file:
                yield member.filename, _until_damage(file, notice)


def tar_members(chunks: Iterator[bytes], notice: Notice) -> Members:
    import tarfile

    try:
        with tarfile.open(fileobj=ChunkReader(chunks), mode="r|") as archive:
            for member in archive:
                if member.isfile() and (file := archive.extractfile(member)):
                    yield member.name.removeprefix("./"), _until_damage(file, notice)
    except tarfile.TarError:
        notice(DAMAGED)


def _until_damage(member: IO[bytes], notice: Notice) -> Iterator[bytes]:
    import lzma
    import tarfile
    import zipfile
    import zlib

    try:
        yield from chunks_of(member)
    except (EOFError, OSError, zlib.error, lzma.LZMAError, zipfile.BadZipFile, tarfile.TarError):
        notice(DAMAGED)
