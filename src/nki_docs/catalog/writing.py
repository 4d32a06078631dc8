"""Writes a store. The file appears whole or not at all."""

import json
import os
import re
import sqlite3
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

from nki_docs.catalog.passages import BM25_QUERY, OUTLINE_QUERY, packed
from nki_docs.catalog.store import FORMAT, Name
from nki_docs.records.codec import encode
from nki_docs.records.passage import Passage

_COMMON_WORD = 4  # passages
SCHEMA = f"""
PRAGMA user_version = {FORMAT};
CREATE TABLE records (type TEXT, key TEXT, data TEXT);
CREATE INDEX records_by_key ON records (type, key);
CREATE TABLE names (folded TEXT, name TEXT, target TEXT, tier INTEGER,
    PRIMARY KEY (folded, name, target)) WITHOUT ROWID;
CREATE TABLE passages (id INTEGER PRIMARY KEY, entry TEXT, kind TEXT, data TEXT);
CREATE INDEX passages_by_entry ON passages (entry);
CREATE VIRTUAL TABLE terms USING fts5 (title, heading, body, code, asks,
    content='', tokenize="porter ascii tokenchars '_'");
CREATE TABLE words (word TEXT PRIMARY KEY, count INTEGER) WITHOUT ROWID;
CREATE TABLE blobs (name TEXT PRIMARY KEY, data BLOB);
"""


class IndexedPassage(NamedTuple):
    """A passage, the kind of its entry, and its search terms for each column of the `terms` table."""

    passage: Passage
    kind: str
    terms: Sequence[str]


def write_file(
    path: Path,
    records: Iterable[Any],
    names: Iterable[Name],
    passages: Iterable[IndexedPassage],
    blobs: Mapping[str, bytes],
) -> None:
    """Two writers of one path must hold a lock, since they share the unfinished file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_suffix(".unfinished")
    unfinished.unlink(missing_ok=True)
    try:
        with closing(sqlite3.connect(unfinished)) as database:
            database.executescript("PRAGMA journal_mode = OFF;" + SCHEMA)
            rows = ((type(record).__name__, record[0], _dump(record)) for record in records)
            database.executemany("INSERT INTO records VALUES (?, ?, ?)", rows)
            folded = ((name.name.lower(), *name) for name in names)
            database.executemany("INSERT OR IGNORE INTO names VALUES (?, ?, ?, ?)", folded)
            _write_passages(database, passages)
            database.executemany("INSERT INTO blobs VALUES (?, ?)", blobs.items())
            database.commit()
        with unfinished.open("rb+") as file:
            os.fsync(file.fileno())
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)


def _dump(record: object) -> str:
    return json.dumps(encode(record), separators=(",", ":"))


def _write_passages(database: sqlite3.Connection, passages: Iterable[IndexedPassage]) -> None:
    words: Counter[str] = Counter()
    for number, (passage, kind, terms) in enumerate(passages):
        words.update(set(re.findall(r"\w+", " ".join(terms))))
        database.execute("INSERT INTO passages VALUES (?, ?, ?, ?)", (number, passage.entry, kind, _dump(passage)))
        database.execute(
            "INSERT INTO terms (rowid, title, heading, body, code, asks) VALUES (?, ?, ?, ?, ?, ?)", (number, *terms)
        )
    database.execute("INSERT INTO terms (terms) VALUES ('optimize')")
    database.executemany("INSERT INTO words VALUES (?, ?)", sorted(words.items()))
    # Answers that every search would otherwise wait for. A word costs as much to score as it is common.
    database.execute(f"INSERT INTO blobs VALUES ('outline', CAST(({OUTLINE_QUERY}) AS BLOB))")
    for word in (word for word, count in words.items() if count >= _COMMON_WORD):
        scores = packed(database.execute(BM25_QUERY, [f'"{word}"']))
        database.execute("INSERT INTO blobs VALUES (?, ?)", (f"bm25 {word}", scores))
