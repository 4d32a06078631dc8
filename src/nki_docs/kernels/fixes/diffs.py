"""What a fix changed, line by line."""

from collections import Counter
from collections.abc import Iterator
from difflib import Match, SequenceMatcher

from nki_docs.kernels.fixes.rewriting import lines_of


class LineMatcher(SequenceMatcher[str]):
    """difflib takes time in proportion to lines times changes. So it is run between lines that each side has once."""

    def __init__(self, old: list[str], new: list[str]) -> None:
        super().__init__()
        self._old, self._new = old, new

    def get_matching_blocks(self) -> list[Match]:
        blocks: list[Match] = []
        first = start = 0
        for last, end in self._anchors():
            between = SequenceMatcher(None, self._old[first:last], self._new[start:end]).get_matching_blocks()[:-1]
            for a, b, size in [*between, (last - first, end - start, int(last < len(self._old)))]:
                block = Match(first + a, start + b, size)
                if size and blocks and (blocks[-1].a + blocks[-1].size, blocks[-1].b + blocks[-1].size) == block[:2]:
                    blocks[-1] = blocks[-1]._replace(size=blocks[-1].size + size)
                else:
                    blocks.append(block)
            first, start = last + 1, end + 1
        return blocks

    def _anchors(self) -> Iterator[tuple[int, int]]:
        """The places of those lines on either side, in order, and then the two ends."""
        in_old, in_new = Counter(self._old), Counter(self._new)
        places = {line: place for place, line in enumerate(self._new) if in_old[line] == in_new[line] == 1}
        reached = -1
        for place, line in enumerate(self._old):
            if places.get(line, -1) > reached:
                reached = places[line]
                yield place, reached
        yield len(self._old), len(self._new)


def unified(name: str, before: str, after: str) -> Iterator[str]:
    old, new = lines_of(before), lines_of(after)
    if old != new:
        yield f"--- {name}\n+++ {name}\n"
    for hunk in LineMatcher(old, new).get_grouped_opcodes():
        yield f"@@ -{_lines(hunk[0][1], hunk[-1][2])} +{_lines(hunk[0][3], hunk[-1][4])} @@\n"
        for kind, first, last, start, end in hunk:
            if kind == "equal":
                yield from _marked(" ", old[first:last])
            else:
                yield from _marked("-", old[first:last])
                yield from _marked("+", new[start:end])


def _lines(start: int, end: int) -> str:
    """An empty range names the line before it."""
    return str(end) if end - start == 1 else f"{min(start + 1, end)},{end - start}"


def _marked(mark: str, lines: list[str]) -> Iterator[str]:
    for line in lines:
        yield f"{mark}{line}" if line.endswith("\n") else f"{mark}{line}\n\\ No newline at end of file\n"
