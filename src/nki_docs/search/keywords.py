"""BM25 from FTS5, term by term, so that a synonym counts once and a missing word shows."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from nki_docs.catalog.passages import passage_count
from nki_docs.catalog.store import Store
from nki_docs.search.postings import count_having, postings
from nki_docs.search.query import Query
from nki_docs.search.vectors import Vector

SYNONYM_WEIGHT = 0.7


class Matches(NamedTuple):
    scores: Vector  # a row for each term, a column for each passage
    weights: Vector  # how much each term tells: its inverse document frequency
    known: NDArray[np.bool_]  # whether any passage has the term
    total: float  # how much the whole question tells


def _rarity(having: int, count: int) -> float:
    """The factor that FTS5 puts in each score. It is next to nothing for a word in half of the passages."""
    return max(math.log((count - having + 0.5) / (having + 0.5)), 1e-6)


def _rescaling(having: int, count: int, phrase: str, reference: Store | None) -> float:
    """From the phrase's rarity in its own store to that in the reference too."""
    if reference is None:
        return 1.0
    pooled = _rarity(having + count_having(reference, phrase), count + passage_count(reference))
    return pooled / _rarity(having, count)


def keyword_matches(store: Store, query: Query, reference: Store | None = None) -> Matches:
    """A few notes cannot tell a rare word from a common one, so their words are counted with a `reference`'s."""
    count = passage_count(store)
    pooled = count + (passage_count(reference) if reference else 0)
    known = np.zeros(len(query.terms), np.bool_)
    scores, weights = np.zeros((len(query.terms), count), np.float32), np.zeros(len(query.terms), np.float32)
    for row, term in enumerate(query.terms):
        term_scores = scores[row]
        for phrase, share in ((term.word, 1.0), *((phrase, SYNONYM_WEIGHT) for phrase in term.synonyms)):
            found = postings(store, phrase)
            scale = term.weight * share * _rescaling(len(found.passages), count, phrase, reference)
            np.maximum.at(term_scores, found.passages, scale * found.scores)
        having = count_having(store, term.word) or int(np.count_nonzero(term_scores))
        if reference:
            having += count_having(reference, term.word) or sum(count_having(reference, item) for item in term.synonyms)
        weights[row], known[row] = term.weight * math.log((pooled + 1) / (having + 0.5)), having > 0
    return Matches(scores, weights, known, float(weights.sum()) or 1.0)
