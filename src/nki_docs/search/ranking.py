"""Fuses the features of the candidates into one order, and judges whether any of them answers.

`benchmarks/fit_ranking.py` fits the weights, for a search with the model and for one without.
"""

import json
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from nki_docs.search.features import Candidates
from nki_docs.search.vectors import Vector

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
_OF_THE_BEST = ("bm25", "coverage", "entry_coverage", "cosine")


class Hit(NamedTuple):
    """An entry, with the numbers of its candidate passages, best first."""

    score: float
    passages: list[int]


@cache
def _weights() -> dict[str, dict[str, float]]:
    return dict(json.loads(WEIGHTS_FILE.read_bytes()))


def scores(found: Candidates, semantic: bool) -> Vector:
    """The weighted sum of each candidate's features."""
    weights = _weights()["rank" if semantic else "rank_keywords"]
    columns = np.array([found.features[name] for name in weights])
    return np.array(list(weights.values()), np.float32) @ columns


def hits(found: Candidates, shift: float = 0) -> Iterator[Hit]:
    """The entries of the candidates, best first."""
    values = scores(found, found.semantic)
    order = (-values).argsort(kind="stable")
    numbers, entries = found.numbers[order], found.entries[order]
    seen = set()
    for entry, value in zip(entries.tolist(), values[order].tolist(), strict=True):
        if entry not in seen:
            seen.add(entry)
            yield Hit(value + shift, numbers[entries == entry].tolist())


def evidence(found: Candidates, values: Vector) -> dict[str, float]:
    """What speaks for or against an answer: the signals of the whole list, and the features of its first passage."""
    best = int(values.argmax())
    return found.signals | {name: float(found.features[name][best]) for name in _OF_THE_BEST if name in found.features}


def is_doubtful(found: Candidates) -> bool:
    """Whether the best candidate probably does not answer the question."""
    if not found.numbers.size:
        return True
    weights = _weights()["doubt" if found.semantic else "doubt_keywords"]
    values = evidence(found, scores(found, found.semantic)) | {"bias": 1.0}
    return sum(weight * values[name] for name, weight in weights.items()) > 0
