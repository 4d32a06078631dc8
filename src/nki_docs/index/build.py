"""Makes a store's passages, names and vectors from its entries."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import faiss
import numpy as np

from nki_docs.catalog.passages import hidden_blob
from nki_docs.catalog.writing import IndexedPassage, write_file
from nki_docs.index.chunks import passages
from nki_docs.index.names import name_rows
from nki_docs.index.texts import embedded_texts, fields
from nki_docs.records.passage import Passage
from nki_docs.records.stored import Entry, Release, Symbol
from nki_docs.records.wording import text_for
from nki_docs.search.terms import indexed_terms
from nki_docs.search.vectors import VECTORS_PER_PASSAGE, Vector

# Given texts, returns the vector of each that it has one for.
Embed = Callable[[list[str]], Mapping[str, Vector]]


def write_store(
    path: Path,
    entries: Sequence[Entry],
    facts: Sequence[Any],
    embed: Embed,
    blobs: Mapping[str, bytes],
    passages_of: Callable[[Entry], Iterable[Passage]] = passages,
) -> None:
    """Replaces the store at `path` whole."""
    cut = [(entry, passage) for entry in entries for passage in passages_of(entry)]
    # Questions are only searched, so no stored record need hold them.
    lean = [entry._replace(sections=tuple(item._replace(asks=()) for item in entry.sections)) for entry in entries]
    names = name_rows(entries, [record for record in facts if isinstance(record, Symbol)])
    indexed = (_indexed(entry, passage) for entry, passage in cut)
    write_file(
        path, [*lean, *facts], names, indexed, {**blobs, **_vector_index(cut, embed), **_hidden_passages(cut, facts)}
    )


def _hidden_passages(cut: Sequence[tuple[Entry, Passage]], facts: Sequence[Any]) -> dict[str, bytes]:
    """For each release, the passages that have no text in it."""
    blobs = {}
    for release in (record for record in facts if isinstance(record, Release)):
        hidden = [number for number, (_, item) in enumerate(cut) if not text_for(item.text, item.spans, release.sdk)]
        if hidden:
            blobs[hidden_blob(release.sdk)] = json.dumps(hidden).encode()
    return blobs


def _indexed(entry: Entry, passage: Passage) -> IndexedPassage:
    terms = [" ".join(indexed_terms(field)) for field in fields(entry, passage)]
    return IndexedPassage(passage._replace(asks=()), entry.kind, terms)


def _vector_index(cut: Sequence[tuple[Entry, Passage]], embed: Embed) -> dict[str, bytes]:
    texts = {
        number * VECTORS_PER_PASSAGE + slot: text
        for number, (entry, passage) in enumerate(cut)
        for slot, text in enumerate(embedded_texts(entry, passage)[:VECTORS_PER_PASSAGE])
    }
    vectors = embed(list(dict.fromkeys(texts.values())))
    labels = [label for label, text in texts.items() if text in vectors]
    if not labels:
        return {}
    matrix = np.array([vectors[texts[label]] for label in labels], dtype=np.float32)
    faiss.normalize_L2(matrix)
    quantized = faiss.IndexScalarQuantizer(
        matrix.shape[1], faiss.ScalarQuantizer.QT_8bit_uniform, faiss.METRIC_INNER_PRODUCT
    )
    quantized.train(matrix)
    index = faiss.IndexIDMap(quantized)
    index.add_with_ids(matrix, np.array(labels, dtype=np.int64))
    return {"vectors": faiss.serialize_index(index).tobytes()}
