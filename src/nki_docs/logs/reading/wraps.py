"""Joins the lines that a terminal broke at its width."""

import re
from collections import Counter

from nki_docs.logs.layout import Envelopes
from nki_docs.logs.reading.marks import JOINT, MAX_LINE

ZEROED = bytes.maketrans(b"123456789", b"0" * 9)
_TERMINAL_WIDTHS = (40, 60, 72, 80, 100, 120, 132)
_START_OF_CODE = rb"(?:\[|NCC_|\[?NC?C?_?)[A-Z]{0,5}\d{0,2}"
_WHOLE_CODE = rb"\[?NCC_[A-Z]{3,5}\d{3}\]?|\[[A-Z]{1,5}\d{3}\]"


def unwrapped(envelopes: Envelopes, block: bytes, lines: list[bytes]) -> bytes:
    """`lines` are those of the block. With nothing to join, the result is that very block."""
    if width := _wrap_width(lines):
        block = _joined_at(width, block, envelopes.new_entry.encode())
    if len(block) < 8 * MAX_LINE and b"\n" in block.strip():
        # A few lines show no width, yet two halves of a code are still plain to see.
        block = re.sub(rb"(%s)\n(?=([A-Z_]{0,9}\d{0,3}\]?))" % _START_OF_CODE, _mended_code, block)
    return block


def _wrap_width(lines: list[bytes]) -> int | None:
    """A terminal breaks lines at one width, even within a word, so no line is longer and many are that long."""
    lengths = list(map(len, lines))
    if not 20 <= (width := max(lengths)) <= 400:
        return None
    counts = Counter(lengths)
    nearly_full = sum(counts[width - less] for less in range(2, 9))
    least_full = 3 if width < 60 else 2
    if counts[width] < nearly_full:
        return None
    if width in _TERMINAL_WIDTHS:
        return width
    # A line that is repeated, digits aside, is as long each time with no terminal to break it.
    full = {line.translate(ZEROED) for line in lines if len(line) == width}
    return width if len(full) >= least_full else None


def _joined_at(width: int, block: bytes, new_entry: bytes) -> bytes:
    """A line that starts like the one before, digits aside, is another entry and not the rest of that one."""
    after_full_line = rb"(?m)\n(?<=^(.{4}).{%d}\n)(?!\1|%s)(?=.)" % (width - 4, new_entry)
    if not re.search(after_full_line, block):
        return block
    joined = bytearray(block)
    for wrap in re.finditer(after_full_line, block.translate(ZEROED)):
        joined[wrap.start()] = JOINT[0]
    return bytes(joined)


def _mended_code(found: re.Match[bytes]) -> bytes:
    return found[1] + JOINT if re.fullmatch(_WHOLE_CODE, found[1] + found[2]) else found[0]
