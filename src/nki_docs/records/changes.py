"""What `history` and `diff` return."""

from typing import Literal, NamedTuple

from nki_docs.records.results import SCHEMA, Json, source_json
from nki_docs.records.stored import Source

ChangeKind = Literal[
    "added", "restored", "removed", "renamed", "reordered", "default", "deprecated", "known_issue", "changed"
]


class Change(NamedTuple):
    """One thing that a release did to a name, or to its parameter `param`."""

    sdk: str
    name: str
    kind: ChangeKind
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
