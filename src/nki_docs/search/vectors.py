"""Cosines from a store's FAISS index."""

from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nki_docs.catalog.store import Store

Vector = NDArray[np.float32]

# A vector's label is its passage's number times this, plus its slot: 0 for the text, then each question.
VECTORS_PER_PASSAGE = 64
_NEAREST = 400


@lru_cache(maxsize=4)
def _index(store: Store) -> Any:
    import faiss

    data = store.blob("vectors")
    try:
        return data and faiss.deserialize_index(np.frombuffer(data, np.uint8))
    except (RuntimeError, MemoryError):
        raise store.damaged("bad vector index") from None


def cosines(store: Store, vector: Vector, passages: int) -> Vector | None:
    """For each passage, the best cosine of its text and its questions. None when the store has no vectors.

    A vector beyond the nearest gets the cosine of the farthest found, which bounds its own.
    """
    index = _index(store)
    if not index:
        return None
    [found], [labels] = index.search(vector[None, :], min(_NEAREST, index.ntotal))
    best = np.full(passages, found[-1], np.float32)
    np.maximum.at(best, labels // VECTORS_PER_PASSAGE, found)
    return best
