"""What `error` returns."""

from typing import TYPE_CHECKING, Literal, NamedTuple

from nki_docs.records.results import SCHEMA, Json, Result

if TYPE_CHECKING:
    from nki_docs.records.findings import Finding

FailureStatus = Literal["documented", "reported", "diagnosed", "unknown"]


class Frame(NamedTuple):
    """A line of a source file. `text` is that line, where it is known."""

    path: str
    line: int
    text: str = ""


class Failure(NamedTuple):
    """One failure in a log. `explanation` is Markdown in our words; `message` is the log's own text."""

    code: str | None
    line: int
    count: int  # type: ignore[assignment]  # the contract's name, which hides tuple.count
    message: str
    status: FailureStatus
    symbols: tuple[str, ...] = ()
    results: tuple[Result, ...] = ()
    explanation: str = ""
    path: str | None = None  # the file, or the member of an archive
    frames: tuple[Frame, ...] = ()  # the source lines that the log names for it, innermost first
    # Only the command line opens files, so only it fills these in.
    kernel_line: Frame | None = None  # the user's own line, as it is in the file here
    findings: tuple["Finding", ...] = ()  # what `check` says of that line

    def explaining(self, *paragraphs: str) -> "Failure":
        """The same with another explanation. Empty paragraphs are left out."""
        return self._replace(explanation="\n\n".join(filter(None, paragraphs)))

    def to_json(self) -> Json:
        return {
            **self._asdict(),
            "symbols": list(self.symbols),
            "results": [result.to_json() for result in self.results],
            "frames": [frame._asdict() for frame in self.frames],
            "kernel_line": self.kernel_line._asdict() if self.kernel_line else None,
            "findings": [finding.to_json() for finding in self.findings],
        }


class Diagnosis(NamedTuple):
    """The failures of a log, root cause first."""

    sdk: str
    errors: tuple[Failure, ...]
    notices: tuple[str, ...] = ()

    @property
    def explained(self) -> bool:
        """Whether we can say more of any failure than that it happened."""
        return any(error.status != "unknown" for error in self.errors)

    def to_json(self) -> Json:
        errors = [error.to_json() for error in self.errors]
        return {"schema": SCHEMA, "sdk": self.sdk, "notices": list(self.notices), "errors": errors}
