"""Answers a question with ranked passages."""

from nki_docs.answers.page import section_text, title_of
from nki_docs.context import Context
from nki_docs.replies import Answer, Result
from nki_docs.search.encoder import load_encoder
from nki_docs.search.model import ModelUnavailable, model_of
from nki_docs.search.ranking import rank


def search(context: Context, text: str, kind: str | None = None, limit: int = 5, semantic: bool = True) -> Answer:
    """With `semantic` off, no model is loaded or downloaded."""
    catalog, vector, notices = context.catalog, None, []
    try:
        if semantic:
            [vector] = load_encoder(model_of(catalog.bundled))([text])
    except ModelUnavailable as error:
        notices.append(f"Searched by keywords alone: {error}; run `nki-docs model fetch`")
    results = []
    for passage, _ in rank(catalog.bundled, text, vector, kind, limit):
        if entry := catalog.entry(passage.entry):
            body = section_text(passage.heading, passage.text)
            results.append(Result(entry.id, entry.kind, title_of(entry), entry.origin, body, passage.sources))
    status = "found" if results else "not_found"
    return Answer(text, context.sdk, status, tuple(results), "search", vector is not None, tuple(notices))
