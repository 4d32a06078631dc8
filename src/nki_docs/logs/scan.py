"""Finds and counts the failures in a stream of lines, in time that grows with its size alone.

Reading a line closely is slow, so two filters go first. A line with no cue word is skipped. And lines that
differ only in digits that tell nothing (times, ranks, sizes) have one *shape*, which is read once.
"""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import accumulate, compress, count, repeat
from operator import add, call, contains, itemgetter
from typing import NamedTuple

from nki_docs.logs.lines import JOINT, SPLIT
from nki_docs.logs.patterns import Rules
from nki_docs.logs.sightings import AFTER, BEFORE, Sighting, sightings

MAX_FAILURES = 200  # with a code, and as many of each role without
# The cost of close reading, in lines of ordinary length. Once it is spent, each block gets only a ration.
_ALLOWANCE, _RATION, _RATION_PER_CUE = 12_000, 60, 4
_LONG_LINE = 300  # may hold a whole log, whatever its level
_ZEROED = bytes.maketrans(b"123456789", b"0" * 9)
_LETTERS = bytes(byte | 32 if chr(byte).isalpha() and byte < 128 else 32 for byte in range(256))
_CAPITALS = bytes.maketrans(bytes(range(ord("A"), ord("Z") + 1)), b"A" * 26)
Key = tuple[object, ...]


class Occurrence(NamedTuple):
    """The first of `times` sightings. `place` counts lines as we cut them, and `line` as the file does."""

    sighting: Sighting
    place: int
    line: int
    times: int


def identity(sighting: Sighting) -> Key:
    """Sightings with the same identity are repeats."""
    pattern = sighting.pattern
    if sighting.code:
        gist = "" if sighting.code.startswith("NRT_") else re.sub("[^A-Za-z]", "", sighting.message)[:70]
        return (sighting.code, gist)
    if pattern and pattern.role in ("unknown", "noise"):
        return (pattern.id, re.sub(r"[\da-f]*\d[\da-f]*|\s", "", sighting.message.partition("\n")[0])[:120])
    return (pattern and pattern.id, sighting.names)


