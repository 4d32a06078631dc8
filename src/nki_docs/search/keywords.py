"""BM25 from FTS5, term by term, so that a synonym counts once and a missing word shows."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from nki_docs.catalog.passages import bm25_scores, passage_count
from nki_docs.catalog.store import Store
from nki_docs.search.query import Query
from nki_docs.search.vectors import Vector

SYNONYM_WEIGHT = 0.7


class Matches(NamedTuple):
    scores: Vector  # a row for each term, a column for each passage
    weights: Vector  # how much each term tells: its inverse document frequency
    known: NDArray[np.bool_]  # whether any passage has the term


@lru_cache(maxsize=2048)
def _postings(store: Store, phrase: str) -> NDArray[np.void]:
    """The words that cost most to score, such as "kernel", are also those that questions repeat."""
    return np.array(bm25_scores(store, phrase), [("passage", np.int32), ("score", np.float32)])


def _rarity(having: int, count: int) -> float:
    """The factor that FTS5 puts in each score. It is next to nothing for a word in half of the passages."""
    return max(math.log((count - having + 0.5) / (having + 0.5)), 1e-6)


def _scores(store: Store, phrase: str, count: int, reference: Store | None) -> Vector:
    scores, found = np.zeros(count, np.float32), _postings(store, phrase)
    scores[found["passage"]] = found["score"]
    if reference:
        pooled = _rarity(len(found) + len(_postings(reference, phrase)), count + passage_count(reference))
        scores *= pooled / _rarity(len(found), count)
    return scores


def keyword_matches(store: Store, query: Query, reference: Store | None = None) -> Matches:
    """A few notes cannot tell a rare word from a common one, so their words are counted with a `reference`'s."""
    count = passage_count(store)
    pooled = count + (passage_count(reference) if reference else 0)
    known = np.zeros(len(query.terms), np.bool_)
    scores, weights = np.zeros((len(query.terms), count), np.float32), np.zeros(len(query.terms), np.float32)
    for row, term in enumerate(query.terms):
        own = _scores(store, term.word, count, reference)
        alike = [SYNONYM_WEIGHT * _scores(store, phrase, count, reference) for phrase in term.synonyms]
        scores[row] = term.weight * np.max([own, *alike], axis=0)
        having = np.count_nonzero(own) or np.count_nonzero(scores[row])
        if reference:
            having += len(_postings(reference, term.word)) or sum(
                len(_postings(reference, item)) for item in term.synonyms
            )
        weights[row], known[row] = term.weight * math.log((pooled + 1) / (having + 0.5)), having > 0
    return Matches(scores, weights, known)
