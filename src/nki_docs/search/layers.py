"""Ranks the bundled and the official passages together, so that no topic fills the list twice."""

from collections.abc import Iterator
from typing import NamedTuple

from nki_docs.catalog.store import Store
from nki_docs.records.stored import Passage, Source
from nki_docs.search.features import Candidates
from nki_docs.search.ranking import Hit, hits, scores

# Our pages are shorter and were checked against the release notes, so the official text must be clearly better.
OFFICIAL_HANDICAP = 4.0


class Layer(NamedTuple):
    store: Store
    found: Candidates


class Match(NamedTuple):
    layer: Layer
    passages: list[Passage]  # of one entry, best first


def ranked(bundled: Layer, official: Layer | None, handicap: float) -> Iterator[Match]:
    pool: list[tuple[Hit, Layer]] = [(hit, bundled) for hit in hits(bundled.found)]
    if official:
        if pool and "cosine" in bundled.found.features and "cosine" not in official.found.features:
            # Synced without the model: bring its keyword scores onto the same scale.
            handicap -= pool[0][0].score - float(scores(bundled.found, semantic=False).max())
        pool += [(hit, official) for hit in hits(official.found, -handicap)]
    shown: list[tuple[Layer, Passage]] = []
    for hit, layer in sorted(pool, key=lambda item: -item[0].score):
        query = "SELECT data FROM passages WHERE id = ?"
        passages = [layer.store.decoded(Passage, layer.store.rows(query, number)[0][0]) for number in hit.passages[:3]]
        if not any(other is not layer and _same_topic(passages[0], seen) for other, seen in shown):
            shown.append((layer, passages[0]))
            yield Match(layer, passages)


def _same_topic(one: Passage, other: Passage) -> bool:
    return one.entry == other.entry or _overlap(one.sources[0], other.sources[0])


def _overlap(one: Source, other: Source) -> bool:
    if one.lines is None or other.lines is None or one.path != other.path:
        return False
    return one.lines[0] <= other.lines[1] and other.lines[0] <= one.lines[1]
