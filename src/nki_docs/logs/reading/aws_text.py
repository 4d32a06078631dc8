"""Takes the messages out of what `aws logs ... --output text` prints: columns between tabs, with no quoting."""

import re

from nki_docs.logs.layout import Envelopes
from nki_docs.logs.reading.marks import BREAK

_BESIDE_A_TIME = rb"\t(?:\d{13}|(?<=\d{13}\t))"  # in milliseconds
# A message may have line breaks, and may end in one. `filter-log-events` puts an id and a stream before it too.
_COLUMNS_BEFORE = rb"\n\n?(?:EVENTS\t)?(?:\d{20,}\t\d{13}\t[^\t\n]*|\d{13})\t"
_TIME_AFTER = rb"\t\d{13}\n"
# Logs Insights gives each field of a record a row.
_FIELD = b"\nRESULTS\t"
_TRACEBACK_IN_A_ROW = b"(most recent call last):\t"


def out_of_columns(envelopes: Envelopes, block: bytes) -> bytes:
    """A block that has no such columns is left as it is."""
    if b"\t" not in block:
        return block
    text = b"\n" + block
    if re.search(_BESIDE_A_TIME, text):
        text = re.sub(_TIME_AFTER, b"\n", re.sub(b"\n" + _TIME_AFTER, b"\n", text))
        text = re.sub(_COLUMNS_BEFORE, b"\n", text)
    if _FIELD in text:
        message = b"(?:%s)\t" % "|".join(envelopes.message_fields).encode()
        text = re.sub(rb"\n?%s(?!%s).*" % (_FIELD, message), b"", text)
        text = re.sub(rb"\n?%s%s" % (_FIELD, message), b"\n", text)
    return text[1:]


def out_of_rows(block: bytes) -> bytes:
    """A query for the messages alone puts them all on one line, which only a traceback tells from other columns."""
    if b"\t" not in block or _TRACEBACK_IN_A_ROW not in block:
        return block
    lines = block.split(b"\n")
    return b"\n".join(line.replace(b"\t", BREAK) if _TRACEBACK_IN_A_ROW in line else line for line in lines)
