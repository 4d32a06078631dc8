"""Typed queries of a store's passages and the words in them."""

import json
import struct
from collections.abc import Iterable
from functools import lru_cache
from itertools import starmap
from typing import NamedTuple

from nki_docs.catalog.store import Store
from nki_docs.records.passage import Passage
from nki_docs.records.stored import Kind

POSTING = struct.Struct("<if")
# The weights are those of the title, heading, body, code and asks.
BM25_QUERY = "SELECT rowid, -bm25(terms, 2, 2, 1, 0.3, 1.5) FROM terms WHERE terms MATCH ?"
OUTLINE_QUERY = """
SELECT json_group_array(json_array(
    entry, kind, size, json_extract(data, '$.chips'), json_extract(data, '$.documented'), json_extract(data, '$.sdk')))
FROM (
    SELECT entry, kind, count(*) AS size, (SELECT data FROM records WHERE type = 'Entry' AND key = entry) AS data
    FROM passages GROUP BY entry ORDER BY min(id))
"""


class EntryOutline(NamedTuple):
    """An entry without its text."""

    id: str
    kind: Kind
    passages: int
    chips: list[str] | None
    documented: str | None
    describes: str | None


@lru_cache(maxsize=2048)
def passage(store: Store, number: int) -> Passage:
    """Passages are numbered from 0, and those of an entry follow each other."""
    return store.decoded(Passage, store.rows("SELECT data FROM passages WHERE id = ?", number)[0][0])


@lru_cache(maxsize=16)
def passage_count(store: Store) -> int:
    return int(store.rows("SELECT coalesce(max(id) + 1, 0) FROM passages")[0][0])


def entry_outlines(store: Store) -> list[EntryOutline]:
    """Every entry that has passages, in their order. A store from an earlier nki-docs lacks the ready answer."""
    data = store.blob("outline") or store.rows(OUTLINE_QUERY)[0][0]
    return [EntryOutline(*row) for row in json.loads(data)]


def hidden_blob(sdk: str) -> str:
    """The name of the blob that `hidden_passages` reads."""
    return f"hidden-{sdk}"


def hidden_passages(store: Store, sdk: str) -> list[int]:
    """The passages that say nothing for this release."""
    return list(json.loads(store.blob(hidden_blob(sdk)) or b"[]"))


def bm25_scores(store: Store, phrase: str) -> bytes:
    """Each passage that has the phrase, with its score, as packed POSTING records. A phrase is terms with spaces."""
    return store.blob(f"bm25 {phrase}") or packed(store.rows(BM25_QUERY, f'"{phrase}"'))


def packed(scores: Iterable[tuple[int, float]]) -> bytes:
    """The rows of BM25_QUERY, as `bm25_scores` gives them."""
    return b"".join(starmap(POSTING.pack, scores))


def has_word(store: Store, word: str) -> bool:
    """Whether any passage has exactly this word, but for case."""
    return bool(store.rows("SELECT 1 FROM words WHERE word = ?", word.lower()))


@lru_cache(maxsize=32)
def words_starting(store: Store, start: str) -> list[str]:
    """The words of the passages that start so, commonest first."""
    query = "SELECT word FROM words WHERE word BETWEEN ? AND ? ORDER BY count DESC"
    return [word for (word,) in store.rows(query, start, f"{start}~")]


def entries_naming(store: Store, name: str, limit: int) -> list[str]:
    """The entries whose text has a code span that opens with this dotted name."""
    query = "SELECT DISTINCT entry FROM passages WHERE data GLOB ? LIMIT ?"
    return [entry for (entry,) in store.rows(query, f"*`{name}[`(.]*", limit)]
