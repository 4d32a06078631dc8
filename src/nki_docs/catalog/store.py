"""Reads a store: one SQLite file with the records, names, passages and vectors of a layer.

A store is never changed in place, only replaced whole, so readers take no lock and need no writable folder.
"""

import _thread
import json
import os
import sqlite3
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from nki_docs.records.codec import decode
from nki_docs.records.stored import NkiDocsError

T = TypeVar("T")

FORMAT = 1
BUNDLED = os.path.join(os.path.dirname(os.path.dirname(__file__)), "data", "bundled.sqlite")


class DamagedStore(NkiDocsError):
    """A store that cannot be read. The message says how to repair it."""

    def __init__(self, path: str, cause: object, repair: str) -> None:
        super().__init__(f"cannot read {path} ({cause}); to repair it, {repair}")
        self.path = path


class Name(NamedTuple):
    """A name that opens `target`, an entry or a symbol. Of those that match a query, the lowest tier wins."""

    name: str
    target: str
    tier: int


class Store:
    """Typed queries of one store. `rows` is for this package alone."""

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

    def __del__(self) -> None:
        # A store is shared through caches, so nobody knows when to close it. Python 3.13 warns if nobody does.
        if hasattr(self, "_database"):
            self._database.close()

    def damaged(self, cause: object) -> DamagedStore:
        """The error to raise when the file is not what it should be."""
        return DamagedStore(self.path, cause, self._repair)

    def rows(self, query: str, *values: object, **named: object) -> list[Any]:
        try:
            with self._lock:
                return self._database.execute(query, named or values).fetchall()
        except sqlite3.Error as error:
            raise self.damaged(error) from None

    def decoded(self, record: type[T], data: str) -> T:
        try:
            return decode(record, json.loads(data))
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise self.damaged(f"bad {record.__name__} record: {error}") from None

    def get(self, record: type[T], key: str) -> list[T]:
        """A record's key is its first field."""
        return list(_records(self, record, "key = :value", key))  # type: ignore[arg-type]

    def all(self, record: type[T], sdk: str | None = None) -> list[T]:
        """Every record of a type, or those of one release."""
        condition = ":value IS NULL OR json_extract(data, '$.sdk') = :value"
        return list(_records(self, record, condition, sdk))  # type: ignore[arg-type]

    def keys(self, record: type) -> list[str]:
        """The keys of all records of a type, each once and in order, without decoding any."""
        query = "SELECT DISTINCT key FROM records WHERE type = ? ORDER BY key"
        return [key for (key,) in self.rows(query, record.__name__)]

    def field(self, record: type, name: str) -> dict[str, Any]:
        """One field of each record that sets it, by key. It is much quicker than decoding them all."""
        query = "SELECT key, json_quote(json_extract(data, ?)) FROM records WHERE type = ? AND instr(data, ?)"
        rows = self.rows(query, f"$.{name}", record.__name__, f'"{name}":')
        return {key: json.loads(value) for key, value in rows if value != "null"}

    def names(self, name: str) -> list[Name]:
        """The names that equal this one but for case, lowest tier first."""
        query = "SELECT name, target, tier FROM names WHERE folded = ? ORDER BY tier"
        return [Name(*row) for row in self.rows(query, name.lower())]

    def names_starting(self, start: str = "") -> list[Name]:
        """The names that start so but for case, lowest tier first."""
        query = "SELECT name, target, tier FROM names WHERE folded BETWEEN ? AND ? ORDER BY tier"
        return [Name(*row) for row in self.rows(query, start.lower(), start.lower() + "\U0010ffff")]

    def verify(self) -> None:
        """Reads the whole file, so it is too slow for a query."""
        if (verdict := self.rows("PRAGMA quick_check(1)")[0][0]) != "ok":
            raise self.damaged(" ".join(verdict.split()))

    def blob(self, name: str) -> bytes | None:
        """A data file that the store carries whole, such as the vectors or the vocabulary."""
        return next((data for (data,) in self.rows("SELECT data FROM blobs WHERE name = ?", name)), None)


@lru_cache(maxsize=2048)
def _records(store: Store, record: type, condition: str, value: str | None) -> tuple[Any, ...]:
    query = f"SELECT data FROM records WHERE type = :type AND ({condition}) ORDER BY rowid"
    return tuple(store.decoded(record, data) for (data,) in store.rows(query, type=record.__name__, value=value))


def open_store(path: str, repair: str) -> Store:
    """The same object until the file is replaced, so a server sees a new sync without a restart."""
    try:
        status = os.stat(path)
    except OSError as error:
        raise DamagedStore(path, error.strerror, repair) from None
    return _open(path, repair, (status.st_ino, status.st_mtime_ns, status.st_size))


@lru_cache(maxsize=16)
def _open(path: str, repair: str, _identity: tuple[int, ...]) -> Store:
    return Store(path, repair)
