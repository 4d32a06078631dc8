"""Vectors kept by the hash of their text, since most of a release, or of a folder, is the same the next time."""

import sqlite3
from contextlib import closing
from pathlib import Path

import numpy as np

from nki_docs.catalog.vector_table import VectorTable, is_damage
from nki_docs.index.texts import text_key
from nki_docs.search.encoder import load_encoder
from nki_docs.search.model import Model, ModelUnavailable
from nki_docs.search.vectors import Vector
from nki_docs.sync.watcher import Watcher

_BATCH = 32


class VectorCache:
    """After `embed`, its attributes tell what that took, or why it gave nothing.

    A cache that is not `shared` between stores forgets the texts that its store no longer has.
    """

    def __init__(self, path: Path, model: Model, watcher: Watcher, *, shared: bool) -> None:
        self._path, self._model, self._watcher, self._shared = path, model, watcher, shared
        self.embedded = self.reused = 0
        self.failure: str | None = None

    def embed(self, texts: list[str]) -> dict[str, Vector]:
        try:
            return self._embed(texts)
        except ModelUnavailable as error:
            # Vectors for only some passages would bias every search toward them.
            self.failure = f"indexed by keywords alone: {error}; run `nki-docs model fetch`, then sync again"
            return {}
        except sqlite3.DatabaseError as error:
            if not is_damage(error):
                raise
            self._path.unlink()
            return self.embed(texts)

    def _embed(self, texts: list[str]) -> dict[str, Vector]:
        with closing(VectorTable(self._path, f"{self._model.name}@{self._model.revision}")) as table:
            known = table.read()
            missing = [text for text in texts if text_key(text) not in known]
            for start in self._watcher.track("Embedding", range(0, len(missing), _BATCH)):
                batch = missing[start : start + _BATCH]
                vectors = zip(batch, load_encoder(self._model, bulk=True)(batch), strict=True)
                fresh = {text_key(text): vector.astype(np.float16).tobytes() for text, vector in vectors}
                table.add(fresh)  # by the batch, so that an interrupted sync resumes where it stopped
                known |= fresh
            if not self._shared:
                table.drop(known.keys() - set(map(text_key, texts)))
        self._watcher.stage("Indexing")
        self.embedded, self.reused = len(missing), len(texts) - len(missing)
        return {text: np.frombuffer(known[text_key(text)], np.float16).astype(np.float32) for text in texts}
