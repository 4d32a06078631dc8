"""Which bytes of a partition hold live data, and when each was last written and read."""

from array import array
from bisect import bisect_left
from functools import lru_cache

import numpy as np

from nki_docs.kernels.dry_run.sites import Site
from nki_docs.kernels.dry_run.tensors.storage import Shape
from nki_docs.kernels.dry_run.tensors.strides import merged, reach
from nki_docs.kernels.dry_run.tensors.view import View

Origin = tuple[Site, Shape, str]  # where tiles were allocated, with their shape and type
Ranges = tuple[tuple[int, int], ...]
# A view in more pieces than this counts as the range that encloses them, which keeps each instruction cheap.
_MOST_PIECES = 32


class Stretch:
    """Bytes that have been used alike. `born` and `last` count instructions, and the times are nanoseconds."""

    __slots__ = ("born", "last", "origin", "read_at", "size", "writer", "written_at")

    def __init__(self, size: int) -> None:
        self.size, self.born, self.last, self.origin = size, -1, -1, 0
        self.written_at, self.read_at, self.writer = 0.0, 0.0, ""

    def split(self, size: int) -> "Stretch":
        """Keeps the first `size` bytes, and returns the rest."""
        rest = Stretch(self.size - size)
        rest.born, rest.last, rest.origin = self.born, self.last, self.origin
        rest.written_at, rest.read_at, rest.writer = self.written_at, self.read_at, self.writer
        self.size = size
        return rest


class Usage:
    """The stretches of one tile, or of all the tiles that were given addresses."""

    __slots__ = ("edges", "stretches")

    def __init__(self, size: int) -> None:
        self.edges, self.stretches = [0, size], [Stretch(size)]

    def within(self, start: int, end: int) -> list[Stretch]:
        if start == 0 and end == self.edges[-1]:
            return self.stretches[:]
        first = self._cut(start)
        return self.stretches[first : self._cut(end)]

    def _cut(self, edge: int) -> int:
        place = bisect_left(self.edges, edge)
        if self.edges[place] != edge:
            self.stretches.insert(place, self.stretches[place - 1].split(edge - self.edges[place - 1]))
            self.edges.insert(place, edge)
        return place


def stretches_of(view: View) -> tuple[list[Stretch], bool]:
    """What a view of a tile touches, and whether it touches every byte of that."""
    storage, size = view.storage, view.dtype.itemsize
    usage: Usage = storage.usage
    start = storage.corner[1]
    if view.indirections:
        return usage.within(start, start + storage.row_bytes), False
    ranges, is_exact = _pieces(view.shape, view.strides, size, storage.row_bytes)
    start += view.offset * size % storage.row_bytes
    found = []
    for low, high in ranges:
        found += usage.within(start + low, start + high)
    return found, is_exact and view.shape[0] == storage.shape[0]


@lru_cache(maxsize=4096)
def _pieces(shape: Shape, strides: Shape, size: int, row_bytes: int) -> tuple[Ranges, bool]:
    axes = [(stride, count) for count, stride in zip(shape, strides, strict=True) if stride * size % row_bytes]
    axes.sort(reverse=True)
    shape, strides = tuple(count for _, count in axes), tuple(stride for stride, _ in axes)
    runs = merged(shape, strides)
    length = runs.pop()[0] if runs and runs[-1][1] == 1 else 1
    starts = [0]
    for count, stride in runs:
        if len(starts) * count > _MOST_PIECES or stride < length:
            low, high = reach(shape, strides)
            return ((low * size, (high + 1) * size),), False
        starts = [start + place * stride for start in starts for place in range(count)]
    return tuple((start * size, (start + length) * size) for start in starts), True


class Lives:
    """The span of instructions over which each stretch of one memory held a value that was still needed."""

    def __init__(self) -> None:
        self.usages: list[Usage] = []
        self.origins: dict[Origin, int] = {}
        self._rows = array("q")

    def new_usage(self, size: int) -> Usage:
        self.usages.append(Usage(size))
        return self.usages[-1]

    def end(self, stretch: Stretch) -> None:
        if stretch.born >= 0:
            self._rows.extend((stretch.born, stretch.last, stretch.size, stretch.origin))
            stretch.born = -1

    def peak(self) -> list[tuple[Origin, int]]:
        """The bytes that each origin holds when the most is live, largest first."""
        for usage in self.usages:
            for stretch in usage.stretches:
                self.end(stretch)
        if not self._rows:
            return []
        born, last, size, origin = np.frombuffer(self._rows, np.int64).reshape(-1, 4).T
        length = last.max() + 2
        moment = np.argmax(np.cumsum(np.bincount(born, size, length) - np.bincount(last + 1, size, length)))
        live = (born <= moment) & (moment <= last)
        held = np.bincount(origin[live], size[live], len(self.origins))
        shares = [(key, int(held[number])) for key, number in self.origins.items() if held[number]]
        return sorted(shares, key=lambda share: -share[1])
