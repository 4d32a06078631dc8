"""The search in whole numbers gives the cosines that the stored vectors have."""

import faiss
import numpy as np
import pytest

from nki_docs.catalog.catalog import bundled_catalog
from nki_docs.catalog.passages import passage_count
from nki_docs.search.vectors import VECTORS_PER_PASSAGE, cosines


@pytest.mark.parametrize("seed", range(5))
def test_cosines_are_those_of_the_decoded_vectors(seed):
    store, random = bundled_catalog().bundled, np.random.default_rng(seed)
    index = faiss.deserialize_index(np.frombuffer(store.blob("vectors"), np.uint8))
    stored = index.index.reconstruct_n(0, index.ntotal)
    owners = faiss.vector_to_array(index.id_map) // VECTORS_PER_PASSAGE
    vector = stored[random.integers(len(stored))] + random.normal(0.01, 0.03, stored.shape[1]).astype(np.float32)
    vector /= np.linalg.norm(vector)
    expected = np.full(passage_count(store), -1, np.float32)
    np.maximum.at(expected, owners, stored @ vector)

    found = cosines(store, vector, passage_count(store))

    nearest = np.argsort(-expected)[:60]
    assert found.best[nearest] == pytest.approx(expected[nearest], abs=0.002)
    assert found.nearest[0] == nearest[0]


def test_a_search_leaves_the_threads_of_the_callers_faiss_alone():
    store, threads = bundled_catalog().bundled, faiss.omp_get_max_threads()
    faiss.omp_set_num_threads(3)
    try:
        cosines(store, np.eye(1, 384, dtype=np.float32)[0], passage_count(store))
        assert faiss.omp_get_max_threads() == 3
    finally:
        faiss.omp_set_num_threads(threads)
