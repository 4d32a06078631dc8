"""An explained failure that may yet be folded into another."""

from typing import NamedTuple

from nki_docs.logs.finding.sightings import Occurrence
from nki_docs.logs.patterns import Role
from nki_docs.records.failures import Failure
from nki_docs.records.names import is_runtime_status

NEAR = 30  # lines between two errors of one incident


class Candidate(NamedTuple):
    """`topics` are the pages, patterns and codes that it is about: two that share one may be the same failure."""

    failure: Failure
    occurrence: Occurrence
    role: Role
    topics: frozenset[str]
    lacks_reason: bool = False  # its code only carries a reason, and its message shows none that we know
    folded_away: str = ""  # a sentence on the lines that are not shown, which the first candidate gets

    @property
    def position(self) -> int:
        """Where it first occurs, counting lines through all files."""
        return self.occurrence.position

    @property
    def is_runtime_status(self) -> bool:
        """Whether its code is one of the runtime's."""
        return is_runtime_status(self.failure.code or "")

    @property
    def is_general(self) -> bool:
        """Whether only a pattern for a whole kind of message matched it."""
        pattern = self.occurrence.sighting.pattern
        return bool(pattern and pattern.general)

    def follows(self, other: "Candidate", within: int = NEAR) -> bool:
        """Whether it is on the other's line, or at most that many later."""
        return 0 <= self.position - other.position <= within

    def is_near(self, other: "Candidate") -> bool:
        """Whether the two may be of one incident, in either order."""
        return abs(self.position - other.position) <= NEAR

    def is_part_of(self, other: "Candidate") -> bool:
        """Whether it is on a later line of the other's message."""
        return 0 < self.position - other.position < other.occurrence.sighting.length

    def with_failure(self, failure: Failure) -> "Candidate":
        """The same, in the same place, saying something else."""
        return self._replace(failure=failure)
