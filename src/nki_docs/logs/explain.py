"""The ways in. A documented code is answered here, before the log reader is imported, to stay as quick as a lookup."""

from typing import BinaryIO

from nki_docs.answers.names import target_of
from nki_docs.answers.page import page
from nki_docs.context import Context
from nki_docs.records.failures import Diagnosis, Failure
from nki_docs.records.names import COMPILER_PREFIX, is_code
from nki_docs.records.stored import Code


def explain(context: Context, log: str | BinaryIO) -> Diagnosis:
    """The failures in a log, a message, a short description or a bare code."""
    if isinstance(log, str) and (diagnosis := _documented(context, log)):
        return diagnosis
    from nki_docs.logs.diagnose import diagnose
    from nki_docs.logs.paths import looks_like_a_path

    diagnosis = diagnose(context, log)
    if isinstance(log, str) and not diagnosis.errors and looks_like_a_path(log):
        notice = "This looks like a path, but was read as text; to read the file, pass it as an open binary stream"
        return diagnosis._replace(notices=(*diagnosis.notices, notice))
    return diagnosis


def pasted(context: Context, text: str) -> Diagnosis | None:
    """The same for a free query, or None if that is an ordinary question."""
    from nki_docs.logs.diagnose import diagnose_query

    return diagnose_query(context, text)


def _documented(context: Context, text: str) -> Diagnosis | None:
    if len(text) > 60 or not text.isascii():
        return None
    word = text.strip().strip("[]").upper()
    target = target_of(context.catalog, word if is_code(word) else COMPILER_PREFIX + word)
    if not (target and target.history and isinstance(target.history[0], Code)):
        return None
    failure = Failure(target.name, 1, 1, text.strip(), "documented", results=(page(context, target),))
    return Diagnosis(context.sdk, (failure,), context.notices)
