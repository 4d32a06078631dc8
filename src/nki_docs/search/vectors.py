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
    nearest: NDArray[np.int64]  # the passage of each of the nearest vectors, nearest first


class _Index(NamedTuple):
    """A store's index, read as whole numbers: a component of a vector is `middle + step * code`."""

    codes: Any
    middle: float
    step: float


@lru_cache(maxsize=4)
def _index(store: Store) -> _Index | None:
    import faiss

    data = store.blob("vectors")
    if not data:
        return None
    try:
        index: Any = faiss.deserialize_index(np.frombuffer(data, np.uint8))
    except (RuntimeError, MemoryError):
        raise store.damaged("bad vector index") from None
    quantized: Any = faiss.downcast_index(index.index)
    lowest, width = faiss.vector_to_array(quantized.sq.trained).tolist()
    # The same bytes as signed numbers, which FAISS multiplies twice as fast as the floats that they stand for.
    quantized.sq.qtype = faiss.ScalarQuantizer.QT_8bit_direct_signed
    return _Index(index, lowest + width * 128.5 / 255, width / 255)


def _nearest(index: _Index, vector: Vector) -> tuple[Vector, NDArray[np.int64]]:
    """The cosines and labels of the nearest vectors, nearest first."""
    import faiss

    scale = 127 / float(np.abs(vector).max())
    threads = faiss.omp_get_max_threads()
    # One question is work for one thread, and on a busy machine the wait for the others takes ten times as long.
    faiss.omp_set_num_threads(1)
    try:
        [products], [labels] = index.codes.search(np.rint(vector * scale)[None, :], min(_NEAREST, index.codes.ntotal))
    finally:
        faiss.omp_set_num_threads(threads)
    return products * (index.step / scale) + index.middle * float(vector.sum()), labels


def cosines(store: Store, vector: Vector, passages: int) -> Cosines | None:
    """None when the store has no vectors."""
    index = _index(store)
    if index is None:
        return None
    found, labels = _nearest(index, vector)
    best, of_text = np.full((2, passages), found[-1], np.float32)
    numbers, slots = np.divmod(labels, VECTORS_PER_PASSAGE)
    np.maximum.at(best, numbers, found)
    is_text = slots == 0
    of_text[numbers[is_text]] = found[is_text]
    return Cosines(best, of_text, numbers)
