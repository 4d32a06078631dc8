"""What `check` returns."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal, NamedTuple

from nki_docs.records.results import SCHEMA, Json, source_json
from nki_docs.records.stored import Source

Severity = Literal["error", "warning", "note"]
Safety = Literal["safe", "unsafe"]


class Edit(NamedTuple):
    """Puts `text` in place of a range. Lines and columns count characters from 1, and the end is left out."""

    line: int
    column: int
    end_line: int
    end_column: int
    text: str
    cell: int | None = None


class Example(NamedTuple):
    """How code of this kind is ported by hand."""

    before: str
    after: str


class Finding(NamedTuple):
    """`cell` is the notebook cell that the lines count within, from 1. `end_column` is just past the end."""

    path: str
    line: int
    column: int
    rule: str
    severity: Severity
    message: str
    sources: tuple[Source, ...] = ()
    cell: int | None = None
    end_line: int | None = None
    end_column: int | None = None
    edits: tuple[Edit, ...] = ()
    safety: Safety | None = None  # of its fix; with no edits, those of another finding fix this one too
    topic: str | None = None  # findings of one rule and file that share this are shown as one
    example: Example | None = None  # where there is no fix

    def to_json(self) -> Json:
        fields = self._asdict()
        del fields["topic"]
        fields["sources"] = [source_json(source) for source in self.sources]
        fields["edits"] = [edit._asdict() for edit in self.edits]
        fields["example"] = self.example and self.example._asdict()
        return fields


def merged(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    """Says repeated advice once a file, at its first place, with the edits of every place."""
    groups: dict[object, list[Finding]] = {}
    for finding in findings:
        subject = finding.topic or (finding.message if finding.severity == "note" else finding)
        groups.setdefault((finding.path, finding.rule, finding.severity, subject), []).append(finding)
    return tuple(map(_as_one, groups.values()))


def _as_one(group: list[Finding]) -> Finding:
    counts = Counter(finding.message for finding in group)
    safeties = {finding.safety for finding in group if finding.safety}
    return group[0]._replace(
        message=" ".join(message if count == 1 else f"{message} ({count} uses)" for message, count in counts.items()),
        sources=tuple(dict.fromkeys(source for finding in group for source in finding.sources)),
        edits=tuple(dict.fromkeys(edit for finding in group for edit in finding.edits)),
        safety="unsafe" if "unsafe" in safeties else next(iter(safeties), None),
    )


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

    def merged(self) -> "Report":
        """As it is shown, with repeated advice said once."""
        return self._replace(findings=merged(self.findings))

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


class FixedFile(NamedTuple):
    """`source` is its new content, and `diff` the change as a unified diff."""

    path: str
    source: str | bytes
    diff: str


class Fixed(NamedTuple):
    """`report` is of the fixed code. `failures` pairs a path with why it is unchanged. `source` is for `fix_source`."""

    report: Report
    files: tuple[FixedFile, ...] = ()
    resolved: int = 0  # how many fewer findings there are
    failures: tuple[tuple[str, str], ...] = ()
    source: str | bytes | None = None

    def to_json(self) -> Json:
        return {
            **self.report.to_json(),
            "fixed": {
                "findings": self.resolved,
                "files": [{"path": file.path, "diff": file.diff} for file in self.files],
                "failures": [{"path": path, "cause": cause} for path, cause in self.failures],
            },
        }
