"""Would another encoder, or a reranker, pay for its time? Takes encoder names. Needs the `embed` extra."""

import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from unittest.mock import patch

import numpy as np
from fit_ranking import Example, examples, examples_from, fit_rank
from scoring import RELEASE, load
from sentence_transformers import CrossEncoder

from nki_docs.catalog.catalog import bundled_catalog
from nki_docs.catalog.passages import passage
from nki_docs.catalog.store import open_store
from nki_docs.index.bundle import build_bundle, wanted_texts
from nki_docs.records.wording import text_for
from nki_docs.search.encoder import reference_encoder

ROOT = Path(__file__).parent.parent
RERANKER = "cross-encoder/ms-marco-MiniLM-L6-v2"
RERANKED = 5


def first_entries(item: Example, weights: dict[str, float]) -> list[int]:
    """The best candidate of each of the first entries."""
    values = sum(weight * item.found.features[name] for name, weight in weights.items())
    best: dict[str, int] = {}
    for index in np.argsort(-values):
        best.setdefault(item.found.entries[index], index)
    return list(best.values())[:RERANKED]


def report(label: str, data: Sequence[Example], orders: Sequence[list[int]]) -> None:
    right = [item.worth[order] > 0 for item, order in zip(data, orders, strict=True)]
    print(f"| {label} | {fmean(row[0] for row in right):.3f} | {fmean(row.any() for row in right):.3f} |", flush=True)


def corpus_vectors(name: str) -> dict[str, np.ndarray]:
    texts = wanted_texts(ROOT)
    return dict(zip(texts, reference_encoder(name)(list(texts.values())), strict=True))


def main() -> None:
    tuning, kept = load("tuning"), [question for question in load("kept-aside") if question.gold]
    weights, data = fit_rank(examples(tuning, semantic=True)), examples(kept, semantic=True)
    orders = [first_entries(item, weights) for item in data]
    report("Ours", data, orders)
    for name in sys.argv[1:]:
        with tempfile.TemporaryDirectory() as folder:
            with patch("nki_docs.index.bundle.read_vectors", return_value=corpus_vectors(name)):
                build_bundle(ROOT, Path(folder, "other.sqlite"))
            store, encode = open_store(f"{folder}/other.sqlite", "run this again"), reference_encoder(name)
            refitted, others = fit_rank(examples_from(store, encode, tuning)), examples_from(store, encode, kept)
        report(name, others, [first_entries(item, refitted) for item in others])
    reranker, store, start = CrossEncoder(RERANKER, max_length=256), bundled_catalog().bundled, time.process_time()
    alone, blended = [], []
    for item, order in zip(data, orders, strict=True):
        found = [passage(store, int(item.found.numbers[index])) for index in order]
        texts = [f"{text.entry}: {text.heading}. {text_for(text.text, text.spans, RELEASE)}" for text in found]
        theirs = reranker.predict([(item.question.q, text) for text in texts], show_progress_bar=False)
        ours = sum(weight * item.found.features[name][order] for name, weight in weights.items())
        alone.append([order[place] for place in np.argsort(-theirs)])
        blended.append([order[place] for place in np.argsort(-(ours + theirs / 4))])
    report("Reranked", data, alone)
    report("Reranker added to our score", data, blended)
    print(f"the reranker takes {(time.process_time() - start) / len(data) * 1000:.0f} ms of CPU a question")


if __name__ == "__main__":
    main()
