"""The ways in. A documented code is answered here, before the log reader is imported, to stay as quick as a lookup."""

from typing import BinaryIO

from nki_docs.answers.names import target_of
from nki_docs.answers.page import page
from nki_docs.context import Context
from nki_docs.records.failures import Diagnosis, Failure
from nki_docs.records.stored import Code


def explain(context: Context, log: str | BinaryIO) -> Diagnosis:
    """The failures in a log, a message, a short description or a bare code."""
    if isinstance(log, str) and (diagnosis := _documented(context, log)):
        return diagnosis
    from nki_docs.logs.diagnose import diagnose

    return diagnose(context, log)


def pasted(context: Context, text: str) -> Diagnosis | None:
    """The same for a free query, or None if that is an ordinary question."""
    from nki_docs.logs.diagnose import diagnose_query

    return diagnose_query(context, text)


def _documented(context: Context, text: str) -> Diagnosis | None:
    if len(text) > 60 or not text.isascii():
        return None
    word = text.strip().strip("[]").upper()
    target = target_of(context.catalog, word if word.startswith(("NCC_", "NRT_")) else f"NCC_{word}")
    if not (target and target.history and isinstance(target.history[0], Code)):
        return None
    failure = Failure(target.name, 1, 1, text.strip(), "documented", results=(page(context, target),))
    return Diagnosis(context.sdk, (failure,))
