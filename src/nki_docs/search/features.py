"""What is known of each candidate passage for a question. `weights.json` says how much each thing counts."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from nki_docs.catalog.store import Store
from nki_docs.records.stored import KINDS
from nki_docs.search.keywords import Matches
from nki_docs.search.outline import Mask, Numbers, Outline, in_release, outline_of, searched
from nki_docs.search.query import Query
from nki_docs.search.vectors import Vector, cosines

_CANDIDATES = 60  # from each of BM25 and the vectors
# A long question is rarely covered whole. The reverse does not hold below about four telling words, which weigh this.
_SHORT_QUESTION = 16
_WEAK_PASSAGE = 0.6  # a second passage that is weaker than this counts as none
_LIBRARY = ("library", "nkilib")


class Scope(NamedTuple):
    sdk: str
    chip: str | None = None
    kind: str | None = None


class Candidates(NamedTuple):
    numbers: list[int]
    entries: list[str]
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
    numbers = _best(matches.scores.sum(axis=0), allowed)
    if near is not None:
        numbers = np.concatenate([numbers, _best(near.best, allowed)])
    numbers = np.array(sorted(set(numbers.tolist())), np.int64)  # np.unique would first import numpy.ma
    # Whoever names a symbol of other releases wants its page. Otherwise one that is yet to come is no answer.
    named = np.array(
        [_is_named(outline.entries[entry].id, query) for entry in outline.entry[numbers].tolist()], np.bool_
    )
    kept = named | ~release.to_come[outline.entry[numbers]]
    numbers, named = numbers[kept], named[kept]
    owners = outline.entry[numbers]
    # The passages of each candidate's entry, side by side, so that one call reduces every entry.
    sizes = outline.size[owners]
    starts = np.cumsum(sizes) - sizes
    siblings = np.arange(sizes.sum()) + np.repeat(outline.first[owners] - starts, sizes)
    columns = _keyword_features(matches, numbers, siblings, starts)
    columns |= {
        "other_chip": _is_for_other_chips(outline, owners, query, scope),
        "other_release": release.elsewhere[owners] & ~named,
        "lead": numbers == outline.first[owners],
    }
    kinds = outline.kind[owners]
    columns |= {f"kind_{name}": kinds == place for place, name in enumerate(KINDS)}
    columns["library_asked"] = (kinds == KINDS.index("library")) & any(term.word in _LIBRARY for term in query.terms)
    if near is not None:
        columns["cosine"] = near.best[numbers]
        columns["text_cosine"] = near.of_text[numbers]
        columns["entry_cosine"] = np.maximum.reduceat(near.best[siblings], starts)
    features = {name: np.asarray(column, np.float32) for name, column in columns.items()}
    entries = [outline.entries[entry].id for entry in owners.tolist()]
    features["second_passage"] = second_passage(features, entries)
    return Candidates(numbers.tolist(), entries, features, _signals(matches, features))


def _best(scores: Vector, pool: Numbers) -> Numbers:
    if len(pool) > _CANDIDATES:
        pool = pool[np.argpartition(-scores[pool], _CANDIDATES)[:_CANDIDATES]]
    return pool[scores[pool] > 0]


def _keyword_features(matches: Matches, numbers: Numbers, siblings: Numbers, starts: Numbers) -> dict[str, ArrayLike]:
    own, whole_entry = matches.scores[:, numbers], matches.scores[:, siblings]
    highest = np.maximum.reduceat(whole_entry, starts, axis=1)
    lowest = np.minimum.reduceat(whole_entry, starts, axis=1)
    # A word of the title is in every passage, and how often a passage repeats it says nothing.
    levelled = np.where(lowest > 0, highest, own).sum(axis=0)
    return {
        "bm25": levelled / matches.total,
        "bm25_share": levelled / (levelled.max(initial=0) or 1),
        "coverage": matches.weights @ (own > 0) / matches.total,
        "entry_coverage": matches.weights @ (highest > 0) / matches.total,
    }


def second_passage(features: dict[str, Vector], entries: list[str]) -> Vector:
    """For each candidate, the strength of its entry's second strongest. An entry on the subject has several."""
    strengths: dict[str, list[float]] = {}
    for entry, strength in zip(entries, (features["bm25_share"] + features.get("cosine", 0)).tolist(), strict=True):
        strengths.setdefault(entry, [_WEAK_PASSAGE, _WEAK_PASSAGE]).append(strength)
    second = {entry: sorted(values)[-2] for entry, values in strengths.items()}
    return np.array([second[entry] for entry in entries], np.float32)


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
