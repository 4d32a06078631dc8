"""Takes the messages out of a CSV export, such as the one that CloudWatch's console saves."""

import codecs
import csv
import io
import re
from collections.abc import Iterator

from nki_docs.logs.layout import Envelopes
from nki_docs.logs.reading.marks import MAX_LINE
from nki_docs.logs.reading.records import level_prefix, loses_a_failure, with_levels
from nki_docs.logs.reading.stream import peeked

_COLUMN = r"[@\w.-]{0,40}"
_BYTES_AS_TEXT = "latin-1"  # which gives every byte back as it was


def out_of_table(envelopes: Envelopes, chunks: Iterator[bytes]) -> Iterator[bytes]:
    """Each message stays on its line of the file. Text with no header that names a message is left as it is."""
    head, chunks = peeked(chunks)
    header = head[:MAX_LINE].removeprefix(codecs.BOM_UTF8).partition(b"\n")[0].decode(_BYTES_AS_TEXT)
    for delimiter in ",;\t":
        columns = [name.strip('"\r') for name in header.split(delimiter)]
        is_header = len(columns) > 1 and all(re.fullmatch(_COLUMN, name) for name in columns)
        if is_header and not set(columns).isdisjoint(envelopes.message_fields):
            return map(_Table(envelopes, columns, delimiter).messages_of, _whole_rows(chunks))
    return chunks


def _whole_rows(chunks: Iterator[bytes]) -> Iterator[bytes]:
    held = next(chunks)
    for chunk in chunks:
        cut = _last_row_end(held)
        yield held[:cut]
        held = held[cut:] + chunk
    yield held


def _last_row_end(text: bytes) -> int:
    """The last line break outside quotes. Failing that, any line break, or the end."""
    earliest = max(0, len(text) - csv.field_size_limit())
    last = end = text.rfind(b"\n", earliest)
    quotes = text.count(b'"', 0, end)
    while end >= 0 and quotes % 2:
        previous = text.rfind(b"\n", earliest, end)
        quotes -= text.count(b'"', previous + 1, end)
        end = previous
    if end >= 0:
        return end + 1
    return last + 1 if last >= 0 else len(text)


class _Table:
    def __init__(self, envelopes: Envelopes, columns: list[str], delimiter: str) -> None:
        self._envelopes, self._delimiter, self._width = envelopes, delimiter, len(columns)
        self._messages = [place for place, name in enumerate(columns) if name in envelopes.message_fields]
        self._levels = [place for place, name in enumerate(columns) if name in envelopes.level_fields]
        self._others = [place for place in range(len(columns)) if place not in self._messages + self._levels]

    def messages_of(self, block: bytes) -> bytes:
        lines = io.StringIO(block.decode(_BYTES_AS_TEXT), newline="\n").readlines()
        return self._all_at_once(block, lines) or b"".join(self._row_by_row(lines))

    def _all_at_once(self, block: bytes, lines: list[str]) -> bytes:
        """The quick way, for rows that are all whole and have nothing to read beside one message. Else it is empty."""
        try:
            rows = list(csv.reader(lines, delimiter=self._delimiter))
        except csv.Error:
            return b""
        if set(map(len, rows)) != {self._width} or len(self._messages) > 1:
            return b""
        messages = _column(rows, self._messages[0])
        levels = _column(rows, self._levels[0]) if self._levels else []
        text = b"\n".join(with_levels(levels, messages)) + b"\n"
        if text.count(b"\n") != len(lines) or loses_a_failure(self._envelopes, block, [*messages, *levels]):
            return b""
        return text

    def _row_by_row(self, lines: list[str]) -> Iterator[bytes]:
        """Keeps a row that does not fit the header as it is."""
        rows = csv.reader(lines, delimiter=self._delimiter)
        while (first := rows.line_num) < len(lines):
            try:
                row = next(rows)
            except csv.Error:
                row = []
            if len(row) == self._width:
                message = self._text_of(row)
                yield message + b"\n" * max(1, rows.line_num - first - message.count(b"\n"))
            else:
                yield "".join(lines[first : rows.line_num]).encode(_BYTES_AS_TEXT)

    def _text_of(self, row: list[str]) -> bytes:
        """Its message after its level, then any other cell that shows a failure. A return adds no line of the file."""
        cells = [row[place] for place in self._messages]
        for place in self._others:
            if " " in row[place] and any(word in row[place] for word in self._envelopes.failing_words):
                cells.append(row[place])
        message = "\r".join(cell.rstrip("\r\n") for cell in cells).encode(_BYTES_AS_TEXT)
        return level_prefix(row[self._levels[0]].encode()) + message if self._levels else message


def _column(rows: list[list[str]], place: int) -> list[bytes]:
    return [row[place].encode(_BYTES_AS_TEXT) for row in rows]
