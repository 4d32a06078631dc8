"""Answers a question with the passages that answer it, best first."""

from itertools import chain, islice, repeat

from nki_docs.answers.facts import shown_symbol
from nki_docs.answers.names import target_of
from nki_docs.answers.notes import warnings
from nki_docs.answers.wording import sources_for
from nki_docs.catalog.catalog import Layer
from nki_docs.context import Context
from nki_docs.records.answers import Answer, Status
from nki_docs.records.page import Definition, Page
from nki_docs.records.passage import Passage
from nki_docs.records.results import Result, result_of
from nki_docs.records.stored import Entry, Kind, Release, Section
from nki_docs.records.wording import text_for
from nki_docs.search.encoder import load_encoder
from nki_docs.search.features import Scope, candidates
from nki_docs.search.keywords import keyword_matches
from nki_docs.search.layers import OFFICIAL_HANDICAP, Match, Offer, beside, ranked
from nki_docs.search.model import ModelUnavailable, model_of
from nki_docs.search.query import Query, understand
from nki_docs.search.ranking import is_doubtful
from nki_docs.search.vectors import Vector

# A result's best passage is joined by its next best while they fit in this many characters.
_FIRST_RESULT_SIZE, _RESULT_SIZE = 1800, 800
_SHORT_SIGNATURE = 300


def search(context: Context, text: str, kind: Kind | None = None, limit: int = 5, semantic: bool = True) -> Answer:
    """With `semantic` off, no model is loaded or downloaded."""
    catalog = context.catalog
    layers = [layer for layer in catalog.layers if layer.origin != "official" or layer.name == context.sdk]
    query = understand([layer.store for layer in layers], text)
    notices = [f"Searched for {word!r} in place of {typed!r}, which no page has" for typed, word in query.mended]
    vector = None
    try:
        if semantic:
            [vector] = load_encoder(model_of(catalog.bundled))([query.text])
    except ModelUnavailable as error:
        notices.append(f"Searched by keywords alone: {error}; run `nki-docs model fetch`")
    offers: list[Offer] = []
    for layer in layers:
        offer = _offer(context, layer, query, vector, kind)
        offers.append(offer._replace(found=beside(offers[0].found, offer.found)) if layer.origin == "local" else offer)
    matches = list(islice(ranked(offers), limit))
    sizes = chain([_FIRST_RESULT_SIZE], repeat(_RESULT_SIZE))
    results = tuple(_result(context, match, size) for match, size in zip(matches, sizes, strict=False))
    if not catalog.bundled.get(Release, context.sdk) and any(result.origin == "bundled" for result in results):
        notices.append(f"Our pages describe SDK {catalog.newest.sdk}; look a name up to see how {context.sdk} differs")
    return Answer(text, context.sdk, _status(offers, matches), results, "search", vector is not None, tuple(notices))


def _offer(context: Context, layer: Layer, query: Query, vector: Vector | None, kind: Kind | None) -> Offer:
    catalog = context.catalog
    is_ours = bool(catalog.bundled.get(Release, context.sdk))
    # The bundle cannot tell what a newer release lacks.
    sdk = catalog.newest.sdk if layer.origin == "bundled" and not is_ours else context.sdk
    if model_of(layer.store).name != model_of(catalog.bundled).name:
        vector = None
    keywords = keyword_matches(layer.store, query, catalog.bundled if layer.origin == "local" else None)
    found = candidates(layer.store, query, keywords, vector, Scope(sdk, context.chip and context.chip.name, kind))
    # For the old package, and for a release newer than ours, only the official text is complete.
    is_covered = is_ours and context.release.package == catalog.newest.package
    return Offer(layer.store, found, OFFICIAL_HANDICAP if layer.origin == "official" and is_covered else 0)


def _status(offers: list[Offer], matches: list[Match]) -> Status:
    if not matches:
        return "not_found"
    return "weak" if is_doubtful(offers[0].found) and is_doubtful(matches[0].offer.found) else "found"


def _in_release(passage: Passage, sdk: str) -> Passage:
    return passage._replace(text=text_for(passage.text, passage.spans, sdk)) if passage.spans else passage


def _result(context: Context, match: Match, size: int) -> Result:
    best, *others = (_in_release(item, context.sdk) for item in match.passages)
    chosen = [best]
    for passage in others:
        if sum(len(item.text) for item in (*chosen, passage)) <= size:
            chosen.append(passage)
    [entry] = match.offer.store.get(Entry, best.entry)
    lead_first = sorted(chosen, key=lambda item: bool(item.heading))
    parts = Page(tuple(Section(item.heading, item.text, item.sources) for item in lead_first))
    signature, target = None, target_of(context.catalog, entry.id)
    if target:
        symbol = shown_symbol(context, target)
        signature = symbol.signature if symbol and symbol.sdk == context.sdk else None
        if signature and len(signature.text) < _SHORT_SIGNATURE:
            parts = parts._replace(definition=Definition(signature.text))
        parts = parts._replace(notes=tuple(warnings(context, target, brief=True)))
    sources = (source for item in chosen for source in item.sources)
    return result_of(entry, parts, sources_for(context, sources, target.history if target else ()), signature)
