"""What is known of each candidate passage for a question. `weights.json` says how much each thing counts."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from nki_docs.catalog.passages import (
    entries_of,
    entry_fields,
    hidden_passages,
    passage_count,
    passage_kinds,
    passages_of_entry,
)
from nki_docs.catalog.store import Store
from nki_docs.records.ranges import bounds, includes, release_key
from nki_docs.records.stored import KINDS
from nki_docs.search.keywords import keyword_matches
from nki_docs.search.query import Query
from nki_docs.search.vectors import Vector, cosines

_CANDIDATES = 60  # from each of BM25 and the vectors
# A long question is rarely covered whole. The reverse does not hold below about four telling words, which weigh this.
_SHORT_QUESTION = 16


class Scope(NamedTuple):
    sdk: str
    chip: str | None = None
    kind: str | None = None


class Traits(NamedTuple):
    kind: str
    passages: list[int]
    chips: list[str]
    releases: str  # the range that has the symbol, or the past release that a page tells of
    is_symbol: bool


class Candidates(NamedTuple):
    numbers: list[int]
    entries: list[str]
    features: dict[str, Vector]  # of each candidate
    signals: dict[str, float]  # of whether any candidate answers

    @property
    def semantic(self) -> bool:
        """Whether vectors took part."""
        return "cosine" in self.features


@lru_cache(maxsize=4096)
def _traits(store: Store, name: str) -> Traits:
    kind, chips, documented, describes = entry_fields(store, name, "kind", "chips", "documented", "sdk")
    return Traits(kind, passages_of_entry(store, name), chips or [], documented or describes or "", bool(documented))


@lru_cache(maxsize=32)
def _searched(store: Store, kind: str | None, sdk: str) -> NDArray[np.int64]:
    """The pages of check rules repeat what other pages say of NKI, so they are searched only on request."""
    kinds = np.array(passage_kinds(store), np.str_)
    wanted = kinds == kind if kind else kinds != "rule"
    wanted[hidden_passages(store, sdk)] = False
    return np.flatnonzero(wanted)


def _best(scores: Vector, pool: NDArray[np.int64]) -> list[int]:
    return [
        int(number) for number in pool[np.argsort(-scores[pool], kind="stable")[:_CANDIDATES]] if scores[number] > 0
    ]


def candidates(
    store: Store, query: Query, vector: Vector | None, scope: Scope, reference: Store | None = None
) -> Candidates:
    """A `reference` lends its word statistics to a store that is too small to have any."""
    matches = keyword_matches(store, query, reference)
    bm25, present = matches.scores.sum(axis=0), matches.scores > 0
    near = None if vector is None else cosines(store, vector, passage_count(store))
    allowed = _searched(store, scope.kind, scope.sdk)
    numbers = sorted({*_best(bm25, allowed), *(() if near is None else _best(near, allowed))})
    offered = dict(zip(numbers, entries_of(store, numbers), strict=True))
    numbers = [
        number for number, entry in offered.items() if not _is_to_come(entry, _traits(store, entry), query, scope)
    ]
    entries = [offered[number] for number in numbers]
    traits = [_traits(store, entry) for entry in entries]
    total = float(matches.weights.sum()) or 1.0
    # The passages of each candidate's entry, side by side, so that one call reduces every entry.
    sizes = np.array([len(item.passages) for item in traits], np.int64)
    starts, siblings = np.cumsum(sizes) - sizes, [number for item in traits for number in item.passages]
    own = matches.scores[:, siblings]
    highest, lowest = np.maximum.reduceat(own, starts, axis=1), np.minimum.reduceat(own, starts, axis=1)
    # A word of the title is in every passage, and how often a passage repeats it says nothing.
    levelled = np.where(lowest > 0, highest, matches.scores[:, numbers]).sum(axis=0)
    columns: dict[str, ArrayLike] = {
        "bm25": levelled / total,
        "bm25_share": levelled / (levelled.max(initial=0) or 1),
        "entry_coverage": matches.weights @ (highest > 0) / total,
        "other_chip": [_is_for_other_chips(item.chips, query, scope) for item in traits],
        "other_release": [
            _is_superseded(entry, item, query, scope) for entry, item in zip(entries, traits, strict=True)
        ],
        "lead": [number == item.passages[0] for number, item in zip(numbers, traits, strict=True)],
        **{f"kind_{name}": [item.kind == name for item in traits] for name in KINDS},
    }
    signals = {
        "coverage": float((matches.weights @ present[:, numbers]).max(initial=0) / total),
        "unknown_words": float(matches.weights @ ~matches.known / total),
        "length": math.log(max(total, _SHORT_QUESTION)),
    }
    if near is not None:
        columns["cosine"] = near[numbers]
        columns["entry_cosine"] = np.maximum.reduceat(near[siblings], starts)
        signals["cosine"] = float(near[numbers].max(initial=0))
    features = {name: np.asarray(column, np.float32) for name, column in columns.items()}
    return Candidates(numbers, entries, features, signals)


def _is_superseded(entry: str, traits: Traits, query: Query, scope: Scope) -> bool:
    """Whoever names a removed symbol wants its page. A plain word, such as "profile", names none."""
    if includes(traits.releases, scope.sdk):
        return False
    name = entry.rpartition(".")[2]
    return (name if "_" in name else f".{name}") not in query.text


def _is_to_come(entry: str, traits: Traits, query: Query, scope: Scope) -> bool:
    """A symbol that only later releases have is no answer, unless it was asked for."""
    if not traits.is_symbol or not _is_superseded(entry, traits, query, scope):
        return False
    return release_key(scope.sdk) < release_key(bounds(traits.releases)[0][0])


def _is_for_other_chips(chips: list[str], query: Query, scope: Scope) -> bool:
    """A chip that the question names goes before `--target`."""
    wanted = query.chips or {scope.chip} - {None}
    return bool(chips and wanted and wanted.isdisjoint(chips))
