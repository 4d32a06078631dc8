"""What a lookup or a search returns."""

from typing import TYPE_CHECKING, Literal, NamedTuple

from nki_docs.records.results import SCHEMA, Json, Result

if TYPE_CHECKING:
    from nki_docs.records.failures import Failure

Status = Literal["found", "weak", "other_release", "not_found"]


class Answer(NamedTuple):
    """`match` is `name` for whole entries, `search` for passages, `list` for summaries and `log` for error text."""

    query: str
    sdk: str
    status: Status
    results: tuple[Result, ...] = ()
    match: Literal["name", "search", "list", "log"] = "name"
    semantic: bool = False
    notices: tuple[str, ...] = ()
    suggestions: tuple[str, ...] = ()
    errors: tuple["Failure", ...] = ()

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
