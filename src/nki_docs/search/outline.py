"""What ranking needs to know of every entry of a store, as arrays."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from nki_docs.catalog.passages import EntryOutline, entry_outlines, hidden_passages
from nki_docs.catalog.store import Store
from nki_docs.records.ranges import bounds, includes, release_key
from nki_docs.records.stored import KINDS

Numbers = NDArray[np.int64]
Mask = NDArray[np.bool_]


class Outline(NamedTuple):
    """Entries are numbered in the order of their passages."""

    entries: list[EntryOutline]
    first: Numbers  # of each entry: its first passage
    size: Numbers  # of each entry: how many passages it has
    kind: Numbers  # of each entry: its place in KINDS
    entry: Numbers  # of each passage


@lru_cache(maxsize=8)
def outline_of(store: Store) -> Outline:
    entries = entry_outlines(store)
    size = np.array([item.passages for item in entries], np.int64)
    kind = np.array([KINDS.index(item.kind) for item in entries], np.int64)
    entry = np.repeat(np.arange(len(entries)), size)
    return Outline(entries, np.cumsum(size) - size, size, kind, entry)


class InRelease(NamedTuple):
    """For each entry: whether it is of other releases, and whether it is a symbol that only later ones have."""

    elsewhere: Mask
    to_come: Mask


@lru_cache(maxsize=32)
def in_release(store: Store, sdk: str) -> InRelease:
    entries = outline_of(store).entries
    elsewhere = [not includes(item.documented or item.describes or "", sdk) for item in entries]
    starts = (bounds(item.documented)[0][0] if item.documented else sdk for item in entries)
    to_come = [release_key(sdk) < release_key(start) for start in starts]
    return InRelease(np.array(elsewhere, np.bool_), np.array(to_come, np.bool_))


@lru_cache(maxsize=32)
def searched(store: Store, kind: str | None, sdk: str) -> Mask:
    """Whether each passage may answer. Pages of check rules repeat others, so they are searched only on request."""
    outline = outline_of(store)
    is_wanted = np.array([name == kind if kind else name != "rule" for name in KINDS])
    wanted: Mask = is_wanted[outline.kind[outline.entry]]
    wanted[hidden_passages(store, sdk)] = False
    return wanted
