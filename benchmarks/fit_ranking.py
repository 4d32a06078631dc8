"""Fits search/weights.json on the tuning questions. Needs the `embed` extra, which brings scipy and scikit-learn."""

import json
from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scoring import Question, load
from sklearn.linear_model import LogisticRegression

from nki_docs.catalog.catalog import bundled_catalog
from nki_docs.records.stored import Passage
from nki_docs.search.encoder import load_encoder
from nki_docs.search.features import Candidates, Scope, candidates
from nki_docs.search.model import model_of
from nki_docs.search.query import understand
from nki_docs.search.ranking import WEIGHTS_FILE

PENALTY = 0.07
KIND_PENALTY = 30 * PENALTY  # the mix of kinds in our questions says little about a user's
# Set, not fitted: the labels count a removed symbol's page as right, yet a user needs today's API first.
FIXED = {"other_release": -2.0}
WRONGLY_DOUBTED = 0.04


class Example(NamedTuple):
    question: Question
    found: Candidates
    worth: np.ndarray  # of each candidate: 1 when it is right and states the fact, less when it is only right


def examples(questions: Sequence[Question], semantic: bool) -> list[Example]:
    catalog = bundled_catalog()
    store, encode = catalog.bundled, load_encoder(model_of(catalog.bundled))
    passages = [store.decoded(Passage, data) for (data,) in store.rows("SELECT data FROM passages ORDER BY id")]
    made = []
    for question in questions:
        query = understand([store], question.q)
        found = candidates(store, query, encode([query.text])[0] if semantic else None, Scope(catalog.newest.sdk))
        worth = [
            question.is_gold(item.entry, item.sources) * (1 if question.is_stated(f"{item.entry} {item.text}") else 0.3)
            for item in (passages[number] for number in found.numbers)
        ]
        made.append(Example(question, found, np.array(worth)))
    return made


def fit_rank(data: Sequence[Example], without: Collection[str] = ()) -> dict[str, float]:
    """Maximises the probability that a softmax over the candidates gives to the right ones."""
    names = [name for name in data[0].found.features if name not in without]
    rows = [
        (np.stack([item.found.features[name] for name in names], 1), item.worth) for item in data if item.worth.any()
    ]
    penalty = np.array([KIND_PENALTY if name.startswith("kind_") else PENALTY for name in names])

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        total, gradient = penalty @ weights**2, 2 * penalty * weights
        for features, worth in rows:
            odds = np.exp(features @ weights - (features @ weights).max())
            total -= np.log(odds @ worth / odds.sum())
            gradient += (odds / odds.sum() - odds * worth / (odds @ worth)) @ features
        return total, gradient

    bounds = [(FIXED.get(name), FIXED.get(name)) for name in names]
    fitted = minimize(loss, np.zeros(len(names)), jac=True, method="L-BFGS-B", bounds=bounds).x
    return dict(zip(names, fitted.round(2).tolist(), strict=True))


def fit_doubt(data: Sequence[Example]) -> dict[str, float]:
    signals = np.array([list(item.found.signals.values()) for item in data])
    unanswerable = np.array([not item.question.gold for item in data])
    [weights] = LogisticRegression(C=20).fit(signals, unanswerable).coef_
    bias = -np.quantile(signals[~unanswerable] @ weights, 1 - WRONGLY_DOUBTED)
    return dict(zip([*data[0].found.signals, "bias"], np.round([*weights, bias], 2).tolist(), strict=True))


def main() -> None:
    weights = {}
    for suffix, semantic in (("", True), ("_keywords", False)):
        data = examples(load("tuning"), semantic)
        weights |= {f"rank{suffix}": fit_rank(data), f"doubt{suffix}": fit_doubt(data)}
    WEIGHTS_FILE.write_text(json.dumps(weights, indent=2) + "\n")
    print(f"wrote {WEIGHTS_FILE}")


if __name__ == "__main__":
    main()
