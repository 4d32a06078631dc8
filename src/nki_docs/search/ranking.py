"""Fuses BM25 and vector matches into one list of passages, the best of each entry."""

from typing import NamedTuple

from nki_docs.records import Passage
from nki_docs.search.terms import indexed_terms
from nki_docs.search.vectors import Vector, nearest
from nki_docs.store import Store


class Hit(NamedTuple):
    passage: Passage
    score: float


def rank(store: Store, text: str, vector: Vector | None, kind: str | None, limit: int) -> list[Hit]:
    match = " OR ".join(f'"{term}"' for term in dict.fromkeys(indexed_terms(text)))
    query = "SELECT rowid FROM terms WHERE terms MATCH ? ORDER BY bm25(terms, 2, 2, 1, 0.3, 1.5) LIMIT 200"
    lists = [[number for (number,) in store.rows(query, match)] if match else []]
    if vector is not None:
        lists.append(list(dict.fromkeys(number for number, _, _ in nearest(store, vector, 200))))
    scores: dict[int, float] = {}
    for numbers in lists:
        for place, number in enumerate(numbers):
            scores[number] = scores.get(number, 0) + 1 / (20 + place)
    hits: dict[str, Hit] = {}
    for number in sorted(scores, key=scores.__getitem__, reverse=True):
        [(entry, its_kind, data)] = store.rows("SELECT entry, kind, data FROM passages WHERE id = ?", number)
        if entry not in hits and kind in (None, its_kind) and len(hits) < limit:
            hits[entry] = Hit(store.decoded(Passage, data), scores[number])
    return list(hits.values())
