"""BM25 from FTS5, term by term, so that a synonym counts once and a missing word shows."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from nki_docs.catalog.store import Store
from nki_docs.search.query import Query
from nki_docs.search.vectors import Vector

SYNONYM_WEIGHT = 0.7
_FIELD_WEIGHTS = "2, 2, 1, 0.3, 1.5"  # title, heading, body, code, asks


class Matches(NamedTuple):
    scores: Vector  # a row for each term, a column for each passage
    weights: Vector  # how much each term tells: its inverse document frequency


@lru_cache(maxsize=4)
def passage_count(store: Store) -> int:
    return int(store.rows("SELECT coalesce(max(id) + 1, 0) FROM passages")[0][0])


@lru_cache(maxsize=2048)
def _postings(store: Store, phrase: str) -> NDArray[np.void]:
    """The words that cost most to score, such as "kernel", are also those that questions repeat."""
    query = f"SELECT rowid, -bm25(terms, {_FIELD_WEIGHTS}) FROM terms WHERE terms MATCH ?"
    return np.array(store.rows(query, f'"{phrase}"'), [("passage", np.int32), ("score", np.float32)])


def _scores(store: Store, phrase: str) -> Vector:
    scores, found = np.zeros(passage_count(store), np.float32), _postings(store, phrase)
    scores[found["passage"]] = found["score"]
    return scores


def keyword_matches(store: Store, query: Query) -> Matches:
    count = passage_count(store)
    scores, weights = np.zeros((len(query.terms), count), np.float32), np.zeros(len(query.terms), np.float32)
    for row, term in enumerate(query.terms):
        own = _scores(store, term.word)
        alike = [SYNONYM_WEIGHT * _scores(store, phrase) for phrase in term.synonyms]
        scores[row] = term.weight * np.max([own, *alike], axis=0)
        having = np.count_nonzero(own) or np.count_nonzero(scores[row])
        weights[row] = term.weight * math.log((count + 1) / (having + 0.5))
    return Matches(scores, weights)
