"""Decides what a free query is: a name, a pasted error or a question."""

import re

from nki_docs.answers import lookup
from nki_docs.answers.names import MODULE_ALIASES, normalise
from nki_docs.context import Context
from nki_docs.records.answers import Answer
from nki_docs.records.failures import Diagnosis
from nki_docs.records.results import distinct
from nki_docs.records.stored import Lifecycle, NkiDocsError

MAX_QUESTION = 4000
_IDENTIFIER = r"[A-Za-z_][\w.]*"


def checked(text: str, limit: int | None = MAX_QUESTION) -> str:
    # Arguments that were not UTF-8 arrive with surrogates, which SQLite refuses.
    text = text.encode(errors="replace").decode().replace("\0", " ").strip()
    if not text:
        raise NkiDocsError("the query is empty: give a name, an error code or a question")
    if limit and len(text) > limit:
        raise NkiDocsError(f"a question may have {limit:,} characters, and this has {len(text):,} and shows no failure")
    return text


def route(context: Context, text: str) -> Answer:
    if len(text) <= MAX_QUESTION and (answer := lookup.exact(context, text) or lookup.synced(context, text)):
        return answer
    from nki_docs.logs.explain import pasted

    if diagnosis := pasted(context, text):
        return _from_log(text, diagnosis)
    name = normalise(checked(text))
    if re.fullmatch(_IDENTIFIER, name) and not _is_mentioned(context, name):
        missing = lookup.not_found(context, text)
        if name.startswith(("nki.", "nkilib.")):
            return _never_documented(context, name, missing)
        if missing.suggestions and not name.isalpha() and "." not in name:
            return missing
        return _search(context, text)._replace(suggestions=missing.suggestions)
    return _search(context, text)


def _search(context: Context, text: str) -> Answer:
    from nki_docs.answers.question import search

    return search(context, text)


def _never_documented(context: Context, name: str, missing: Answer) -> Answer:
    """Our pages answer some names that never existed, since models make them up."""
    spellings = [name, *(name.replace(module, short) for short, module in MODULE_ALIASES.items() if "." not in short)]
    query = "SELECT DISTINCT entry FROM passages WHERE data GLOB ? LIMIT 3"
    rows = [row for item in dict.fromkeys(spellings) for row in context.catalog.bundled.rows(query, f"*`{item}[`(.]*")]
    mentions = f"; it is discussed in {', '.join(dict.fromkeys(entry for (entry,) in rows))}" if rows else ""
    oldest = context.catalog.releases[0].sdk
    advice = [row.advice for row in context.catalog.get(Lifecycle, name) if row.holds_in(context.sdk)]
    return missing._replace(notices=(f"No release from {oldest} on has an API page for {name}{mentions}", *advice))


def _is_mentioned(context: Context, name: str) -> bool:
    """A parameter or a framework's name is no entry, yet no typo either."""
    query = "SELECT 1 FROM words WHERE word = ?"
    return bool(context.catalog.bundled.rows(query, name.lower()))


def _from_log(text: str, diagnosis: Diagnosis) -> Answer:
    results = distinct(result for error in diagnosis.errors for result in error.results)
    if not diagnosis.explained and len(text.split()) == 1:
        results = ()  # an unknown code has no nearest answer
    status = "found" if diagnosis.explained else "weak" if results else "not_found"
    query, errors = text[:MAX_QUESTION], diagnosis.errors
    return Answer(query, diagnosis.sdk, status, results, "log", notices=diagnosis.notices, errors=errors)
