"""Nearest vectors in a store's FAISS index."""

from functools import lru_cache
from typing import Any

import faiss
import numpy as np
from numpy.typing import NDArray

from nki_docs.store import Store

Vector = NDArray[np.float32]

# A vector's label is its passage's number times this, plus its slot: 0 for the text, then each question.
VECTORS_PER_PASSAGE = 64


@lru_cache(maxsize=4)
def _index(store: Store) -> Any:
    data = store.blob("vectors")
    try:
        return data and faiss.deserialize_index(np.frombuffer(data, np.uint8))
    except (RuntimeError, MemoryError):
        raise store.damaged("bad vector index") from None


def nearest(store: Store, vector: Vector, count: int) -> list[tuple[int, bool, float]]:
    """Rows of a passage's number, whether one of its questions matched, and the cosine."""
    index = _index(store)
    if not index:
        return []
    cosines, labels = index.search(vector[None, :], count)
    found = zip(labels[0].tolist(), cosines[0].tolist(), strict=True)
    return [
        (label // VECTORS_PER_PASSAGE, label % VECTORS_PER_PASSAGE > 0, cosine) for label, cosine in found if label >= 0
    ]
