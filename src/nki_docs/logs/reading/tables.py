"""Takes the messages out of a CSV export, such as the one that CloudWatch's console saves."""

import codecs
import csv
import io
import re
from collections.abc import Iterator

from nki_docs.logs.layout import Envelopes
from nki_docs.logs.reading.json_records import level_prefix
from nki_docs.logs.reading.marks import MAX_LINE
from nki_docs.logs.reading.stream import CHUNK, ChunkReader, gathered, peeked

_COLUMN = r"[@\w.-]{0,40}"


def out_of_table(envelopes: Envelopes, chunks: Iterator[bytes]) -> Iterator[bytes]:
    """Each message stays on its line of the file. Text with no header that names a message is left as it is."""
    head, chunks = peeked(chunks)
    header = head[:MAX_LINE].removeprefix(codecs.BOM_UTF8).partition(b"\n")[0].decode("latin-1")
    for delimiter in ",;\t":
        columns = [name.strip('"\r') for name in header.split(delimiter)]
        is_header = len(columns) > 1 and all(re.fullmatch(_COLUMN, name) for name in columns)
        if is_header and not set(columns).isdisjoint(envelopes.message_fields):
            return gathered(_messages(envelopes, chunks, columns, delimiter))
    return chunks


def _messages(envelopes: Envelopes, chunks: Iterator[bytes], columns: list[str], delimiter: str) -> Iterator[bytes]:
    # Latin-1 gives every byte back as it was.
    text = io.TextIOWrapper(io.BufferedReader(ChunkReader(chunks)), "latin-1", newline="\n")
    row_lines: list[str] = []

    def lines() -> Iterator[str]:
        while line := text.readline(CHUNK):
            row_lines.append(line)
            yield line

    rows = csv.reader(lines(), delimiter=delimiter)
    while True:
        try:
            row = next(rows)
        except StopIteration:
            return
        except csv.Error:
            row = []
        if len(row) == len(columns):
            message = _text_of(envelopes, dict(zip(columns, row, strict=True)))
            yield message + b"\n" * max(1, len(row_lines) - message.count(b"\n"))
        else:
            yield "".join(row_lines).encode("latin-1")
        row_lines.clear()


def _text_of(envelopes: Envelopes, row: dict[str, str]) -> bytes:
    """Its message after its level, then any other cell that shows a failure. A return adds no line of the file."""
    level, messages, others = "", [], []
    for column, cell in row.items():
        if column in envelopes.message_fields:
            messages.append(cell.rstrip("\r\n"))
        elif column in envelopes.level_fields:
            level = cell
        elif " " in cell and any(word in cell for word in envelopes.failing_words):
            others.append(cell.rstrip("\r\n"))
    return level_prefix(level.encode("latin-1")) + "\r".join(messages + others).encode("latin-1")
