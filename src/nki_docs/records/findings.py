"""What `check` returns."""

from typing import NamedTuple

from nki_docs.records.results import SCHEMA, Json, source_json
from nki_docs.records.stored import Source


class Finding(NamedTuple):
    """`cell` is the notebook cell that `line` counts within, from 1."""

    path: str
    line: int
    column: int
    rule: str
    severity: str  # error, warning or note
    message: str
    sources: tuple[Source, ...] = ()
    cell: int | None = None

    def to_json(self) -> Json:
        return {**self._asdict(), "sources": [source_json(source) for source in self.sources]}


class Report(NamedTuple):
    """What `check` found, and what it could not judge. `unreadable` pairs a path with the cause."""

    sdk: str
    target: str | None
    findings: tuple[Finding, ...] = ()
    files: int = 0
    calls: int = 0
    unbound_calls: int = 0
    unknown_shapes: int = 0
    unreadable: tuple[tuple[str, str], ...] = ()
    notices: tuple[str, ...] = ()

    def to_json(self) -> Json:
        return {
            "schema": SCHEMA,
            "sdk": self.sdk,
            "target": self.target,
            "checked": {"files": self.files, "calls": self.calls},
            "unchecked": {"calls": self.unbound_calls, "shapes": self.unknown_shapes},
            "unreadable": [{"path": path, "cause": cause} for path, cause in self.unreadable],
            "notices": list(self.notices),
            "findings": [finding.to_json() for finding in self.findings],
        }
