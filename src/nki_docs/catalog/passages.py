"""Typed queries of a store's passages and the words in them."""

import json
from collections.abc import Sequence
from typing import Any

from nki_docs.catalog.store import Store
from nki_docs.records.stored import Passage

_FIELD_WEIGHTS = "2, 2, 1, 0.3, 1.5"  # title, heading, body, code, asks


def passage(store: Store, number: int) -> Passage:
    """Passages are numbered from 0, and those of an entry follow each other."""
    return store.decoded(Passage, store.rows("SELECT data FROM passages WHERE id = ?", number)[0][0])


def passage_count(store: Store) -> int:
    return int(store.rows("SELECT coalesce(max(id) + 1, 0) FROM passages")[0][0])


def entries_of(store: Store, numbers: Sequence[int]) -> list[str]:
    """The entry of each passage. `numbers` are in ascending order."""
    query = "SELECT entry FROM passages WHERE id IN (SELECT value FROM json_each(?)) ORDER BY id"
    return [entry for (entry,) in store.rows(query, json.dumps(numbers))]


def passages_of_entry(store: Store, entry: str) -> list[int]:
    return [number for (number,) in store.rows("SELECT id FROM passages WHERE entry = ? ORDER BY id", entry)]


def passage_kinds(store: Store) -> list[str]:
    """The kind of each passage's entry, by the passage's number."""
    return [kind for (kind,) in store.rows("SELECT kind FROM passages ORDER BY id")]


def hidden_blob(sdk: str) -> str:
    """The name of the blob that `hidden_passages` reads."""
    return f"hidden-{sdk}"


def hidden_passages(store: Store, sdk: str) -> list[int]:
    """The passages that say nothing for this release."""
    return list(json.loads(store.blob(hidden_blob(sdk)) or b"[]"))


def entry_fields(store: Store, entry: str, *names: str) -> list[Any]:
    """Two or more fields of an entry, with None for one that is unset. It is quicker than decoding its text."""
    query = f"SELECT json_extract(data{', ?' * len(names)}) FROM records WHERE type = 'Entry' AND key = ?"
    return list(json.loads(store.rows(query, *(f"$.{name}" for name in names), entry)[0][0]))


def bm25_scores(store: Store, phrase: str) -> list[tuple[int, float]]:
    """Each passage that has the phrase, with its score. A phrase is search terms with spaces between."""
    return store.rows(f"SELECT rowid, -bm25(terms, {_FIELD_WEIGHTS}) FROM terms WHERE terms MATCH ?", f'"{phrase}"')


def has_stem(store: Store, word: str) -> bool:
    """Whether any passage has the search term, with this ending or another."""
    return bool(store.rows("SELECT 1 FROM terms WHERE terms MATCH ? LIMIT 1", f'"{word}"'))


def has_word(store: Store, word: str) -> bool:
    """Whether any passage has exactly this word, but for case."""
    return bool(store.rows("SELECT 1 FROM words WHERE word = ?", word.lower()))


def words_starting(store: Store, start: str) -> list[str]:
    """The words of the passages that start so, commonest first."""
    query = "SELECT word FROM words WHERE word BETWEEN ? AND ? ORDER BY count DESC"
    return [word for (word,) in store.rows(query, start, f"{start}~")]


def entries_naming(store: Store, name: str, limit: int) -> list[str]:
    """The entries whose text has a code span that opens with this dotted name."""
    query = "SELECT DISTINCT entry FROM passages WHERE data GLOB ? LIMIT ?"
    return [entry for (entry,) in store.rows(query, f"*`{name}[`(.]*", limit)]
