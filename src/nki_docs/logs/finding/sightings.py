"""What the log shows of a failure, before it is explained."""

import re
from typing import NamedTuple

from nki_docs.logs.patterns import Pattern
from nki_docs.records.failures import Frame
from nki_docs.records.names import is_runtime_status

Identity = tuple[object, ...]


class Sighting(NamedTuple):
    """A code, or else a pattern, in one message. `groups` are what the pattern captured."""

    message: str
    code: str | None = None
    pattern: Pattern | None = None
    groups: tuple[tuple[str, str], ...] = ()
    length: int = 1  # lines
    elsewhere: bool = False  # under a traceback that shows no sign of Neuron

    @property
    def identity(self) -> Identity:
        """Sightings with the same identity are repeats."""
        if self.code and is_runtime_status(self.code):
            return (self.code,)
        if self.code:
            return (self.code, re.sub("[^A-Za-z]", "", self.message)[:70])
        assert self.pattern
        if self.pattern.role in ("unknown", "noise") or self.pattern.general:
            without_numbers = re.sub(r"[\da-f]*\d[\da-f]*|\s", "", self.message.partition("\n")[0])
            return (self.pattern.id, without_numbers[:120])
        return (self.pattern.id, self.groups)


class Occurrence(NamedTuple):
    """The first of `times` sightings. `position` counts lines as we cut them, through all files."""

    sighting: Sighting
    position: int = 0
    line: int = 1  # as its file counts
    times: int = 1
    path: str | None = None
    frames: tuple[Frame, ...] = ()
    surroundings: str = ""  # its line with the logger's own text, and the few before, which may name its origin
