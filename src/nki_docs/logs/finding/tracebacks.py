"""The places in source files that a log gives for a failure."""

import re
from collections.abc import Iterable

from nki_docs.logs.finding.excerpt import AFTER, BEFORE, Excerpt, Line
from nki_docs.logs.layout import compiled
from nki_docs.records.failures import Frame
from nki_docs.records.names import MODULE_ALIASES, qualified

_MAX_FRAMES = 12
_CALL = rf"(?<![\w.])((?:{'|'.join([*MODULE_ALIASES, *MODULE_ALIASES.values()])})\.\w+)\("


def frames_of(excerpt: Excerpt, length: int) -> tuple[Frame, ...]:
    """Innermost first: those that a message of that many lines names, then those of its traceback."""
    frames = _frames_at(excerpt, range(length))
    frames += _frames_at(excerpt, _traceback_above(excerpt) or _traceback_below(excerpt, length))
    return tuple(dict.fromkeys(frames))[:_MAX_FRAMES]


def failing_call(frames: Iterable[Frame]) -> str:
    """The NKI function in the innermost quoted line that calls one."""
    for frame in frames:
        if call := re.search(_CALL, frame.text):
            return qualified(call[1])
    return ""


def _traceback_above(excerpt: Excerpt) -> list[int]:
    """The offsets of its lines, upwards. Only lines that carry this message may lie between."""
    offset = -1
    while offset > -BEFORE and _only_carries(excerpt, offset):
        offset -= 1
    offsets = []
    while offset > -BEFORE and _is_in_traceback(excerpt, offset):
        offsets.append(offset)
        offset -= 1
    return offsets


def _traceback_below(excerpt: Excerpt, length: int) -> list[int]:
    """The compiler prints its message first, and Python then unwinds."""
    if not excerpt.line(length).text.startswith("Traceback"):
        return []
    offsets = []
    for offset in range(length + 1, AFTER):
        if not _is_in_traceback(excerpt, offset):
            break
        offsets.append(offset)
    return offsets[::-1]


def _only_carries(excerpt: Excerpt, offset: int) -> bool:
    text = excerpt.line(offset).text
    return not text or bool(compiled(excerpt.layout.carrier).search(text))


def _is_in_traceback(excerpt: Excerpt, offset: int) -> bool:
    line = _skipping_a_blank(excerpt, offset, -1)
    return line.indented or bool(compiled(excerpt.layout.location).match(line.text))


def _skipping_a_blank(excerpt: Excerpt, offset: int, step: int) -> Line:
    """Whatever passes on each line with its line end, and adds one of its own, leaves a log double-spaced."""
    line = excerpt.line(offset)
    return line if line.text or line.indented else excerpt.line(offset + step)


def _frames_at(excerpt: Excerpt, offsets: Iterable[int]) -> list[Frame]:
    location = compiled(excerpt.layout.location)
    frames = []
    for offset in offsets:
        for found in location.finditer(excerpt.line(offset).text):
            below = _skipping_a_blank(excerpt, offset + 1, 1)
            is_quoted = found.start() == 0 and below.indented and not location.match(below.text)
            path = found["quoted"] or found["path"]
            frames.append(Frame(path, int(found["line"]), below.text[:200] if is_quoted else ""))
    return frames