class Scanner:
    def __init__(self, rules: Rules, notice: Callable[[str], None]) -> None:
        self._rules, self._notice = rules, notice
        self._cues = {cue.lstrip("*").encode() for cue in rules.by_cue} | {b"nrt"}
        self._digits: dict[bytes, Callable[[bytes], object]] = {}  # by shape
        self._read: dict[Key, list[Key]] = {}  # identities, by shape and telling digits
        self._first: dict[Key, Occurrence] = {}
        self._times: Counter[Key] = Counter()
        self._kept: Counter[str] = Counter()
        self._allowance = _ALLOWANCE
        self._place, self._line = 0, 1

    def scan(self, blocks: Iterable[list[bytes]]) -> list[Occurrence]:
        lines: list[bytes] = []
        start = 0
        for block in blocks:
            if (stop := len(lines) - AFTER) > start:
                self._scan(lines, start, stop)
                start = min(BEFORE, stop)
                lines = lines[stop - start :]
            lines += block
        self._scan(lines, start, len(lines))
        return [first._replace(times=self._times[key]) for key, first in self._first.items()]

    def _scan(self, context: list[bytes], start: int, stop: int) -> None:
        lines = context[start:stop]
        text = b"\n".join(lines)
        shapes = text.translate(_ZEROED).split(b"\n") if lines else []
        self._allowance = max(self._allowance, _RATION)
        if len(self._read) + len(self._digits) > 3 * _ALLOWANCE:
            self._read.clear()
            self._digits.clear()
        distinct = dict.fromkeys(shapes)
        cued = self._cued([shape for shape in distinct if shape not in self._digits])
        for shape in cued:
            spans = re.finditer(self._rules.layout.telling_digits.encode(), shape.replace(JOINT, b"0"))
            self._digits[shape] = itemgetter(*[slice(*span.span()) for span in spans] or [slice(0)])
        if not self._digits.keys().isdisjoint(distinct):
            self._count(context, start, shapes, cued)
        self._place += len(lines)
        self._line += len(lines) + text.count(JOINT) - text.count(SPLIT)

    def _count(self, context: list[bytes], start: int, shapes: list[bytes], cued: list[bytes]) -> None:
        lines = context[start : start + len(shapes)]
        getters = list(map(self._digits.get, shapes))
        # Two lists, since a list of pairs would keep the garbage collector busy.
        known = list(compress(shapes, getters))
        digits = list(map(call, filter(None, getters), compress(lines, getters)))
        totals = Counter(zip(known, digits, strict=True))
        if unread := [key for key in totals if key not in self._read]:
            backward = zip(reversed(known), reversed(digits), strict=True)
            indexes = dict(zip(backward, reversed(list(compress(count(), getters))), strict=True))
            # The allowance may run out, and in a flood the rare line is the one to read.
            variants, ranks = Counter(key[0] for key in unread), dict(zip(cued, count()))
            unread.sort(key=lambda key: (variants[key[0]], ranks.get(key[0], len(ranks))))
            found = []
            for key in unread:
                if self._allowance <= 0:
                    self._overwhelmed()
                    break
                seen = sightings(self._rules, context, start + indexes[key])
                self._allowance -= 1 + len(key[0]) // 200 + len(seen) // 2
                self._read[key] = [identity(item) for item in seen]
                found += [(indexes[key], name, item) for name, item in zip(self._read[key], seen, strict=True)]
            self._remember(sorted(found, key=itemgetter(0)), lines)
        for key, times in totals.items():
            for name in self._read.get(key, ()):
                if name in self._first:
                    self._times[name] += times

    def _remember(self, found: list[tuple[int, Key, Sighting]], lines: list[bytes]) -> None:
        done, line = 0, self._line
        for index, name, sighting in found:
            if name in self._first:
                continue
            kind = sighting.pattern.role if sighting.pattern and not sighting.code else "code"
            if self._kept[kind] >= MAX_FAILURES:
                self._notice(f"The log has over {MAX_FAILURES} different failures, and later ones are left out")
                continue
            self._kept[kind] += 1
            skipped = b"".join(lines[done:index])
            done, line = index, line + index - done + skipped.count(JOINT) - skipped.count(SPLIT)
            self._first[name] = Occurrence(sighting, self._place + index, line, 0)

    def _cued(self, shapes: list[bytes]) -> list[bytes]:
        """The shapes that hold a cue or something like a code, those with the rarest cue first."""
        spent = self._allowance <= _RATION
        places: dict[object, list[int]] = {}
        if len(shapes) > AFTER:  # not worth compiling for a question
            shapes = self._without_routine(shapes)
        wrapped = JOINT in b"".join(shapes)
        for variant in [shapes, [shape.replace(JOINT, b"") for shape in shapes]] if wrapped else [shapes]:
            text, ends = b"\n".join(variant), list(accumulate(map(add, map(len, variant), repeat(1))))
            for cue, offsets in self._cue_offsets(text, _RATION_PER_CUE + 1 if spent else _ALLOWANCE):
                places.setdefault(cue, []).extend(bisect_right(ends, offset) for offset in offsets)
        if spent and any(len(found) > _RATION_PER_CUE for found in places.values()):
            self._overwhelmed()
        return list(dict.fromkeys(shapes[place] for found in sorted(places.values(), key=len) for place in found))

    def _without_routine(self, shapes: list[bytes]) -> list[bytes]:
        layout = self._rules.layout
        text = b"\n".join([b"", *shapes])
        others = re.findall(rb"\n(?!%s)(.*)" % layout.routine.encode(), text)
        if len(others) == len(shapes):
            return shapes
        kept = {*others, *(shape for shape in shapes if len(shape) > _LONG_LINE)}
        for mark in (word.encode() for word in layout.alarming):
            if mark in text:
                kept.update(compress(shapes, map(contains, shapes, repeat(mark))))
        return list(filter(kept.__contains__, shapes))

    def _cue_offsets(self, text: bytes, limit: int) -> Iterator[tuple[bytes, list[int]]]:
        letters = b" " + text.translate(_LETTERS) + b" "
        present = self._cues.intersection(letters.split())
        for needle in {b" %s " % cue for cue in present} | {b"error ", b"exception "}:
            offsets: list[int] = []
            place = letters.find(needle)
            while place >= 0 and len(offsets) < limit:
                offsets.append(place)
                place = letters.find(needle, text.find(b"\n", place) + 1 or len(letters))
            yield needle, offsets
        codes: dict[bytes, list[int]] = {}
        for found in re.finditer(rb"A000(?!0)", text.translate(_CAPITALS)):
            offsets = codes.setdefault(text[max(0, found.start() - 3) : found.end()], [])
            if len(offsets) < limit:
                offsets.append(found.start())
            if len(codes) > 50 * limit:
                break
        yield from codes.items()

    def _overwhelmed(self) -> None:
        self._notice("The log has too many different error-like lines to read each, so counts are lower bounds")
