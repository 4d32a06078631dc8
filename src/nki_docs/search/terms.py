"""Cuts text into search terms, the same way for a page and for a question."""

import re
import unicodedata
from functools import lru_cache

TOKEN = re.compile(r"[A-Za-z0-9]+(?:_+[A-Za-z0-9]+)*")
_PART = re.compile(r"[A-Z]?[a-z]{2,}\d*|[A-Za-z0-9]+?(?=[A-Z][a-z]{2}|_|$)")

STOP_WORDS = frozenset(
    """a about am an and any are as at be been being but by can could d did do does doesn doing don for from get gets
    had has have how i if im in into is isn it its just ll m me my of on or our re s should so some such t than that
    thats the their them then there these they this those to us ve want was we were what whats when where which while
    who why will with would you your""".split()
)


def tokens(text: str) -> list[str]:
    """Only ASCII letters, digits and underscores survive, so no term can be FTS5 syntax."""
    return TOKEN.findall(unicodedata.normalize("NFKD", text))


@lru_cache(maxsize=4096)
def parts(token: str) -> tuple[str, ...]:
    """The words inside `snake_case` or `CamelCase`. A plain word has none."""
    found = [part.lower() for part in _PART.findall(token)] if not token.isalnum() or not token.islower() else []
    return tuple(found) if len(found) > 1 else ()


def indexed_terms(text: str) -> list[str]:
    return [term for token in tokens(text) for term in (token.lower(), *parts(token))]
