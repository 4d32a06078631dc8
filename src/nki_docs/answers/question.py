"""Answers a question with the passages that answer it, best first."""

from functools import partial
from itertools import islice

from nki_docs.answers.facts import shown_symbol, warnings
from nki_docs.answers.names import target_of
from nki_docs.answers.page import section_text, title_of
from nki_docs.catalog.store import DamagedStore
from nki_docs.context import Context
from nki_docs.records.answers import Answer
from nki_docs.records.results import Result
from nki_docs.records.stored import Entry
from nki_docs.search.encoder import load_encoder
from nki_docs.search.features import Scope, candidates
from nki_docs.search.layers import OFFICIAL_HANDICAP, Layer, Match, ranked
from nki_docs.search.model import ModelUnavailable, model_of
from nki_docs.search.query import Query, understand
from nki_docs.search.ranking import is_doubtful
from nki_docs.search.vectors import Vector

# A result's best passage is joined by its next best while they fit in this many characters.
_FIRST_RESULT_SIZE, _RESULT_SIZE = 1800, 800
_SHORT_SIGNATURE = 300


def search(context: Context, text: str, kind: str | None = None, limit: int = 5, semantic: bool = True) -> Answer:
    """With `semantic` off, no model is loaded or downloaded."""
    catalog, vector, notices = context.catalog, None, []
    query = understand(catalog.bundled, text)
    try:
        if semantic:
            [vector] = load_encoder(model_of(catalog.bundled))([query.text])
    except ModelUnavailable as error:
        notices.append(f"Searched by keywords alone: {error}; run `nki-docs model fetch`")
    scope = Scope(context.sdk, context.chip.name if context.chip else None, kind)
    # The bundle cannot tell what a newer release lacks.
    our_scope = scope._replace(sdk=catalog.newest.sdk) if context.sdk in catalog.newer else scope
    bundled = Layer(catalog.bundled, candidates(catalog.bundled, query, vector, our_scope))
    try:
        status, results = _answer(context, bundled, _official_layer(context, query, vector, scope), limit)
    except DamagedStore as error:
        catalog.notice(str(error))
        status, results = _answer(context, bundled, None, limit)
    if context.sdk != catalog.newest.sdk and any(result.origin == "bundled" for result in results):
        notices.append(f"Our pages describe SDK {catalog.newest.sdk}; look a name up to see how {context.sdk} differs")
    return Answer(text, context.sdk, status, results, "search", vector is not None, tuple(notices))


def _official_layer(context: Context, query: Query, vector: Vector | None, scope: Scope) -> Layer | None:
    store = context.catalog.official(context.sdk)
    if store is None:
        return None
    if vector is not None and model_of(store).name != model_of(context.catalog.bundled).name:
        vector = None
    return Layer(store, candidates(store, query, vector, scope))


def _answer(context: Context, bundled: Layer, official: Layer | None, limit: int) -> tuple[str, tuple[Result, ...]]:
    # For any other release than ours, the official text is the only one written for it.
    handicap = OFFICIAL_HANDICAP if context.sdk == context.catalog.newest.sdk else 0
    matches = list(islice(ranked(bundled, official, handicap), limit))
    if not matches:
        return "not_found", ()
    weak = is_doubtful(bundled.found) and is_doubtful(matches[0].layer.found)
    sizes = [_FIRST_RESULT_SIZE] + [_RESULT_SIZE] * (len(matches) - 1)
    return "weak" if weak else "found", tuple(map(partial(_result, context), matches, sizes))


def _result(context: Context, match: Match, size: int) -> Result:
    best, *others = match.passages
    chosen = [best]
    for passage in others:
        if sum(len(item.text) for item in (*chosen, passage)) <= size:
            chosen.append(passage)
    [entry] = match.layer.store.get(Entry, best.entry)
    blocks = [section_text(item.heading, item.text) for item in sorted(chosen, key=lambda item: bool(item.heading))]
    signature = None
    if target := target_of(context.catalog, entry.id):
        symbol = shown_symbol(context, target)
        signature = symbol.signature if symbol and symbol.sdk == context.sdk else None
        short = [f"```python\n{signature.text}\n```"] if signature and len(signature.text) < _SHORT_SIGNATURE else []
        blocks[:0] = [*short, *(f"> {text}" for text in warnings(context, target, brief=True))]
    sources = tuple(dict.fromkeys(source for item in chosen for source in item.sources))
    return Result(entry.id, entry.kind, title_of(entry), entry.origin, "\n\n".join(blocks), sources, signature)
