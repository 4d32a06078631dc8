"""Cosines from a store's FAISS index."""

from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from nki_docs.catalog.store import Store

Vector = NDArray[np.float32]

# A vector's label is its passage's number times this, plus its slot: 0 for the text, then each question.
VECTORS_PER_PASSAGE = 64
_NEAREST = 400


class Cosines(NamedTuple):
    """For each passage. A vector beyond the nearest gets the cosine of the farthest found, which bounds its own."""

    best: Vector  # of its text and its questions
    of_text: Vector


@lru_cache(maxsize=4)
def _index(store: Store) -> Any:
    import faiss

    data = store.blob("vectors")
    try:
        return data and faiss.deserialize_index(np.frombuffer(data, np.uint8))
    except (RuntimeError, MemoryError):
        raise store.damaged("bad vector index") from None


def cosines(store: Store, vector: Vector, passages: int) -> Cosines | None:
    """None when the store has no vectors."""
    index = _index(store)
    if not index:
        return None
    [found], [labels] = index.search(vector[None, :], min(_NEAREST, index.ntotal))
    best, of_text = np.full((2, passages), found[-1], np.float32)
    numbers, slots = np.divmod(labels, VECTORS_PER_PASSAGE)
    np.maximum.at(best, numbers, found)
    of_text[numbers[slots == 0]] = found[slots == 0]
    return Cosines(best, of_text)
