"""Writes a store. The file appears whole or not at all."""

import json
import os
import re
import sqlite3
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

import faiss
import numpy as np

from nki_docs.catalog.store import SCHEMA
from nki_docs.index.chunks import passages
from nki_docs.index.names import name_rows
from nki_docs.index.texts import embedded_texts, fields
from nki_docs.records.codec import encode
from nki_docs.records.stored import Entry, Passage, Symbol
from nki_docs.search.terms import indexed_terms
from nki_docs.search.vectors import VECTORS_PER_PASSAGE, Vector

# Given texts, returns the vector of each that it has one for.
Embed = Callable[[list[str]], Mapping[str, Vector]]


def write_store(
    path: Path, entries: Sequence[Entry], facts: Sequence[Any], embed: Embed, blobs: Mapping[str, bytes]
) -> None:
    """Two writers of one path must hold a lock, since they share the unfinished file."""
    cut = [(entry, passage) for entry in entries for passage in passages(entry)]
    index = _vector_index(cut, embed)
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_suffix(".unfinished")
    unfinished.unlink(missing_ok=True)
    try:
        with closing(sqlite3.connect(unfinished)) as database:
            database.executescript("PRAGMA journal_mode = OFF;" + SCHEMA)
            _write_records(database, entries, facts)
            _write_passages(database, cut)
            database.executemany("INSERT INTO blobs VALUES (?, ?)", {**blobs, **index}.items())
            database.commit()
        with unfinished.open("rb+") as file:
            os.fsync(file.fileno())
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)


def _dump(record: object) -> str:
    return json.dumps(encode(record), separators=(",", ":"))


def _write_records(database: sqlite3.Connection, entries: Sequence[Entry], facts: Sequence[Any]) -> None:
    # Questions are only searched, so a lookup need not read them.
    lean = [entry._replace(sections=tuple(item._replace(asks=()) for item in entry.sections)) for entry in entries]
    rows = ((type(record).__name__, record[0], _dump(record)) for record in (*lean, *facts))
    database.executemany("INSERT INTO records VALUES (?, ?, ?)", rows)
    names = name_rows(entries, [record for record in facts if isinstance(record, Symbol)])
    database.executemany("INSERT OR IGNORE INTO names VALUES (?, ?, ?, ?)", ((row[0].lower(), *row) for row in names))


def _write_passages(database: sqlite3.Connection, cut: Iterable[tuple[Entry, Passage]]) -> None:
    words: Counter[str] = Counter()
    for number, (entry, passage) in enumerate(cut):
        terms = [" ".join(indexed_terms(field)) for field in fields(entry, passage)]
        words.update(set(re.findall(r"\w+", " ".join(terms))))
        row = (number, entry.id, entry.kind, _dump(passage._replace(asks=())))
        database.execute("INSERT INTO passages VALUES (?, ?, ?, ?)", row)
        database.execute(
            "INSERT INTO terms (rowid, title, heading, body, code, asks) VALUES (?, ?, ?, ?, ?, ?)", (number, *terms)
        )
    database.execute("INSERT INTO terms (terms) VALUES ('optimize')")
    database.executemany("INSERT INTO words VALUES (?, ?)", sorted(words.items()))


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
