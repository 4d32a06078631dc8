"""Fits search/weights.json on the tuning questions. Needs the `embed` extra, which brings scipy and scikit-learn."""

import json
from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scoring import RELEASE, Question, load
from sklearn.linear_model import LogisticRegression

from nki_docs.catalog.catalog import bundled_catalog
from nki_docs.catalog.passages import passage
from nki_docs.catalog.store import Store
from nki_docs.records.passage import Passage
from nki_docs.records.wording import text_for
from nki_docs.search.encoder import Encoder, load_encoder
from nki_docs.search.features import Candidates, Scope, candidates
from nki_docs.search.keywords import keyword_matches
from nki_docs.search.model import model_of
from nki_docs.search.query import understand
from nki_docs.search.ranking import WEIGHTS_FILE, evidence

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
    store = bundled_catalog().bundled
    return examples_from(store, load_encoder(model_of(store)) if semantic else None, questions)


def examples_from(store: Store, encode: Encoder | None, questions: Sequence[Question]) -> list[Example]:
    made = []
    for question in questions:
        query = understand([store], question.q)
        vector = encode([query.text])[0] if encode else None
        found = candidates(store, query, keyword_matches(store, query), vector, Scope(RELEASE))
        worth = [_worth(question, passage(store, number)) for number in found.numbers.tolist()]
        made.append(Example(question, found, np.array(worth)))
    return made


def _worth(question: Question, item: Passage) -> float:
    if not question.is_gold(item.entry, item.sources):
        return 0
    return 1 if question.is_stated(f"{item.entry} {item.heading} {text_for(item.text, item.spans, RELEASE)}") else 0.3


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


def fit_doubt(data: Sequence[Example], rank: dict[str, float]) -> dict[str, float]:
    """Learns to tell when none of the first three entries is right, and doubts a set share of answerable questions."""
    rows, failed, answerable = [], [], []
    for item in (item for item in data if item.found.numbers.size):
        values = sum(weight * item.found.features[name] for name, weight in rank.items())
        order = [item.found.entries[index] for index in np.argsort(-values)]
        shown = list(dict.fromkeys(order))[:3]
        rows.append(evidence(item.found, values))
        failed.append(not item.worth[np.isin(item.found.entries, shown)].any())
        answerable.append(bool(item.question.gold))
    signals = np.array([list(row.values()) for row in rows])
    [weights] = LogisticRegression(C=5, max_iter=1000).fit(signals, failed).coef_
    bias = -np.quantile(signals[answerable] @ weights, 1 - WRONGLY_DOUBTED)
    return dict(zip([*rows[0], "bias"], np.round([*weights, bias], 2).tolist(), strict=True))


def main() -> None:
    weights = {}
    for suffix, semantic in (("", True), ("_keywords", False)):
        data = examples(load("tuning"), semantic)
        rank = fit_rank(data)
        weights |= {f"rank{suffix}": rank, f"doubt{suffix}": fit_doubt(data, rank)}
    WEIGHTS_FILE.write_text(json.dumps(weights, indent=2) + "\n")
    print(f"wrote {WEIGHTS_FILE}")


if __name__ == "__main__":
    main()
