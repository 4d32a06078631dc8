"""Strips what another logger put before each line that it passed on.

A scheduler relays a job's output at a level of its own, so an error arrives marked INFO. A program's own INFO
lines look the same, and are no failures. So a prefix goes only once the log has shown that it is a relay's.
"""

import re
from collections.abc import Iterator

from nki_docs.logs.layout import Envelopes, compiled_for_bytes
from nki_docs.logs.reading.marks import MAX_LINE

_MAX_PREFIXES = 8
_MAX_NESTING = 2
_TRIES = 3  # lines looked at for each sign, in each block
_TRACEBACK = b"Traceback (most recent call last)"
_SIGNS = (_TRACEBACK, b"ERROR", b"rror:", b"[NCC_")


class Relays:
    """The prefixes that one log has shown so far."""

    def __init__(self, envelopes: Envelopes) -> None:
        self._envelopes = envelopes
        self._prefixes: dict[bytes, None] = {}  # regular expressions

    def stripped(self, block: bytes) -> bytes:
        """The block without the prefixes known so far, or shown in it."""
        for prefix in self._prefixes:
            block = _without(prefix, block)
        for _ in range(_MAX_NESTING):
            new = dict.fromkeys(map(_expression, self._shown_in(block)))
            if not new or len(self._prefixes) >= _MAX_PREFIXES:
                break
            for prefix in new:
                block = _without(prefix, block)
            self._prefixes |= new
        return block

    def _shown_in(self, block: bytes) -> Iterator[bytes]:
        logger = compiled_for_bytes(self._envelopes.logger)
        samples = [_line_at(block, len(block) * eighth // 8) for eighth in range(8)]
        # Searching a whole block takes time, so a large one must first look like a logger's.
        if len(block) > 32 * MAX_LINE and not any(map(logger.match, samples)):
            return
        for line in [*samples, *(_line_at(block, offset) for sign in _SIGNS for offset in _offsets(block, sign))]:
            if (head := logger.match(line)) and self._is_relay(head, line[head.end() :]):
                yield head[0]
        yield from _before_tracebacks(block)

    def _is_relay(self, head: re.Match[bytes], rest: bytes) -> bool:
        envelopes = self._envelopes
        if compiled_for_bytes(envelopes.relay_name).search(head[0]):
            return True
        if compiled_for_bytes(envelopes.relayed_log).match(rest):
            return True
        # A warning may well quote an error that was handled.
        return not head["level"].startswith(b"WARN") and bool(compiled_for_bytes(envelopes.relayed_error).match(rest))


def _before_tracebacks(block: bytes) -> Iterator[bytes]:
    """Whatever stands before both the first line of a traceback and the next one is a prefix, in any format."""
    for offset in _offsets(block, _TRACEBACK):
        prefix = _line_at(block, offset).partition(_TRACEBACK)[0]
        following = _line_at(block, block.find(b"\n", offset) + 1)
        if prefix.strip() and len(prefix) < 200 and re.match(_expression(prefix) + rb'\s*File "', following):
            yield prefix


def _offsets(block: bytes, sign: bytes) -> Iterator[int]:
    offset = -1
    for _ in range(_TRIES):
        if (offset := block.find(sign, offset + 1)) < 0:
            return
        yield offset


def _line_at(block: bytes, offset: int) -> bytes:
    start = block.rfind(b"\n", 0, offset) + 1
    return block[start : start + MAX_LINE].partition(b"\n")[0]


def _expression(prefix: bytes) -> bytes:
    """Matches the same prefix with any digits and padding."""
    pieces = []
    for piece in re.findall(rb"\d+| +|[^\d ]+", prefix.strip(b" ")):
        if piece.isdigit():
            pieces.append(rb"\d++")
        elif piece.startswith(b" "):
            pieces.append(rb" ++")
        else:
            pieces.append(re.escape(piece))
    return rb" *+%s ?" % b"".join(pieces)


def _without(prefix: bytes, block: bytes) -> bytes:
    return re.sub(b"\n" + prefix, b"\n", b"\n" + block)[1:]
