"""The different failures seen so far, and how often each was."""

from collections import Counter

from nki_docs.logs.finding.sightings import Identity, Occurrence, Sighting
from nki_docs.logs.reading.stream import Notice

MAX_FAILURES = 200  # with a code, and as many of each role without


class Tally:
    """Keeps the first occurrence of each failure, and counts the rest."""

    def __init__(self, notice: Notice) -> None:
        self._notice = notice
        self._first: dict[Identity, Occurrence] = {}
        self._times: Counter[Identity] = Counter()
        self._per_kind: Counter[str] = Counter()

    def wants(self, identity: Identity, sighting: Sighting) -> bool:
        """Whether the failure is new, and there is room for it."""
        if identity in self._first:
            return False
        if self._per_kind[_kind(sighting)] >= MAX_FAILURES:
            self._notice(f"The log has over {MAX_FAILURES} different failures, and later ones are left out")
            return False
        return True

    def keep(self, identity: Identity, occurrence: Occurrence) -> None:
        """Takes in a failure that it wants."""
        self._first[identity] = occurrence
        self._per_kind[_kind(occurrence.sighting)] += 1

    def count(self, identity: Identity, times: int) -> None:
        """Adds to the count of a failure, if it was kept."""
        if identity in self._first:
            self._times[identity] += times

    def occurrences(self) -> list[Occurrence]:
        """In the order in which they were kept."""
        return [first._replace(times=self._times[identity]) for identity, first in self._first.items()]


def _kind(sighting: Sighting) -> str:
    return sighting.pattern.role if sighting.pattern and not sighting.code else "code"
