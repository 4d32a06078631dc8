"""Reads a store: one SQLite file with the records, names, passages and vectors of a layer.

A store is never changed in place, only replaced whole, so readers take no lock and need no writable folder.
"""

import _thread
import json
import os
import sqlite3
from functools import lru_cache
from typing import Any, TypeVar

from nki_docs.records.codec import decode
from nki_docs.records.stored import NkiDocsError

T = TypeVar("T")

FORMAT = 1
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
BUNDLED = os.path.join(os.path.dirname(os.path.dirname(__file__)), "data", "bundled.sqlite")


class DamagedStore(NkiDocsError):
    pass


class Store:
    def __init__(self, path: str, repair: str) -> None:
        self.path = path
        self._repair = repair
        self._lock = _thread.allocate_lock()
        escaped = os.path.abspath(path).replace("%", "%25").replace("?", "%3f").replace("#", "%23")
        try:
            self._database = sqlite3.connect(f"file:{escaped}?mode=ro&immutable=1", uri=True, check_same_thread=False)
        except sqlite3.Error as error:
            raise self.damaged(error) from None
        [(version,)] = self.rows("PRAGMA user_version")
        if version != FORMAT:
            raise self.damaged(f"it has format {version}, and this nki-docs reads format {FORMAT}")

    def damaged(self, cause: object) -> DamagedStore:
        return DamagedStore(f"cannot read {self.path} ({cause}); to repair it, {self._repair}")

    def rows(self, query: str, *values: object) -> list[Any]:
        try:
            with self._lock:
                return self._database.execute(query, values).fetchall()
        except sqlite3.Error as error:
            raise self.damaged(error) from None

    def decoded(self, record: type[T], data: str) -> T:
        try:
            return decode(record, json.loads(data))
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise self.damaged(f"bad {record.__name__} record: {error}") from None

    def get(self, record: type[T], key: str) -> list[T]:
        """A record's key is its first field."""
        return list(_records(self, record, "key = ?2", key))  # type: ignore[arg-type]

    def all(self, record: type[T], sdk: str | None = None) -> list[T]:
        return list(_records(self, record, "?2 IS NULL OR json_extract(data, '$.sdk') = ?2", sdk))  # type: ignore[arg-type]

    def verify(self) -> None:
        """Reads the whole file, so it is too slow for a query."""
        if (verdict := self.rows("PRAGMA quick_check(1)")[0][0]) != "ok":
            raise self.damaged(" ".join(verdict.split()))

    def blob(self, name: str) -> bytes | None:
        return next((data for (data,) in self.rows("SELECT data FROM blobs WHERE name = ?", name)), None)


@lru_cache(maxsize=2048)
def _records(store: Store, record: type, condition: str, value: str | None) -> tuple[Any, ...]:
    query = f"SELECT data FROM records WHERE type = ?1 AND ({condition}) ORDER BY rowid"
    return tuple(store.decoded(record, data) for (data,) in store.rows(query, record.__name__, value))


def open_store(path: str, repair: str) -> Store:
    """The same object until the file is replaced, so a server sees a new sync without a restart."""
    try:
        status = os.stat(path)
    except OSError as error:
        raise DamagedStore(f"cannot read {path} ({error.strerror}); to repair it, {repair}") from None
    return _open(path, repair, (status.st_ino, status.st_mtime_ns, status.st_size))


@lru_cache(maxsize=16)
def _open(path: str, repair: str, _identity: tuple[int, ...]) -> Store:
    return Store(path, repair)
