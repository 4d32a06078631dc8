"""The names that open an entry with no search. Of those that match a query, the lowest tier wins."""

from collections.abc import Iterable, Iterator

from nki_docs.records.stored import Entry, Symbol

FULL, SHORT, PAGE, MEMBER = range(4)


def name_rows(entries: Iterable[Entry], symbols: Iterable[Symbol]) -> Iterator[tuple[str, str, int]]:
    """Rows of a name, the entry or symbol that it stands for, and its tier."""
    for entry in entries:
        yield entry.id, entry.id, FULL
        yield from ((alias, entry.id, SHORT) for alias in entry.aliases)
        if entry.id.startswith("NCC_"):
            yield entry.id.removeprefix("NCC_"), entry.id, SHORT
        elif "/" in entry.id:
            yield entry.id.rpartition("/")[2], entry.id, SHORT if entry.kind in ("setting", "rule") else PAGE
    for symbol in symbols:
        parts = symbol.name.split(".")
        yield symbol.name, symbol.name, FULL
        tier = MEMBER if symbol.kind in ("member", "method") else SHORT
        yield from ((".".join(parts[start:]), symbol.name, tier) for start in range(1, len(parts)))
        if symbol.module and tier == SHORT:
            yield f"{symbol.module}.{symbol.short_name}", symbol.name, SHORT
            yield f"nkilib.{symbol.short_name}", symbol.name, SHORT
