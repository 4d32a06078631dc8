"""Vectors of official texts, kept by the hash of the text, since most of it is the same in the next release."""

import sqlite3
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from pathlib import Path

import numpy as np

from nki_docs.index.texts import text_key
from nki_docs.search.encoder import load_encoder
from nki_docs.search.model import Model, ModelUnavailable
from nki_docs.search.vectors import Vector

_BATCH = 32
_MAX_TOKENS = 128  # reading more of an official passage costs a third more time, and ranks no better
_SCHEMA = "CREATE TABLE IF NOT EXISTS vectors (model TEXT, key TEXT, data BLOB, UNIQUE (model, key))"


class VectorCache:
    """After `embed`, its attributes tell what that took, or why it gave nothing."""

    def __init__(self, path: Path, model: Model, track: Callable[[Sequence[int]], Iterable[int]]) -> None:
        self._path, self._model, self._track = path, model._replace(max_tokens=_MAX_TOKENS), track
        self.embedded = self.reused = 0
        self.failure: str | None = None

    def embed(self, texts: list[str]) -> dict[str, Vector]:
        try:
            return self._embed(texts)
        except ModelUnavailable as error:
            # Vectors for only some passages would bias every search toward them.
            self.failure = str(error)
            return {}
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode not in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                raise
            self._path.unlink()
            return self.embed(texts)

    def _embed(self, texts: list[str]) -> dict[str, Vector]:
        name = f"{self._model.name}@{self._model.revision}"
        with closing(sqlite3.connect(self._path)) as database:
            database.execute(_SCHEMA)
            known = dict(database.execute("SELECT key, data FROM vectors WHERE model = ?", (name,)))
            missing = [text for text in texts if text_key(text) not in known]
            for start in self._track(range(0, len(missing), _BATCH)):
                batch = missing[start : start + _BATCH]
                vectors = zip(batch, load_encoder(self._model, bulk=True)(batch), strict=True)
                fresh = {text_key(text): vector.astype(np.float16).tobytes() for text, vector in vectors}
                # Committed by the batch, so that an interrupted sync resumes where it stopped.
                with database:
                    database.executemany(
                        "INSERT INTO vectors VALUES (?, ?, ?)", ((name, *row) for row in fresh.items())
                    )
                known |= fresh
        self.embedded, self.reused = len(missing), len(texts) - len(missing)
        return {text: np.frombuffer(known[text_key(text)], np.float16).astype(np.float32) for text in texts}
