"""What is known of each candidate passage for a question. `weights.json` says how much each thing counts."""

import math
from typing import NamedTuple

import numpy as np

from nki_docs.catalog.store import Store
from nki_docs.records.stored import KINDS
from nki_docs.search.keywords import Matches
from nki_docs.search.outline import Mask, Numbers, Outline, in_release, outline_of, searched
from nki_docs.search.query import Query
from nki_docs.search.vectors import Cosines, Vector, cosines

_CANDIDATES = 60  # from each of BM25 and the vectors
# A long question is rarely covered whole. The reverse does not hold below about four telling words, which weigh this.
_SHORT_QUESTION = 16
_WEAK_PASSAGE = 0.6  # a second passage that is weaker than this counts as none
_LIBRARY = ("library", "nkilib")
_KIND_FEATURES = [f"kind_{name}" for name in KINDS]
_IS_KIND = np.eye(len(KINDS), dtype=np.float32)


class Scope(NamedTuple):
    sdk: str
    chip: str | None = None
    kind: str | None = None


class Candidates(NamedTuple):
    numbers: Numbers  # of the passages, in order
    entries: Numbers  # of their entries
    features: dict[str, Vector]  # of each candidate
    signals: dict[str, float]  # of whether any candidate answers

    @property
    def semantic(self) -> bool:
        """Whether vectors took part."""
        return "cosine" in self.features


def candidates(store: Store, query: Query, matches: Matches, vector: Vector | None, scope: Scope) -> Candidates:
    """The best passages by keywords and by meaning, with their features."""
    outline, release = outline_of(store), in_release(store, scope.sdk)
    near = None if vector is None else cosines(store, vector, len(outline.entry))
    allowed = searched(store, scope.kind, scope.sdk)
    chosen = _best_by_keywords(matches, allowed)
    if near is not None:
        chosen += _best_by_meaning(near, allowed)
    numbers = np.array(sorted(set(chosen)), np.int64)  # np.unique would first import numpy.ma
    owners = outline.entry[numbers]
    # Whoever names a symbol of other releases wants its page. Otherwise one that is yet to come is no answer.
    elsewhere = release.elsewhere[owners]
    elsewhere[elsewhere] = [not _is_named(outline.entries[entry].id, query) for entry in owners[elsewhere].tolist()]
    kept = ~(elsewhere & release.to_come[owners])
    numbers, owners, elsewhere = numbers[kept], owners[kept], elsewhere[kept]
    # The passages of each candidate's entry, side by side, so that one call reduces every entry.
    sizes, firsts = outline.size[owners], outline.first[owners]
    starts = sizes.cumsum() - sizes
    siblings = np.arange(sizes.sum()) + (firsts - starts).repeat(sizes)
    features = _keyword_features(matches, numbers, siblings, starts)
    features["other_chip"] = _is_for_other_chips(outline, owners, query, scope).astype(np.float32)
    features["other_release"] = elsewhere.astype(np.float32)
    features["lead"] = (numbers == firsts).astype(np.float32)
    features.update(zip(_KIND_FEATURES, _IS_KIND.take(outline.kind[owners], axis=1), strict=True))
    features["library_asked"] = features["kind_library"] * any(term.word in _LIBRARY for term in query.terms)
    if near is not None:
        features["cosine"] = near.best[numbers]
        features["text_cosine"] = near.of_text[numbers]
        features["entry_cosine"] = np.maximum.reduceat(near.best[siblings], starts)
    features["second_passage"] = second_passage(features, owners)
    return Candidates(numbers, owners, features, _signals(matches, features))


def _best_by_keywords(matches: Matches, allowed: Mask) -> list[int]:
    scores = matches.scores.sum(axis=0)
    [pool] = np.nonzero(allowed & (scores > 0))
    if len(pool) > _CANDIDATES:
        pool = pool[scores[pool].argpartition(-_CANDIDATES)[-_CANDIDATES:]]
    return list(pool.tolist())


def _best_by_meaning(near: Cosines, allowed: Mask) -> list[int]:
    pool = near.nearest[allowed[near.nearest] & (near.best[near.nearest] > 0)]
    return list(dict.fromkeys(pool.tolist()))[:_CANDIDATES]


def _keyword_features(matches: Matches, numbers: Numbers, siblings: Numbers, starts: Numbers) -> dict[str, Vector]:
    own, whole_entry = matches.scores.take(numbers, axis=1), matches.scores.take(siblings, axis=1)
    highest = np.maximum.reduceat(whole_entry, starts, axis=1)
    lowest = np.minimum.reduceat(whole_entry, starts, axis=1)
    # A word of the title is in every passage, and how often a passage repeats it says nothing.
    levelled = np.where(lowest > 0, highest, own).sum(axis=0)
    shares = matches.weights / matches.total
    return {
        "bm25": levelled / matches.total,
        "bm25_share": levelled / (levelled.max(initial=0) or 1),
        "coverage": shares @ (own > 0),
        "entry_coverage": shares @ (highest > 0),
    }


def second_passage(features: dict[str, Vector], entries: Numbers) -> Vector:
    """For each candidate, the strength of its entry's second strongest. An entry on the subject has several."""
    strengths = features["bm25_share"] + features.get("cosine", 0)
    strongest_first = strengths[np.lexsort((-strengths, entries))]
    start, end = entries.searchsorted(entries, "left"), entries.searchsorted(entries, "right")
    second = np.where(start + 1 < end, strongest_first.take(start + 1, mode="clip"), 0)
    return np.maximum(second, _WEAK_PASSAGE)


def _signals(matches: Matches, features: dict[str, Vector]) -> dict[str, float]:
    signals = {
        "best_coverage": float(features["coverage"].max(initial=0)),
        "unknown_words": float(matches.weights @ ~matches.known / matches.total),
        "length": math.log(max(matches.total, _SHORT_QUESTION)),
    }
    if "cosine" in features:
        signals["best_cosine"] = float(features["cosine"].max(initial=0))
    return signals


def _is_named(entry: str, query: Query) -> bool:
    """A plain word, such as "profile", names no symbol."""
    name = entry.rpartition(".")[2]
    return (name if "_" in name else f".{name}") in query.text


def _is_for_other_chips(outline: Outline, owners: Numbers, query: Query, scope: Scope) -> Mask:
    """A chip that the question names goes before `--target`."""
    wanted = query.chips or {scope.chip} - {None}
    if not wanted:
        return np.zeros(len(owners), np.bool_)
    limits = (outline.entries[entry].chips for entry in owners.tolist())
    return np.array([bool(chips and wanted.isdisjoint(chips)) for chips in limits], np.bool_)
