"""What `history` and `diff` return."""

from typing import Literal, NamedTuple

from nki_docs.records.results import SCHEMA, Json, source_json
from nki_docs.records.stored import Source

ChangeKind = Literal[
    "added", "restored", "removed", "renamed", "reordered", "default", "deprecated", "known_issue", "changed"
]


class Use(NamedTuple):
    """A line of the user's code. In a notebook, it counts within `cell`."""

    path: str
    line: int
    cell: int | None = None


class Change(NamedTuple):
    """One thing that a release did to a name, or to its parameter `param`."""

    sdk: str
    name: str
    kind: ChangeKind
    text: str
    breaking: bool
    source: Source
    param: str | None = None
    uses: tuple[Use, ...] = ()

    def to_json(self) -> Json:
        fields = self._asdict()
        fields["uses"] = [use._asdict() for use in self.uses]
        return {"sources": [source_json(fields.pop("source"))], **fields}


class Changes(NamedTuple):
    """The history of `name`, or with no name all that changed. `steps` are the ids of migration pages."""

    old: str
    new: str
    changes: tuple[Change, ...]
    name: str | None = None
    steps: tuple[str, ...] = ()
    notices: tuple[str, ...] = ()
    files: int | None = None  # how many were read, if only the changes that touch them are listed

    def to_json(self) -> Json:
        changes = [change.to_json() for change in self.changes]
        return {
            "schema": SCHEMA,
            **self._asdict(),
            "changes": changes,
            "steps": [*self.steps],
            "notices": [*self.notices],
        }
