"""The file in which `sync` keeps vectors from one run to the next."""

import sqlite3
from collections.abc import Iterable, Mapping
from pathlib import Path

_SCHEMA = "CREATE TABLE IF NOT EXISTS vectors (model TEXT, key TEXT, data BLOB, UNIQUE (model, key))"


class VectorTable:
    """The vectors of one model, by the key of their text. Each change is committed at once."""

    def __init__(self, path: Path, model: str) -> None:
        self._database, self._model = sqlite3.connect(path), model

    def read(self) -> dict[str, bytes]:
        """Call this first: it makes the table."""
        self._database.execute(_SCHEMA)
        return dict(self._database.execute("SELECT key, data FROM vectors WHERE model = ?", (self._model,)))

    def add(self, vectors: Mapping[str, bytes]) -> None:
        with self._database:
            self._database.executemany(
                "INSERT INTO vectors VALUES (?, ?, ?)", ((self._model, *row) for row in vectors.items())
            )

    def drop(self, keys: Iterable[str]) -> None:
        with self._database:
            self._database.executemany(
                "DELETE FROM vectors WHERE model = ? AND key = ?", ((self._model, key) for key in keys)
            )

    def close(self) -> None:
        self._database.close()


def is_damage(error: sqlite3.DatabaseError) -> bool:
    """Whether the file is at fault, and not the disk."""
    return error.sqlite_errorcode in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
