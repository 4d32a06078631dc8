"""The profile tables and all else that is extracted from a release.

This is part of the store's format, as `stored` is. It stands apart because a lookup does not need it.
"""

from typing import NamedTuple

from nki_docs.records.stored import Code, Source, Symbol


class Column(NamedTuple):
    name: str
    type: str
    unit: str = ""
    required: bool = False


class ProfileTable(NamedTuple):
    name: str
    sdk: str
    source: Source
    columns: tuple[Column, ...]


class ReleaseFacts(NamedTuple):
    """All that is extracted from one release."""

    symbols: tuple[Symbol, ...] = ()
    codes: tuple[Code, ...] = ()
    tables: tuple[ProfileTable, ...] = ()
