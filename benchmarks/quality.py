"""Search quality: ours against ordinary methods, and each of our stages left out in turn.

Takes further question files as arguments. The rows on the official text need NKI_DOCS_UPSTREAM.
"""

import os
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path
from unittest.mock import patch

import numpy as np
from fit_ranking import examples, fit_rank
from scoring import RELEASE, Question, Scores, load, score

from nki_docs import Answer, NkiDocs, Result
from nki_docs.answers.question import search
from nki_docs.catalog.passages import passage, passage_count
from nki_docs.catalog.store import Store
from nki_docs.context import make_context
from nki_docs.records.wording import text_for
from nki_docs.search import query, ranking
from nki_docs.search.encoder import load_encoder
from nki_docs.search.model import model_of
from nki_docs.search.terms import indexed_terms
from nki_docs.search.vectors import cosines

Method = Callable[[str], Answer]
DEPTH, FUSION_OFFSET = 100, 60


def by_keywords(store: Store, text: str) -> list[int]:
    match = " OR ".join(f'"{term}"' for term in indexed_terms(text))
    rows = store.rows("SELECT rowid FROM terms WHERE terms MATCH ? ORDER BY rank LIMIT ?", match, DEPTH)
    return [number for (number,) in rows]


def by_vectors(store: Store, text: str) -> list[int]:
    [vector] = load_encoder(model_of(store))([text])
    return np.argsort(-cosines(store, vector, passage_count(store)).best)[:DEPTH].tolist()


def ordinary(store: Store, rankers: Sequence[Callable[[Store, str], list[int]]], text: str) -> Answer:
    """Reciprocal rank fusion, with one passage an entry. It never declines."""
    fused: Counter[int] = Counter()
    for ranker in rankers:
        fused.update({number: 1 / (FUSION_OFFSET + place) for place, number in enumerate(ranker(store, text))})
    results: dict[str, Result] = {}
    for number, _ in fused.most_common():
        item = passage(store, number)
        item = item._replace(text=text_for(item.text, item.spans, RELEASE))
        results.setdefault(
            item.entry, Result(item.entry, "", item.entry, "", f"{item.heading} {item.text}", item.sources)
        )
    return Answer(text, "", "found", tuple(results.values()))


def baselines(store: Store, layer: str) -> Iterator[tuple[str, Method]]:
    yield f"BM25 alone, {layer}", partial(ordinary, store, [by_keywords])
    yield f"Vectors alone, {layer}", partial(ordinary, store, [by_vectors])
    yield f"Ordinary hybrid, {layer}", partial(ordinary, store, [by_keywords, by_vectors])


def methods() -> Iterator[tuple[str, Method]]:
    context = make_context(RELEASE)
    yield "Ours", NkiDocs(RELEASE).lookup
    yield "Ours, without the model", partial(search, context, semantic=False)
    yield from baselines(context.catalog.bundled, "our pages")
    if upstream := os.environ.get("NKI_DOCS_UPSTREAM"):
        sync = [sys.executable, "-m", "nki_docs", "sync", "--sdk", context.sdk, "--source", upstream]
        subprocess.run(sync, check=True, stdout=subprocess.DEVNULL)
        yield from baselines(context.with_synced().catalog.official(context.sdk), "official text")
        yield "Ours, after a sync", NkiDocs(RELEASE).lookup


def stages_left_out() -> Iterator[tuple[str, AbstractContextManager]]:
    """A feature is left out by fitting the others again, on the tuning questions."""
    yield "synonyms", patch.object(query, "_synonyms", return_value={})
    yield "spelling correction", patch.object(query, "_mend", return_value=None)
    yield "splitting identifiers", patch.object(query, "parts", return_value=[])
    data = examples(load("tuning"), semantic=True)
    for label, prefix in (
        ("whole-entry evidence", "entry_"),
        ("a passage's own cosine", "text_cosine"),
        ("an entry's second passage", "second_passage"),
        ("ranking other chips lower", "other_chip"),
        ("ranking other releases lower", "other_release"),
        ("weights for kinds and leads", ("kind_", "lead")),
    ):
        weights = fit_rank(data, without=[name for name in data[0].found.features if name.startswith(prefix)])
        yield label, patch.dict(ranking._weights(), rank=weights)


def report(label: str, method: Method, sets: dict[str, list[Question]]) -> None:
    for name, questions in sets.items():
        figures = score(questions, [method(question.q) for question in questions])
        print(f"| {label} | {name} | " + " | ".join(f"{figure:.3f}" for figure in figures) + " |", flush=True)


def main() -> None:
    sets = {Path(name).stem: load(name) for name in ("kept-aside", *sys.argv[1:])}
    print("| Method | Questions | " + " | ".join(Scores._fields) + " |")
    with tempfile.TemporaryDirectory() as folder, patch.dict(os.environ, NKI_DOCS_DATA_DIR=folder):
        for label, change in stages_left_out():
            with change:
                report(f"Ours, less {label}", NkiDocs(RELEASE).lookup, sets)
        for label, method in methods():
            report(label, method, sets)


if __name__ == "__main__":
    main()
