"""The lines above a page's text that come from facts: releases, chips, buffers and warnings."""

from collections.abc import Iterable, Iterator

from nki_docs.answers.names import Target, is_documented
from nki_docs.answers.signatures import differences
from nki_docs.catalog.catalog import Catalog
from nki_docs.context import Context
from nki_docs.records.page import Fact
from nki_docs.records.ranges import range_of
from nki_docs.records.stored import Code, Constraint, Lifecycle, Release, Symbol, release_key

_LABELS = {"removed": "Removed", "deprecated": "Deprecated", "known_issue": "Known issue", "available": "Usable"}
_LABELS |= {
    "optional": "Optional",
    "inexact": "Inexact reference",
    "not_callable": "Not callable",
    "changed": "Changed",
}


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
    buffers: dict[tuple[str, ...], list[str]] = {}
    for row in constraints(context, target.name):
        if row.buffers:
            buffers.setdefault(row.buffers, []).append(f"`{row.param}`")
    if buffers:
        places = (f"{', '.join(params)} in {' or '.join(map(str.upper, where))}" for where, params in buffers.items())
        yield Fact(f"Buffers: {'; '.join(places)}")
    if target.entry.origin == "community":
        yield Fact(f"Unofficial: from public reports, read on {target.entry.date}", limits=True)


def warnings(context: Context, target: Target, brief: bool = False) -> Iterator[str]:
    """What the user must know before trusting the text, most urgent first. `brief` skips single parameters."""
    catalog, sdk = context.catalog, context.sdk
    if not is_documented(context, target):
        ranges = release_ranges(catalog, (row.sdk for row in target.history))
        yield f"**Not in SDK {sdk}.** `{target.name}` is documented in SDK {ranges}."
    if context.chip:
        chips = chips_of(context, target)
        if chips and context.chip.name not in chips and target.entry.kind != "architecture":
            yield f"**Not on {context.chip.title}.** It needs {chip_titles(catalog, chips)}."
        gated = [row for row in constraints(context, target.name) if row.param and row.chips and not row.when]
        if lacking := [row for row in gated if context.chip.name not in row.chips]:
            uses = (
                f"`{row.param}={row.value.rpartition('.')[2]}`" if row.value else f"`{row.param}`" for row in lacking
            )
            yield f"**Not on {context.chip.title}:** {', '.join(uses)}."
    rows = [row for row in catalog.get(Lifecycle, target.name) if row.holds_in(sdk) and not (brief and row.param)]
    for row in rows:
        if row.status != "removed" or not row.param:
            about = f" (`{row.param}`)" if row.param else ""
            yield f"**{_LABELS[row.status]}{about}, from SDK {row.since}.** {row.advice}"
    if (gone := [row for row in rows if row.status == "removed" and row.param]) and target.in_release(sdk):
        names = (f"`{row.param}`" + (f" (now `{row.rename}`)" if row.rename else "") for row in gone)
        yield f"No longer takes {', '.join(names)}."


def release_gap(context: Context, target: Target) -> str | None:
    """Says so when the text describes another release than the user's, and what differs."""
    catalog, entry, sdk = context.catalog, target.entry, context.sdk
    symbols = [row for row in target.history if isinstance(row, Symbol) and catalog.bundled.get(Release, row.sdk)]
    described = entry.sdk or (symbols[-1].sdk if symbols else catalog.newest.sdk)
    if described == sdk or entry.kind == "rule" or not is_documented(context, target) or entry.origin == "community":
        return None
    if target.history and isinstance(target.history[0], Code):
        return None if target.in_release(sdk) else f"SDK {sdk} has no page for this code."
    text = f"The text below describes SDK {described}, and you asked for {sdk}."
    theirs = shown_symbol(context, target)
    if theirs and symbols and theirs.params is not None and symbols[-1].params is not None:
        old, new = sorted((theirs, symbols[-1]), key=lambda row: release_key(row.sdk))
        found = differences(old.params or (), new.params or (), catalog.get(Lifecycle, target.name))
        changes = "; ".join(item.text.partition(", which")[0] for item in found)
        text = f"The signature above is that of SDK {theirs.sdk}; the text below describes {described}. "
        text += f"**From {old.sdk} to {new.sdk}:** {changes}." if changes else "The parameters are the same."
    if context.release.package != catalog.newest.package and entry.kind in ("api", "guide", "recipe", "tutorial"):
        text += f" In SDK {sdk}, import from `{context.release.package}`; our examples may not run there."
    return text
