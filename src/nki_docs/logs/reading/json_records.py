"""Takes the messages out of a JSON log: one record a line, a compact export or an indented one.

An export may be larger than memory, cut short, or mixed with plain lines, so it is never parsed whole.
"""

import json
import re

from nki_docs.logs.layout import Envelopes, compiled_for_bytes

_STRING = rb'"(?:[^"\\\n]++|\\.)*+"'
_KEY_AND_STRING = re.compile(rb'(?:"([^"\\\n]{0,80}+)"\s*+:\s*+)?(%s)' % _STRING)
_RECORD = re.compile(rb'\s*+[\[,]*+\s*+\{\s*+"')
# A line of an indented document: a key with its whole value, or only brackets.
_INDENTED = re.compile(rb'\s*+(?:"[^"\\]*+"\s*+:\s*+(?:%s|[-+\w.]++)?[\[\]{},\s]*+|[\[\]{}][\[\]{},\s]*+)$' % _STRING)
# CloudWatch Logs Insights gives each field of a record as a pair.
_PAIR = rb'"field"\s*:\s*("@?\w+"),\s*"value"'
# What a level becomes in front of its message, by its first letter.
_LEVELS = {
    b"d": b"DEBUG - ",
    b"i": b"INFO - ",
    b"w": b"WARNING - ",
    b"e": b"ERROR - ",
    b"f": b"ERROR - ",
    b"c": b"ERROR - ",
}


def messages_of(envelopes: Envelopes, block: bytes) -> bytes | None:
    """None if the block has no JSON message. A line break within a message becomes a return, which adds no line."""
    if b'"' not in block or b'":' not in block:
        return None
    block = re.sub(_PAIR, rb"\1", block) if b'"field"' in block else block
    if not re.search(rb'"(?:%s)"\s*:\s*"' % "|".join(envelopes.message_fields).encode(), block):
        return None
    records = _Records(envelopes)
    lines = []
    for line in re.sub(rb'\}\]?, ?\[?\{(?=")', b"},\n{", block).removesuffix(b"\n").split(b"\n"):
        if _RECORD.match(line):
            lines.append(records.text_of(line) if records.has_message(line) else line)
        elif not _INDENTED.match(line):
            lines.append(line)
        elif records.has_message(line) or records.shows_failure(line):
            lines.append(records.text_of(line))
    return b"\n".join(lines) + b"\n"


class _Records:
    def __init__(self, envelopes: Envelopes) -> None:
        self._messages = {name.encode() for name in envelopes.message_fields}
        self._levels = {name.encode() for name in envelopes.level_fields}
        self.has_message = re.compile(rb'"(?:%s)"\s*:\s*%s' % (b"|".join(self._messages), _STRING)).search
        self.shows_failure = compiled_for_bytes(envelopes.failing_value).search

    def text_of(self, record: bytes) -> bytes:
        """Its message after its level, then any other text of it that shows a failure, such as a traceback."""
        level, messages, others = b"", [], []
        for key, string in _KEY_AND_STRING.findall(record):
            if key in self._messages:
                messages.append(_decoded(string))
            elif key in self._levels:
                level = _LEVELS.get(string[1:2].lower(), b"")
            elif b" " in string and self.shows_failure(string):
                others.append(_decoded(string))
        return level + b"\r".join(messages + others)


def _decoded(string: bytes) -> bytes:
    if b"\\" not in string:
        return string[1:-1]
    try:
        text: str = json.loads(string.decode(errors="ignore"), strict=False)
    except ValueError:
        return string[1:-1]
    return text.encode(errors="ignore").rstrip(b"\r\n").replace(b"\r\n", b"\r").replace(b"\n", b"\r")
