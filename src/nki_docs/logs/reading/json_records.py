"""Takes the messages out of a JSON log: one record a line, a compact export or an indented one.

An export may be larger than memory, cut short, or mixed with plain lines, so it is never parsed whole.
"""

import json
import re
from operator import add

from nki_docs.logs.layout import Envelopes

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
    if b'"field"' in block:
        block = re.sub(_PAIR, rb"\1", block)
    reader = _Reader(envelopes)
    if not reader.message.search(block):
        return None
    return b"\n".join(reader.all_at_once(block) or reader.line_by_line(block)) + b"\n"


class _Reader:
    def __init__(self, envelopes: Envelopes) -> None:
        self._message_keys = [name.encode() for name in envelopes.message_fields]
        self._level_keys = [name.encode() for name in envelopes.level_fields]
        self._failing_words = [word.encode() for word in envelopes.failing_words]
        self.message = _value_of(self._message_keys)

    def all_at_once(self, block: bytes) -> list[bytes]:
        """The quick way, for a block that holds like records and nothing else. For any other the list is empty."""
        if re.search(_NOT_JSON, b"\n" + block):
            return []
        messages, levels = self.message.findall(block), _value_of(self._level_keys).findall(block)
        some_lack_a_message = block.count(b'\n{"') + block.startswith(b'{"') > len(messages)
        if some_lack_a_message or len(levels) not in (0, len(messages)):
            return []
        taken = b"\n".join(messages + levels)
        if any(word in block and block.count(word) > taken.count(word) for word in self._failing_words):
            return []
        if b"\\" in taken:
            messages = list(map(_decoded, messages))
        if not levels:
            return messages
        prefixes = {level: level_prefix(level) for level in set(levels)}
        return list(map(add, map(prefixes.__getitem__, levels), messages))

    def line_by_line(self, block: bytes) -> list[bytes]:
        """Keeps the lines that are not JSON, and the records that have no message, as they are."""
        lines = []
        for line in re.sub(rb'\}\]?, ?\[?\{(?=")', b"},\n{", block).removesuffix(b"\n").split(b"\n"):
            if _RECORD.match(line):
                lines.append(self._text_of(line) if self.message.search(line) else line)
            elif not _INDENTED.match(line):
                lines.append(line)
            elif self.message.search(line) or self._shows_failure(line):
                lines.append(self._text_of(line))
        return lines

    def _text_of(self, record: bytes) -> bytes:
        """Its message after its level, then any other text of it that shows a failure, such as a traceback."""
        level, messages, others, end = b"", [], [], 0
        for found in _KEY_AND_STRING.finditer(record):
            key, string = found.groups()
            end = found.end()
            if key in self._message_keys:
                messages.append(_decoded(string))
            elif key in self._level_keys:
                level = level_prefix(string)
            elif b" " in string and self._shows_failure(string):
                others.append(_decoded(string))
        if self._shows_failure(record[end:]):  # a string that was cut short, or text printed after the record
            others.append(record[end:])
        return level + b"\r".join(messages + others)

    def _shows_failure(self, text: bytes) -> bool:
        return any(word in text for word in self._failing_words)


def _value_of(keys: list[bytes]) -> re.Pattern[bytes]:
    return re.compile(rb'"(?:%s)"\s*+:\s*+"(%s)"' % (b"|".join(keys), _CONTENT))


def level_prefix(level: bytes) -> bytes:
    """What stands before a message of that level, so that it reads like a line of a plain log."""
    return _LEVELS.get(level[:1].lower(), b"")


def _decoded(content: bytes) -> bytes:
    """The text of a JSON string."""
    if b"\\" not in content:
        return content
    try:
        text: str = json.loads(f'"{content.decode(errors="ignore")}"', strict=False)
    except ValueError:
        return content
    return text.encode(errors="ignore").rstrip(b"\r\n").replace(b"\r\n", b"\r").replace(b"\n", b"\r")
