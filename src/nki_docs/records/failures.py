"""What `error` returns."""

from typing import NamedTuple

from nki_docs.records.results import SCHEMA, Json, Result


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
