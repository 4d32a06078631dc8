"""Cuts a log into the lines that its program wrote, undoing what was done to them since.

All work is on whole blocks of bytes, because a Python loop over every line would be too slow.
"""

import re
from collections.abc import Iterable, Iterator

from nki_docs.logs.layout import Envelopes
from nki_docs.logs.reading.aws_text import out_of_columns, out_of_rows
from nki_docs.logs.reading.escapes import unescaped, without_controls
from nki_docs.logs.reading.json_records import messages_of
from nki_docs.logs.reading.marks import BREAK, MAX_LINE, SPLIT
from nki_docs.logs.reading.relays import Relays
from nki_docs.logs.reading.stream import Notice
from nki_docs.logs.reading.tables import out_of_table
from nki_docs.logs.reading.wraps import unwrapped

_MAX_JSON_NESTING = 2  # a container's JSON log, exported as JSON
_MAX_JSON_RECORD = 1 << 18
_BETWEEN_INDENTED_RECORDS = rb"\},\r?\n(?=\s*\{\r?\n)"


def line_blocks(envelopes: Envelopes, chunks: Iterable[bytes], notice: Notice) -> Iterator[list[bytes]]:
    """The lines, about a chunk at a time. marks.py says how they keep the numbering of the file."""
    relays = Relays(envelopes)
    for block in _whole_lines(out_of_table(envelopes, iter(chunks))):
        block = _out_of_aws_text(envelopes, without_controls(block), notice)
        block = relays.stripped(out_of_rows(_out_of_json(envelopes, block, notice)))
        lines = block.removesuffix(b"\n").split(b"\n")
        restored = _one_diagnostic_a_line(unescaped(unwrapped(envelopes, block, lines)))
        if restored is not block:
            lines = restored.removesuffix(b"\n").split(b"\n")
        if not restored.endswith(b"\n"):
            lines[-1] += SPLIT
        if _may_have_long_line(restored):
            lines = [piece for line in lines for piece in _pieces(line)]
        yield lines


def _out_of_aws_text(envelopes: Envelopes, block: bytes, notice: Notice) -> bytes:
    messages = out_of_columns(envelopes, block)
    if len(messages) < len(block) and messages.count(b"\n") != block.count(b"\n"):
        notice("The log is the AWS CLI's text output, so line numbers count the lines of its messages")
    return messages


def _out_of_json(envelopes: Envelopes, block: bytes, notice: Notice) -> bytes:
    for _ in range(_MAX_JSON_NESTING):
        if (messages := messages_of(envelopes, block)) is None:
            break
        if messages.count(b"\n") != block.rstrip(b"\n").count(b"\n") + 1:
            notice("The log is a JSON export, so line numbers count its messages")
        # The marks of an earlier pass would go with the other control codes.
        block = without_controls(messages.replace(BREAK, b"\r"))
    return block


def _one_diagnostic_a_line(block: bytes) -> bytes:
    """The NKI compiler may list several on one line."""
    return re.sub(rb"- \[x\d+\] ", BREAK, block) if b"[" in block and b"- [x" in block else block


def _whole_lines(chunks: Iterable[bytes]) -> Iterator[bytes]:
    held = b""
    for chunk in chunks:
        if len(held) > 8 * MAX_LINE:
            cut = _last_boundary(held)
            yield held[:cut]
            held = held[cut:]
        held += chunk.replace(b"\0", b"")
    if held:
        yield held


def _last_boundary(text: bytes) -> int:
    """Between JSON records, or after a line that is too short to have been wrapped. Failing that, between words."""
    tail = text[-4 * MAX_LINE :]
    if between := re.search(_BETWEEN_INDENTED_RECORDS, tail):  # or a message would be parted from its level
        return len(text) - len(tail) + between.end()
    *lines, rest = tail.split(b"\n")
    if lines:
        longest = max(map(len, lines))
        full_lines = next((count for count, line in enumerate(reversed(lines[1:])) if len(line) < longest), 0)
        return len(text) - len(rest) - sum(len(line) + 1 for line in lines[len(lines) - full_lines :])
    if (record := text.rfind(b'{"', -_MAX_JSON_RECORD)) > 0:
        return record
    return _word_boundary(text, len(text))


def _word_boundary(text: bytes, end: int) -> int:
    for mark in (b" ", b"[", b"."):
        if (offset := text.rfind(mark, end - MAX_LINE // 2, end)) > 0:
            return offset
    return end - 32


def _may_have_long_line(block: bytes) -> bool:
    step = MAX_LINE // 2
    return any(block.find(b"\n", start, start + step) < 0 for start in range(0, len(block) - step, step))


def _pieces(line: bytes) -> Iterator[bytes]:
    start = 0
    while len(line) - start > MAX_LINE:
        end = _word_boundary(line, start + MAX_LINE)
        yield line[start:end] + SPLIT
        start = end
    yield line[start:]
