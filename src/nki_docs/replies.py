"""What queries return, and its form in the JSON contract (docs/json.md)."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from nki_docs.records import Signature, Source

SCHEMA = 1
Json = dict[str, Any]


def source_json(source: Source) -> Json:
    lines = list(source.lines) if source.lines else None
    return {"path": source.path, "lines": lines, "commit": source.commit, "url": source.url}


class Result(NamedTuple):
    """A whole entry, or the passage of it that answers. `related` marks a page offered as background only."""

    id: str
    kind: str
    title: str
    origin: str
    text: str
    sources: tuple[Source, ...]
    signature: Signature | None = None
    related: bool = False

    def to_json(self) -> Json:
        data = {**self._asdict(), "sources": [source_json(source) for source in self.sources]}
        if self.signature:
            params = [param._asdict() for param in self.signature.params]
            data["signature"] = {"text": self.signature.text, "params": params}
        else:
            del data["signature"]
        return data


def distinct(results: Iterable[Result]) -> tuple[Result, ...]:
    """Each entry once, with those that are only related last."""
    found: dict[str, Result] = {}
    for result in sorted(results, key=lambda result: result.related):
        found.setdefault(result.id, result)
    return tuple(found.values())


class Failure(NamedTuple):
    """One failure in a log. `explanation` is Markdown in our words; `message` is the log's own text."""

    code: str | None
    line: int
    count: int  # type: ignore[assignment]  # the contract's name, which hides tuple.count
    message: str
    status: str  # documented, reported, diagnosed or unknown
    symbols: tuple[str, ...] = ()
    results: tuple[Result, ...] = ()
    explanation: str = ""
    path: str | None = None  # the file, when the command was given one

    def to_json(self) -> Json:
        results = [result.to_json() for result in self.results]
        return {**self._asdict(), "symbols": list(self.symbols), "results": results}


class Diagnosis(NamedTuple):
    """The failures of a log, root cause first."""

    sdk: str
    errors: tuple[Failure, ...]
    notices: tuple[str, ...] = ()

    @property
    def explained(self) -> bool:
        return any(error.status != "unknown" for error in self.errors)

    def to_json(self) -> Json:
        errors = [error.to_json() for error in self.errors]
        return {"schema": SCHEMA, "sdk": self.sdk, "notices": list(self.notices), "errors": errors}


class Answer(NamedTuple):
    """`match` is `name` for whole entries, `search` for ranked passages and `log` for pasted error text."""

    query: str
    sdk: str
    status: str  # found, weak, other_release or not_found
    results: tuple[Result, ...] = ()
    match: str = "name"
    semantic: bool = False
    notices: tuple[str, ...] = ()
    suggestions: tuple[str, ...] = ()
    errors: tuple[Failure, ...] = ()

    def to_json(self) -> Json:
        data = {
            "schema": SCHEMA,
            **self._asdict(),
            "results": [result.to_json() for result in self.results],
            "notices": list(self.notices),
            "suggestions": list(self.suggestions),
            "errors": [error.to_json() for error in self.errors],
        }
        if self.match != "log":
            del data["errors"]
        return data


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


class Change(NamedTuple):
    """`kind` is added, restored, removed, renamed, reordered, default, deprecated or known_issue."""

    sdk: str
    name: str
    kind: str
    text: str
    breaking: bool
    source: Source
    param: str | None = None

    def to_json(self) -> Json:
        fields = self._asdict()
        return {"sources": [source_json(fields.pop("source"))], **fields}


class Changes(NamedTuple):
    """The history of `name`, or with no name all that changed. `steps` are the ids of migration pages."""

    old: str
    new: str
    changes: tuple[Change, ...]
    name: str | None = None
    steps: tuple[str, ...] = ()
    notices: tuple[str, ...] = ()

    def to_json(self) -> Json:
        changes = [change.to_json() for change in self.changes]
        return {
            "schema": SCHEMA,
            **self._asdict(),
            "changes": changes,
            "steps": [*self.steps],
            "notices": [*self.notices],
        }
