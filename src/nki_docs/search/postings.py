"""The passages that have a word or phrase, with its BM25 score in each."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from nki_docs.catalog.passages import bm25_scores
from nki_docs.catalog.store import Store
from nki_docs.search.vectors import Vector

_PACKED = np.dtype([("passage", "<i4"), ("score", "<f4")])


class Postings(NamedTuple):
    passages: NDArray[np.intp]
    scores: Vector


@lru_cache(maxsize=2048)
def postings(store: Store, phrase: str) -> Postings:
    """A word counts with this ending or another."""
    packed = np.frombuffer(bm25_scores(store, phrase), _PACKED)
    return Postings(packed["passage"].astype(np.intp), packed["score"].copy())


def count_having(store: Store, phrase: str) -> int:
    """How many passages have it."""
    return len(postings(store, phrase).passages)
