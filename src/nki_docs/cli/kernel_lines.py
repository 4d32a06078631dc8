"""Shows the user's own line behind a failure, with what `check` says of it.

This opens files that a log names, so it is the command line's alone: a server must not.
"""

import os
import tokenize
from functools import cache
from pathlib import PurePosixPath

from nki_docs import Diagnosis, NkiDocs, NkiDocsError
from nki_docs.records.failures import Failure, Frame
from nki_docs.records.findings import Finding

_MAX_FAILURES = 6
_MAX_BYTES = 2_000_000
_MAX_SHOWN = 200  # characters of a line
_INSTALLED = {"site-packages", "dist-packages"}


def with_kernel_lines(docs: NkiDocs, diagnosis: Diagnosis) -> Diagnosis:
    """The first failures gain `kernel_line` and `findings`, where their file is here."""

    @cache
    def findings_in(path: str) -> tuple[Finding, ...]:
        try:
            return docs.check(path).findings
        except NkiDocsError:
            return ()

    def completed(failure: Failure) -> Failure:
        here = next(filter(None, map(_in_local_file, failure.frames)), None)
        if here is None:
            return failure
        findings = [item for item in findings_in(here.path) if item.line <= here.line <= (item.end_line or item.line)]
        return failure._replace(kernel_line=here, findings=tuple(findings))

    first, rest = diagnosis.errors[:_MAX_FAILURES], diagnosis.errors[_MAX_FAILURES:]
    return diagnosis._replace(errors=(*map(completed, first), *rest))


def _in_local_file(frame: Frame) -> Frame | None:
    """The log may come from another machine, so the end of its path is tried from the current folder too."""
    parts = PurePosixPath(frame.path.replace("\\", "/")).parts
    if _INSTALLED.intersection(parts):
        return None
    for path in (frame.path, *(os.path.join(*parts[start:]) for start in range(1, len(parts)))):
        text = _line_of(path, frame.line)
        # Where the log quotes the line, it tells a namesake or an edited file from the one that ran.
        if text and " ".join(text.split()).startswith(frame.text):
            return Frame(path, frame.line, text[:_MAX_SHOWN])
    return None


def _line_of(path: str, number: int) -> str:
    try:
        if not os.path.isfile(path) or os.path.getsize(path) > _MAX_BYTES:
            return ""
        with tokenize.open(path) as file:
            lines = file.readlines()
    except (OSError, SyntaxError, ValueError):
        return ""
    return lines[number - 1].strip() if 0 < number <= len(lines) else ""
