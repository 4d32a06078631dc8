"""Ranks the passages of all layers together, so that no topic fills the list twice."""

import heapq
from collections.abc import Iterator, Sequence
from itertools import repeat
from typing import NamedTuple

from nki_docs.catalog.passages import passage
from nki_docs.catalog.store import Store
from nki_docs.records.passage import Passage
from nki_docs.records.stored import Source
from nki_docs.search.features import Candidates, second_passage
from nki_docs.search.ranking import hits, scores

# Our pages are shorter and were checked against the release notes, so the official text must be clearly better.
OFFICIAL_HANDICAP = 4.0


class Offer(NamedTuple):
    """The candidates of one layer, and how much lower than the bundle's they rank."""

    store: Store
    found: Candidates
    handicap: float = 0


class Match(NamedTuple):
    offer: Offer
    passages: list[Passage]  # of one entry, best first


def beside(ours: Candidates, notes: Candidates) -> Candidates:
    """The notes' keyword scores as shares of the bundle's best, since the best of a few notes may be no match."""
    best = ours.features["bm25"].max(initial=0)
    if not best:
        return notes
    features = {**notes.features, "bm25_share": notes.features["bm25"] / best}
    return notes._replace(features={**features, "second_passage": second_passage(features, notes.entries)})


def ranked(offers: Sequence[Offer]) -> Iterator[Match]:
    """Entries, best first. The first offer is the bundle's."""
    ours = offers[0].found
    streams = []
    for offer in offers:
        shift = -offer.handicap
        if ours.numbers.size and ours.semantic and not offer.found.semantic:
            # Synced without the model: bring its keyword scores onto the same scale.
            shift += float(scores(ours, semantic=True).max() - scores(ours, semantic=False).max())
        streams.append(zip(hits(offer.found, shift), repeat(offer)))
    shown: list[tuple[Offer, Passage]] = []
    for hit, offer in heapq.merge(*streams, key=lambda item: -item[0].score):
        passages = [passage(offer.store, number) for number in hit.passages[:3]]
        if not any(other is not offer and _same_topic(passages[0], seen) for other, seen in shown):
            shown.append((offer, passages[0]))
            yield Match(offer, passages)


def _same_topic(one: Passage, other: Passage) -> bool:
    return one.entry == other.entry or _overlap(one.sources[0], other.sources[0])


def _overlap(one: Source, other: Source) -> bool:
    if one.lines is None or other.lines is None or one.path != other.path:
        return False
    return one.lines[0] <= other.lines[1] and other.lines[0] <= one.lines[1]
