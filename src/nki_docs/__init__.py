"""An offline, cited reference for NKI. docs/python.md describes these names; all else is private."""

from nki_docs.library import NkiDocs
from nki_docs.records import NkiDocsError, Param, Signature, Source
from nki_docs.replies import Answer, Change, Changes, Diagnosis, Failure, Finding, Report, Result

__all__ = [
    "Answer",
    "Change",
    "Changes",
    "Diagnosis",
    "Failure",
    "Finding",
    "NkiDocs",
    "NkiDocsError",
    "Param",
    "Report",
    "Result",
    "Signature",
    "Source",
]
__version__ = "0.1.0"
