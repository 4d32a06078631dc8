"""An offline, cited reference for NKI. docs/python.md describes these names; all else is private."""

from typing import TYPE_CHECKING

from nki_docs.api import NkiDocs
from nki_docs.records.answers import Answer
from nki_docs.records.results import Result
from nki_docs.records.stored import NkiDocsError, Param, Signature, Source

if TYPE_CHECKING:
    from nki_docs.records.changes import Change, Changes
    from nki_docs.records.failures import Diagnosis, Failure
    from nki_docs.records.findings import Edit, Finding, Fixed, Report
    from nki_docs.records.runs import Run

__all__ = [
    "Answer",
    "Change",
    "Changes",
    "Diagnosis",
    "Edit",
    "Failure",
    "Finding",
    "Fixed",
    "NkiDocs",
    "NkiDocsError",
    "Param",
    "Report",
    "Result",
    "Run",
    "Signature",
    "Source",
]
__version__ = "0.1.0"
# Defining these records would add a fifth to every lookup, so each module is imported when a name of it is first used.
_LATER = {
    "changes": ("Change", "Changes"),
    "failures": ("Diagnosis", "Failure"),
    "findings": ("Edit", "Finding", "Fixed", "Report"),
    "runs": ("Run",),
}


def __getattr__(name: str) -> object:
    from importlib import import_module

    for module, names in _LATER.items():
        if name in names:
            return getattr(import_module(f"nki_docs.records.{module}"), name)
    raise AttributeError(f"module 'nki_docs' has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
