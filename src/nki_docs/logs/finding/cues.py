"""The quick filter: which lines hold a word that some pattern needs, or something like a code."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate, compress, repeat
from operator import add, contains

from nki_docs.logs.patterns import LogFacts
from nki_docs.logs.reading.marks import JOINT

_FEW_LINES = 12  # for which it is not worth compiling an expression
_LONG_LINE = 300  # may hold a whole log, whatever its level
_LETTERS_ONLY = bytes(byte | 32 if chr(byte).isalpha() and byte < 128 else 32 for byte in range(256))
_CAPITALS_AS_A = bytes.maketrans(bytes(range(ord("A"), ord("Z") + 1)), b"A" * 26)


class CueFinder:
    """Works on shapes, which are lines with every digit made zero."""

    def __init__(self, facts: LogFacts) -> None:
        self._layout = facts.layout
        self._cues = {cue.lstrip("*").encode() for cue in facts.by_cue} | {b"nrt"}

    def by_cue(self, shapes: list[bytes], limit: int) -> list[list[bytes]]:
        """For each cue, up to `limit` of the shapes that hold it. The rarest cue comes first."""
        if len(shapes) > _FEW_LINES:
            shapes = self._without_routine(shapes)
        spellings = [shapes]
        if any(map(contains, shapes, repeat(JOINT[0]))):  # a wrap may have fallen within a cue
            spellings.append([shape.replace(JOINT, b"") for shape in shapes])
        holders: dict[bytes, list[bytes]] = {}
        for lines in spellings:
            text = b"\n".join(lines)
            line_ends = list(accumulate(map(add, map(len, lines), repeat(1))))
            for cue, offsets in (*self._word_offsets(text, limit), *_code_offsets(text, limit).items()):
                holders.setdefault(cue, []).extend(shapes[bisect_right(line_ends, offset)] for offset in offsets)
        return sorted(holders.values(), key=len)

    def _without_routine(self, shapes: list[bytes]) -> list[bytes]:
        text = b"\n".join([b"", *shapes])
        unusual = re.findall(rb"\n(?!%s)(.*)" % self._layout.routine.encode(), text)
        if len(unusual) == len(shapes):
            return shapes
        kept = {*unusual, *[shape for shape in shapes if len(shape) > _LONG_LINE]}
        for word in map(str.encode, self._layout.alarming):
            if word in text:
                kept.update(compress(shapes, map(contains, shapes, repeat(word))))
        return list(filter(kept.__contains__, shapes))

    def _word_offsets(self, text: bytes, limit: int) -> Iterator[tuple[bytes, list[int]]]:
        """Of each cue, the first offset in each line that has it."""
        letters = b" " + text.translate(_LETTERS_ONLY) + b" "
        whole_words = [b" %s " % cue for cue in sorted(self._cues.intersection(letters.split()))]
        for needle in (*whole_words, b"error ", b"exception "):
            offsets: list[int] = []
            offset = letters.find(needle)
            while offset >= 0 and len(offsets) < limit:
                offsets.append(offset)
                next_line = text.find(b"\n", offset) + 1 or len(letters)
                offset = letters.find(needle, next_line)
            yield needle, offsets


def _code_offsets(text: bytes, limit: int) -> dict[bytes, list[int]]:
    """Of each run of capitals that three digits follow."""
    codes: dict[bytes, list[int]] = {}
    for found in re.finditer(rb"A000(?!0)", text.translate(_CAPITALS_AS_A)):
        offsets = codes.setdefault(text[max(0, found.start() - 3) : found.end()], [])
        if len(offsets) < limit:
            offsets.append(found.start())
        if len(codes) > 50 * limit:
            break
    return codes
