"""What we make of one message or code."""

from typing import NamedTuple

from nki_docs.records.failures import FailureStatus
from nki_docs.records.results import Result


class Verdict(NamedTuple):
    """`paragraphs` make the explanation, the cause and its fix first. Empty ones are left out."""

    status: FailureStatus
    paragraphs: tuple[str, ...] = ()
    results: tuple[Result, ...] = ()
    symbol: str = ""


UNKNOWN = Verdict("unknown")
