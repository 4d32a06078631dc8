"""The lines above a page's text that come from facts: releases, chips and buffers."""

from collections.abc import Iterable, Iterator

from nki_docs.answers.names import Target, is_documented
from nki_docs.catalog.catalog import Catalog
from nki_docs.context import Context
from nki_docs.records.names import abbreviated
from nki_docs.records.page import Fact
from nki_docs.records.ranges import range_of
from nki_docs.records.stored import Code, Constraint, Symbol, release_key


def release_ranges(catalog: Catalog, sdks: Iterable[str]) -> str:
    """Such as `2.20-2.26, 2.29-2.32`."""
    return range_of(set(sdks), [release.sdk for release in catalog.releases])


def chip_titles(catalog: Catalog, names: Iterable[str]) -> str:
    wanted = set(names)
    return ", ".join(chip.title for chip in catalog.chips if chip.name in wanted)


def shown_symbol(context: Context, target: Target) -> Symbol | None:
    """That of the user's release, or else of the last one before it, or else of the first."""
    symbols = [row for row in target.history if isinstance(row, Symbol)]
    earlier = [row for row in symbols if release_key(row.sdk) <= release_key(context.sdk)]
    return earlier[-1] if earlier else next(iter(symbols), None)


def constraints(context: Context, name: str) -> list[Constraint]:
    return [row for row in context.catalog.get(Constraint, name) if row.holds_in(context.sdk)]


def chips_of(context: Context, target: Target) -> tuple[str, ...]:
    """Empty when the docs name no limit."""
    rows = constraints(context, target.name)
    return next((row.chips for row in rows if row.chips and not row.param), target.entry.chips)


def is_instruction(catalog: Catalog, target: Target) -> bool:
    """Whether it is a function of today's `nki.isa`."""
    row = target.in_release(catalog.newest.sdk)
    return isinstance(row, Symbol) and row.kind == "function" and row.name.startswith("nki.isa.")


def facts_of(context: Context, target: Target) -> Iterator[Fact]:
    """The releases, chips and buffers of a page."""
    catalog = context.catalog
    if target.history:
        last = target.history[-1]
        if isinstance(last, Code) and last.number is not None:
            yield Fact(f"Runtime status {last.number}")
        if is_documented(context, target):
            yield Fact(f"Documented in SDK {release_ranges(catalog, (row.sdk for row in target.history))}")
    chips = chips_of(context, target)
    if chips and target.entry.kind != "architecture":
        yield Fact(f"Chips: {chip_titles(catalog, chips)} only", limits=True)
    elif is_instruction(context.catalog, target):
        yield Fact("Chips: any (the docs name no limit)")
    if buffers := _buffers(constraints(context, target.name)):
        yield Fact(f"Buffers: {buffers}")
    if target.entry.origin == "community":
        yield Fact(f"Unofficial: from public reports, read on {target.entry.date}", limits=True)


def _buffers(rows: Iterable[Constraint]) -> str:
    """Such as "`dst` in PSUM; `data` in SBUF with `engine=tensor`"."""
    params: dict[str, list[str]] = {}
    for row in rows:
        if row.buffers:
            place = " or ".join(map(str.upper, row.buffers))
            if row.when:
                place += f" with {' and '.join(map(_condition, row.when))}"
            if row.doubt:
                place += f" ({row.doubt[0].lower()}{row.doubt[1:].rstrip('.')})"
            params.setdefault(place, []).append(f"`{row.param}`")
    return "; ".join(f"{', '.join(names)} in {place}" for place, names in params.items())


def _condition(text: str) -> str:
    param, _, pattern = text.partition("=")
    if pattern.endswith(" tile"):
        return f"`{param}` a {pattern}"
    return " or ".join(f"`{param}={abbreviated(value)}`" for value in pattern.split(" or "))
