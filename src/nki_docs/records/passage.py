"""The unit of search.

This is part of the store's format, as `stored` is. It stands apart because a lookup does not need it.
"""

from typing import NamedTuple

from nki_docs.records.stored import Source, Span


class Passage(NamedTuple):
    """What a search returns of an entry."""

    entry: str
    heading: str
    text: str
    sources: tuple[Source, ...]
    asks: tuple[str, ...] = ()
    spans: tuple[Span, ...] = ()
