"""Fuses the features of the candidates into one order, and judges whether any of them answers.

`benchmarks/fit_ranking.py` fits the weights, for a search with the model and for one without.
"""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from nki_docs.search.features import Candidates
from nki_docs.search.vectors import Vector

WEIGHTS_FILE = Path(__file__).with_name("weights.json")


class Hit(NamedTuple):
    """An entry, with the numbers of its candidate passages, best first."""

    entry: str
    score: float
    passages: list[int]


@cache
def _weights() -> dict[str, dict[str, float]]:
    return dict(json.loads(WEIGHTS_FILE.read_bytes()))


def scores(found: Candidates, semantic: bool) -> Vector:
    weights = _weights()["rank" if semantic else "rank_keywords"]
    return np.asarray(sum(weight * found.features[name] for name, weight in weights.items()), np.float32)


def hits(found: Candidates, shift: float = 0) -> list[Hit]:
    ranked: dict[str, Hit] = {}
    values = scores(found, found.semantic)
    for index in np.argsort(-values, kind="stable"):
        entry = found.entries[index]
        ranked.setdefault(entry, Hit(entry, float(values[index]) + shift, [])).passages.append(found.numbers[index])
    return list(ranked.values())


def is_doubtful(found: Candidates) -> bool:
    weights = _weights()["doubt" if found.semantic else "doubt_keywords"]
    return weights["bias"] + sum(weights[name] * value for name, value in found.signals.items()) > 0
