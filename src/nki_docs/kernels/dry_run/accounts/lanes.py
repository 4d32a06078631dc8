"""When an engine is free."""

from bisect import bisect_left


class Lane:
    """Instructions take their turns in order, but may fill one of the last few gaps, as a compiler would."""

    def __init__(self, most_gaps: int) -> None:
        self._most_gaps, self._end = most_gaps, 0.0
        self._starts: list[float] = []
        self._ends: list[float] = []

    def book(self, ready: float, length: float) -> float:
        """The start of the earliest free turn."""
        for place in range(bisect_left(self._ends, ready + length), len(self._ends)):
            first, end = self._starts[place], self._ends[place]
            start = first if first > ready else ready
            if start + length <= end:
                self._starts[place] = start + length
                if first < start:
                    self._starts.insert(place, first)
                    self._ends.insert(place, start)
                break
        else:
            start = max(self._end, ready)
            if start > self._end:
                self._starts.append(self._end)
                self._ends.append(start)
            self._end = start + length
        if len(self._ends) > self._most_gaps:
            del self._starts[0], self._ends[0]
        return start
