"""Explains an error code."""

import re
from typing import BinaryIO

from nki_docs.answers.lookup import exact
from nki_docs.context import Context
from nki_docs.replies import Diagnosis, Failure


def explain(context: Context, log: str | BinaryIO) -> Diagnosis:
    text = log if isinstance(log, str) else log.read().decode(errors="replace")
    return pasted(context, text) or Diagnosis(context.sdk, ())


def pasted(context: Context, text: str) -> Diagnosis | None:
    found = re.fullmatch(r"\[?(?:NCC_)?([A-Z]{4}\d{3})\]?", text.strip().upper())
    if not found:
        return None
    answer = exact(context, found[1])
    failure = Failure(
        f"NCC_{found[1]}", 1, 1, text, "documented" if answer else "unknown", (), answer.results if answer else ()
    )
    return Diagnosis(context.sdk, (failure,))
