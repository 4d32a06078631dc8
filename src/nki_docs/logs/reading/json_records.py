"""Takes the messages out of a JSON log: one record a line, a compact export or an indented one.

An export may be larger than memory, cut short, or mixed with plain lines, so it is never parsed whole.
"""

import json
import re
from collections.abc import Iterator
from itertools import groupby

from nki_docs.logs.layout import Envelopes
from nki_docs.logs.reading.records import level_prefix, loses_a_failure, with_levels

_CONTENT = rb'(?:[^"\\\n]++|\\.)*+'
_STRING = rb'"%s"' % _CONTENT
# Trying each escaped quote of a string that was cut short would take quadratic time.
_KEY_AND_STRING = re.compile(rb'(?<!\\)(?:"([^"\\\n]{0,80}+)"\s*+:\s*+)?"(%s)"' % _CONTENT)
_RECORD = re.compile(rb'\s*+[\[,]*+\s*+\{\s*+"')
# A line of an indented document: a key with its whole value, or only brackets.
_INDENTED = re.compile(rb'\s*+(?:"[^"\\]*+"\s*+:\s*+(?:%s|[-+\w.]++)?[\[\]{},\s]*+|[\[\]{}][\[\]{},\s]*+)$' % _STRING)
_NOT_JSON = rb'\n *+(?:[^"{}\[\] \n]|\[[^\s{\[\]"])'
# CloudWatch Logs Insights gives each field of a record as a pair.
_PAIR = rb'"field"\s*:\s*("@?\w+"),\s*"value"'
_PIECE = 1 << 15  # bytes


def messages_of(envelopes: Envelopes, block: bytes) -> bytes | None:
    """None if the block has no JSON message. A line break within a message becomes a return, which adds no line."""
    if b'"' not in block or b'":' not in block:
        return None
    if b'"field"' in block:
        block = re.sub(_PAIR, rb"\1", block)
    reader = _Reader(envelopes)
    if not reader.message.search(block):
        return None
    # Piece by piece, so that an odd line sends only its neighbours the slow way.
    lines = []
    for piece in _pieces(block):
        lines += reader.all_at_once(piece) or reader.line_by_line(piece)
    return b"\n".join(lines) + b"\n"


class _Reader:
    def __init__(self, envelopes: Envelopes) -> None:
        self._envelopes = envelopes
        self._message_keys = [name.encode() for name in envelopes.message_fields]
        self._level_keys = [name.encode() for name in envelopes.level_fields]
        self._failing_words = [word.encode() for word in envelopes.failing_words]
        self.message, self._level = _value_of(self._message_keys), _value_of(self._level_keys)

    def all_at_once(self, block: bytes) -> list[bytes]:
        """The quick way, for a block that holds like records and nothing else. For any other the list is empty."""
        if re.search(_NOT_JSON, b"\n" + block):
            return []
        messages, levels = self.message.findall(block), self._level.findall(block)
        some_lack_a_message = block.count(b'\n{"') + block.startswith(b'{"') > len(messages)
        if some_lack_a_message or len(levels) not in (0, len(messages)):
            return []
        if loses_a_failure(self._envelopes, block, messages + levels):
            return []
        return with_levels(levels, _decoded(messages) if messages and b"\\" in block else messages)

    def line_by_line(self, block: bytes) -> list[bytes]:
        """Keeps the lines that are not JSON, and the records that have no message, as they are."""
        lines: list[bytes] = []
        for is_indented, group in groupby(_record_a_line(block).removesuffix(b"\n").split(b"\n"), _is_indented):
            if is_indented:
                records = re.split(rb"\n\s*+\{\n", b"\n".join(group))
                lines += map(self._text_of, filter(self._has_text, records))
            else:
                lines += [self._text_of(line) if self._is_record(line) else line for line in group]
        return lines

    def _text_of(self, record: bytes) -> bytes:
        """Its message after its level, then any other text of it that shows a failure, such as a traceback."""
        level, messages, others, end = b"", [], [], 0
        for found in _KEY_AND_STRING.finditer(record):
            key, string = found.groups()
            end = found.end()
            if key in self._message_keys:
                messages.append(string)
            elif key in self._level_keys:
                level = level_prefix(string)
            elif b" " in string and self._shows_failure(string):
                others.append(string)
        texts = messages + others
        if texts and b"\\" in record:
            texts = _decoded(texts)
        if self._shows_failure(record[end:]):  # a string that was cut short, or text printed after the record
            texts.append(record[end:])
        return level + b"\r".join(texts)

    def _is_record(self, line: bytes) -> bool:
        return bool(_RECORD.match(line) and self.message.search(line))

    def _has_text(self, record: bytes) -> bool:
        return bool(self.message.search(record)) or self._shows_failure(record)

    def _shows_failure(self, text: bytes) -> bool:
        return any(word in text for word in self._failing_words)


def _record_a_line(block: bytes) -> bytes:
    return re.sub(rb'\}\]?, ?\[?\{(?=")', b"},\n{", block)


def _is_indented(line: bytes) -> bool:
    return not _RECORD.match(line) and bool(_INDENTED.match(line))


def _value_of(keys: list[bytes]) -> re.Pattern[bytes]:
    return re.compile(rb'"(?:%s)"\s*+:\s*+"(%s)"' % (b"|".join(keys), _CONTENT))


def _pieces(block: bytes) -> Iterator[bytes]:
    """Cut before lines that open a record."""
    start = 0
    while start < len(block):
        end = block.find(b'\n{"', start + _PIECE) + 1 or len(block)
        yield block[start:end]
        start = end


def _decoded(contents: list[bytes]) -> list[bytes]:
    """The texts of JSON strings, parsed in one go. One that is not valid stays as it is."""
    try:
        texts: list[str] = json.loads((b'["%s"]' % b'","'.join(contents)).decode(errors="ignore"), strict=False)
    except ValueError:
        return contents if len(contents) == 1 else [_decoded([content])[0] for content in contents]
    return [text.rstrip("\r\n").replace("\r\n", "\r").replace("\n", "\r").encode(errors="ignore") for text in texts]
