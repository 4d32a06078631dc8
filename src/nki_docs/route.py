"""Decides what a free query is when it is no bundled name: a synced name, a pasted error or a question."""

import re

from nki_docs.answers import lookup
from nki_docs.answers.names import normalise
from nki_docs.answers.queries import MAX_QUESTION, checked
from nki_docs.catalog.passages import has_word
from nki_docs.context import Context
from nki_docs.logs.explain import pasted
from nki_docs.records.answers import Answer, Status
from nki_docs.records.failures import Diagnosis
from nki_docs.records.results import distinct

_IDENTIFIER = r"[A-Za-z_][\w.]*"


def route(context: Context, text: str) -> Answer:
    """Each step answers or passes: nothing that it calls comes back here."""
    if len(text) <= MAX_QUESTION and (answer := lookup.synced(context, text)):
        return answer
    if diagnosis := pasted(context, text):
        return _from_log(text, diagnosis)
    name = normalise(checked(text))
    if re.fullmatch(r"tutorials/\S+", name):
        from nki_docs.answers.tutorials import tutorial

        return tutorial(context, name, code=False)
    # A parameter or a framework's name is no entry, yet no typo either.
    stores = [layer.store for layer in context.catalog.layers if layer.origin != "official"]
    if not re.fullmatch(_IDENTIFIER, name) or any(has_word(store, name) for store in stores):
        return _search(context, text)
    if name.startswith(("nki.", "nkilib.")):
        return lookup.never_documented(context, text)
    missing = lookup.not_found(context, text)
    if missing.suggestions and not name.isalpha() and "." not in name:
        return missing
    return _search(context, text)._replace(suggestions=missing.suggestions)


def _search(context: Context, text: str) -> Answer:
    from nki_docs.answers.question import search

    return search(context, text)


def _from_log(text: str, diagnosis: Diagnosis) -> Answer:
    results = distinct(result for error in diagnosis.errors for result in error.results)
    status: Status
    if diagnosis.explained:
        status = "found"
    elif results and len(text.split()) > 1:
        status = "weak"
    else:
        status, results = "not_found", ()  # an unknown code has no nearest answer
    query, errors = text[:MAX_QUESTION], diagnosis.errors
    return Answer(query, diagnosis.sdk, status, results, "log", notices=diagnosis.notices, errors=errors)
