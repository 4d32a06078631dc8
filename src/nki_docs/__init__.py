"""An offline, cited reference for NKI. docs/python.md describes these names; all else is private."""

from nki_docs.api import NkiDocs
from nki_docs.records.answers import Answer
from nki_docs.records.changes import Change, Changes
from nki_docs.records.failures import Diagnosis, Failure
from nki_docs.records.findings import Edit, Finding, Fixed, Report
from nki_docs.records.results import Result
from nki_docs.records.runs import Run
from nki_docs.records.stored import NkiDocsError, Param, Signature, Source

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
