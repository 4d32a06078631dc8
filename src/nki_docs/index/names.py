"""The names that open an entry with no search. Of those that match a query, the lowest tier wins."""

from collections.abc import Iterable, Iterator

from nki_docs.catalog.store import Name
from nki_docs.records.names import FULL, MEMBER, PAGE, SHORT, bare_code, is_compiler_code
from nki_docs.records.stored import Entry, Symbol


def name_rows(entries: Iterable[Entry], symbols: Iterable[Symbol]) -> Iterator[Name]:
    """Every name of the entries and symbols."""
    for entry in entries:
        yield Name(entry.id, entry.id, FULL)
        yield from (Name(alias, entry.id, SHORT) for alias in entry.aliases)
        if is_compiler_code(entry.id):
            yield Name(bare_code(entry.id), entry.id, SHORT)
        elif "/" in entry.id:
            yield Name(entry.id.rpartition("/")[2], entry.id, SHORT if entry.kind in ("setting", "rule") else PAGE)
    for symbol in symbols:
        parts = symbol.name.split(".")
        yield Name(symbol.name, symbol.name, FULL)
        tier = MEMBER if symbol.kind in ("member", "method") else SHORT
        yield from (Name(".".join(parts[start:]), symbol.name, tier) for start in range(1, len(parts)))
        if symbol.module and tier == SHORT:
            yield Name(f"{symbol.module}.{symbol.short_name}", symbol.name, SHORT)
            yield Name(f"nkilib.{symbol.short_name}", symbol.name, SHORT)
