"""Takes the logs out of files, folders and archives, and says what it skipped."""

import io
import os
import re
from collections.abc import Iterable, Iterator
from typing import IO, NamedTuple

from nki_docs.logs.layout import Envelopes
from nki_docs.logs.reading.members import tar_members, zip_members
from nki_docs.logs.reading.notebooks import MAX_NOTEBOOK_BYTES, is_notebook, outputs_of
from nki_docs.logs.reading.stream import Notice, as_utf8, chunks_of, decompressed, other_packing, peeked
from nki_docs.records.stored import NkiDocsError

MAX_BYTES = 2 * 10**9
_MAX_NESTING = 2  # archives within archives
_MAX_NAMED = 8
_ZIP_MAGIC = (b"PK\x03\x04", b"PK\x05\x06")
_TAR_MAGIC_AT = 257
_BINARY = "binary data"
_IN_HIDDEN_FOLDER = r"((?:[^/]*/)*?\.(?!\.?/)[^/]+)/"  # `.` and `..` are none


class Log(NamedTuple):
    """The text of one file, in UTF-8. Read it before asking for the next."""

    name: str | None
    chunks: Iterator[bytes]


class Unpacker:
    """For one diagnosis, whose files share a limit on their size."""

    def __init__(self, envelopes: Envelopes, notice: Notice) -> None:
        self._not_logs, self._notice = envelopes.not_logs, notice
        self._bytes_left = [MAX_BYTES] * (_MAX_NESTING + 1)  # by depth, so that no byte counts twice
        self._skipped: dict[str, list[str]] = {}  # names, by cause
        self._hidden: set[str] = set()

    def from_stream(self, stream: IO[bytes]) -> Iterator[Log]:
        """A log, or those in an archive."""
        return self._accounted(self._unpacked(None, chunks_of(stream), 0), None)

    def from_paths(self, paths: list[str]) -> Iterator[Log]:
        """In the order given, and those of a folder by name. A path that is missing raises before any is read."""
        for path in paths:
            os.stat(path)
        return self._accounted((log for path in paths for log in self._at(path)), ", ".join(paths))

    def _accounted(self, logs: Iterable[Log], given: str | None) -> Iterator[Log]:
        count = 0
        for log in logs:
            count += 1
            yield log
        reports = [_listing(names, cause) for cause, names in self._skipped.items()]
        if count:
            for report in reports:
                self._notice(f"Skipped {report}")
        elif self._skipped == {_BINARY: [given or ""]}:
            where = f"{given}: " if given else ""
            raise NkiDocsError(f"{where}this is binary data, not a log: give text, plain, compressed or archived")
        elif list(self._skipped.values()) == [[given or ""]]:
            raise NkiDocsError(f"cannot read {given or 'the input'} ({next(iter(self._skipped))})")
        else:
            raise NkiDocsError("; skipped ".join([f"{given or 'the archive'} has no log in it", *reports]))

    def _skip(self, name: str | None, cause: str) -> None:
        self._skipped.setdefault(cause, []).append(name or "")

    def _skip_hidden(self, folder: str) -> None:
        """An archive gives such a folder once for each file in it."""
        if folder not in self._hidden:
            self._hidden.add(folder)
            self._skip(folder, "hidden folder")

    def _is_wanted(self, name: str) -> bool:
        """Of a file that nobody named. Source code is text too, but the errors that it mentions did not happen."""
        if name.lower().endswith(self._not_logs):
            self._skip(name, "code or data")
            return False
        return True

    def _at(self, path: str) -> Iterator[Log]:
        if not os.path.isdir(path):
            if path.lower().endswith(".py"):
                self._notice(f"{path} was read as a log; to find the mistakes in a kernel, use `nki-docs check`")
            yield from self._in_file(path)
            return
        for name in filter(self._is_wanted, self._files_under(path)):
            try:
                yield from self._in_file(name)
            except OSError:
                self._skip(name, "unreadable")

    def _in_file(self, path: str) -> Iterator[Log]:
        with open(path, "rb") as file:
            yield from self._unpacked(path, chunks_of(file), 0)

    def _files_under(self, top: str) -> list[str]:
        found = []
        for folder, folders, names in os.walk(top, onerror=lambda error: self._skip(error.filename, "unreadable")):
            for hidden in [name for name in folders if name.startswith(".")]:
                folders.remove(hidden)
                self._skip_hidden(os.path.join(folder, hidden))
            for path in (os.path.join(folder, name) for name in names):
                if os.path.isfile(path):
                    found.append(path)
                else:
                    self._skip(path, "not a regular file")
        return sorted(found)

    def _unpacked(self, name: str | None, chunks: Iterator[bytes], depth: int) -> Iterator[Log]:
        head, chunks = peeked(self._limited(decompressed(chunks, self._notice), depth))
        if head.startswith(_ZIP_MAGIC):
            members = zip_members(chunks, self._notice)
        elif head.startswith(b"ustar", _TAR_MAGIC_AT):
            members = tar_members(chunks, self._notice)
        else:
            if (text := self._text_in(name, head, chunks)) is not None:
                yield Log(name, text)
            return
        if depth == _MAX_NESTING:
            self._skip(name, "nested too deep")
            return
        for member, content in members:
            path = "/".join(filter(None, (name, member))) or "the zip"
            if hidden := re.match(_IN_HIDDEN_FOLDER, member):
                self._skip_hidden("/".join(filter(None, (name, hidden[1]))))
            elif content is None:
                self._skip(path, "damaged or encrypted")
            elif self._is_wanted(path):
                yield from self._unpacked(path, content, depth + 1)

    def _text_in(self, name: str | None, head: bytes, chunks: Iterator[bytes]) -> Iterator[bytes] | None:
        """None for a file that is skipped."""
        if packing := other_packing(head):
            self._skip(name, f"packed with {packing}: unpack it first")
        elif (text := as_utf8(chunks)) is None:
            self._skip(name, _BINARY)
        elif not is_notebook(name, head):
            return text
        elif (outputs := outputs_of(text)) is None:
            self._skip(name, f"a notebook that is damaged or over {MAX_NOTEBOOK_BYTES // 10**6} MB")
        else:
            self._notice("Of a notebook only the outputs are read, and line numbers count their lines")
            return chunks_of(io.BytesIO(outputs))
        return None

    def _limited(self, chunks: Iterator[bytes], depth: int) -> Iterator[bytes]:
        for chunk in chunks:
            allowed = chunk[: self._bytes_left[depth]]
            self._bytes_left[depth] -= len(allowed)
            yield allowed
            if len(allowed) < len(chunk):
                size = f"{MAX_BYTES / 10**9:g} GB"
                self._notice(f"Stopped after {size} of log, so this covers only that much; `tail` gives the rest")
                return


def _listing(names: list[str], cause: str) -> str:
    more = f" and {len(names) - _MAX_NAMED} more" if len(names) > _MAX_NAMED else ""
    return f"{', '.join(names[:_MAX_NAMED])}{more} ({cause})"
