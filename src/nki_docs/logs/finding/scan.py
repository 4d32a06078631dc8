"""Finds and counts the failures in streams of lines, in time that grows with their size alone.

Reading a line closely is slow, so few are read:

1. A line's *shape* is the line with every digit made zero. Only shapes that hold a cue go further.
2. A *variant* is a shape with those of its digits that tell failures apart, such as a code's or a status's.
   Times, ranks and sizes tell nothing, so each variant is read once and its other lines are only counted.
3. Close reading has a budget. Once that is spent, each block gets a small one, for its rarest lines.

The steps that touch every line use `map` and `compress`, since a Python loop there would be too slow.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from itertools import chain, compress, count
from operator import call, itemgetter
from typing import NamedTuple

from nki_docs.logs.finding.cues import CueFinder
from nki_docs.logs.finding.excerpt import AFTER, BEFORE, Excerpt
from nki_docs.logs.finding.matching import sightings
from nki_docs.logs.finding.sightings import Identity, Occurrence, Sighting
from nki_docs.logs.finding.tally import Tally
from nki_docs.logs.finding.tracebacks import frames_of
from nki_docs.logs.patterns import LogFacts
from nki_docs.logs.reading.marks import JOINT, file_lines_in
from nki_docs.logs.reading.stream import Notice
from nki_docs.logs.reading.wraps import ZEROED

# Budgets, in lines of ordinary length.
_BUDGET = 12_000
_BUDGET_PER_BLOCK = 60
_BUDGET_PER_CUE = 4
_MAX_REMEMBERED = 3 * _BUDGET
_GAP_BETWEEN_FILES = 1000  # so that no line is near one of another file
_TOO_MANY = "The log has too many different error-like lines to read each, so counts are lower bounds"

Variant = tuple[bytes, object]  # a shape, and its telling digits


class _Block(NamedTuple):
    """`lines` are those to scan. They stand in `context` from `start` on, among their neighbours."""

    context: list[bytes]
    start: int
    lines: list[bytes]


class _Found(NamedTuple):
    offset: int  # in the block's lines
    identity: Identity
    sighting: Sighting


class Scanner:
    """Give it each file in turn. A failure that several files have is counted as one."""

    def __init__(self, facts: LogFacts, notice: Notice) -> None:
        self._facts, self._notice = facts, notice
        self._cue_finder = CueFinder(facts)
        self._tally = Tally(notice)
        self._digit_getters: dict[bytes, Callable[[bytes], object]] = {}  # by shape, for those with a cue
        self._failures_in: dict[Variant, list[Identity]] = {}  # for those that were read
        self._budget = _BUDGET
        self._path: str | None = None
        self._position, self._line = 0, 1  # of the block being scanned

    def occurrences(self) -> list[Occurrence]:
        """All that was found so far."""
        return self._tally.occurrences()

    def scan(self, blocks: Iterable[list[bytes]], path: str | None = None) -> None:
        """Scans one file. The last lines of a block wait for the next, which has their neighbours."""
        self._path, self._line = path, 1
        held: list[bytes] = []
        start = 0
        for block in blocks:
            if (stop := len(held) - AFTER) > start:
                self._scan_block(_Block(held, start, held[start:stop]))
                start = min(BEFORE, stop)
                held = held[stop - start :]
            held += block
        if held[start:]:
            self._scan_block(_Block(held, start, held[start:]))
        self._position += _GAP_BETWEEN_FILES

    def _scan_block(self, block: _Block) -> None:
        self._budget = max(self._budget, _BUDGET_PER_BLOCK)
        if len(self._failures_in) + len(self._digit_getters) > _MAX_REMEMBERED:
            self._failures_in.clear()
            self._digit_getters.clear()
        text = b"\n".join(block.lines)
        shapes = text.translate(ZEROED).split(b"\n")
        distinct = dict.fromkeys(shapes)
        new_shapes = self._with_cues([shape for shape in distinct if shape not in self._digit_getters])
        for shape in new_shapes:
            self._digit_getters[shape] = self._digit_getter(shape)
        if not self._digit_getters.keys().isdisjoint(distinct):
            self._count_variants(block, shapes, new_shapes)
        self._position += len(block.lines)
        self._line += file_lines_in(len(block.lines), text)

    def _with_cues(self, shapes: list[bytes]) -> list[bytes]:
        """Those with the rarest cue first."""
        is_spent = self._budget <= _BUDGET_PER_BLOCK
        groups = self._cue_finder.by_cue(shapes, _BUDGET_PER_CUE + 1 if is_spent else _BUDGET)
        if is_spent and any(len(group) > _BUDGET_PER_CUE for group in groups):
            self._notice(_TOO_MANY)
        return list(dict.fromkeys(chain.from_iterable(groups)))

    def _digit_getter(self, shape: bytes) -> Callable[[bytes], object]:
        """Takes the telling digits from any line of that shape."""
        spans = re.finditer(self._facts.layout.telling_digits.encode(), shape.replace(JOINT, b"0"))
        slices = [slice(*span.span()) for span in spans]
        return itemgetter(*slices) if slices else itemgetter(slice(0))

    def _count_variants(self, block: _Block, shapes: list[bytes], new_shapes: list[bytes]) -> None:
        getters = list(map(self._digit_getters.get, shapes))  # None for a line with no cue
        # Two lists, since a list of pairs would keep the garbage collector busy.
        cued_shapes = list(compress(shapes, getters))
        digits = list(map(call, filter(None, getters), compress(block.lines, getters)))
        totals = Counter(zip(cued_shapes, digits, strict=True))
        if unread := [variant for variant in totals if variant not in self._failures_in]:
            # Backwards, so that the first line of each variant is the one that stays.
            offsets = reversed(list(compress(count(), getters)))
            variants = zip(reversed(cued_shapes), reversed(digits), strict=True)
            first_offsets = dict(zip(variants, offsets, strict=True))
            self._keep(block, self._read(block, _rarest_first(unread, new_shapes), first_offsets))
        for variant, times in totals.items():
            for identity in self._failures_in.get(variant, ()):
                self._tally.count(identity, times)

    def _read(self, block: _Block, variants: list[Variant], offsets: dict[Variant, int]) -> list[_Found]:
        """Reads one line of each variant closely, while the budget lasts."""
        found = []
        for variant in variants:
            if self._budget <= 0:
                self._notice(_TOO_MANY)
                break
            shape, offset = variant[0], offsets[variant]
            seen = sightings(self._facts, block.context, block.start + offset)
            self._budget -= 1 + len(shape) // 200 + len(seen) // 2
            in_line = [_Found(offset, sighting.identity, sighting) for sighting in seen]
            self._failures_in[variant] = [item.identity for item in in_line]
            found += in_line
        return found

    def _keep(self, block: _Block, found: list[_Found]) -> None:
        """Gives each new failure its line number and its frames, and hands it to the tally."""
        counted, line = 0, self._line
        for offset, identity, sighting in sorted(found, key=lambda item: item.offset):
            if not self._tally.wants(identity, sighting):
                continue
            line += file_lines_in(offset - counted, b"".join(block.lines[counted:offset]))
            counted = offset
            excerpt = Excerpt(self._facts.layout, block.context, block.start + offset)
            frames = frames_of(excerpt, sighting.length)
            position, surroundings = self._position + offset, excerpt.joined(-3, 0)
            self._tally.keep(identity, Occurrence(sighting, position, line, 0, self._path, frames, surroundings))


def _rarest_first(variants: list[Variant], shapes_by_rarity: list[bytes]) -> list[Variant]:
    """The budget may run out, and in a flood the rare line is the one to read."""
    siblings = Counter(shape for shape, _ in variants)
    ranks = dict(zip(shapes_by_rarity, count()))
    return sorted(variants, key=lambda variant: (siblings[variant[0]], ranks.get(variant[0], len(ranks))))
