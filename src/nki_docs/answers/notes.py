"""What the user must know before trusting a page's text."""

from collections.abc import Iterator

from nki_docs.answers.facts import chip_titles, chips_of, constraints, release_ranges, shown_symbol
from nki_docs.answers.names import Target, is_documented
from nki_docs.context import Context
from nki_docs.records.ranges import includes
from nki_docs.records.stored import Code, Constraint, Lifecycle, LifecycleStatus, Release, Symbol

# A change of behaviour is for `diff` and `history`: the page itself states what holds now.
_LABELS: dict[LifecycleStatus, str] = {
    "removed": "Removed",
    "deprecated": "Deprecated",
    "known_issue": "Known issue",
    "not_callable": "Not supported as a call",
    "available": "Works, though unlisted",
    "optional": "Optional",
    "inexact": "Inexact reference",
}


def lifecycle_of(context: Context, target: Target) -> list[Lifecycle]:
    """The rows that a page shows in the user's release."""
    rows = context.catalog.get(Lifecycle, target.name)
    return [row for row in rows if row.status in _LABELS and row.holds_in(context.sdk)]


def warnings(context: Context, target: Target, brief: bool = False) -> Iterator[str]:
    """Most urgent first. `brief` skips single parameters."""
    sdk = context.sdk
    if not includes(target.entry.releases, sdk):
        yield f"**Not for SDK {sdk}.** This page is for SDK {target.entry.releases.replace('+', ' and later')}."
    elif not is_documented(context, target):
        ranges = release_ranges(context.catalog, (row.sdk for row in target.history))
        yield f"**Not in SDK {sdk}.** `{target.name}` is documented in SDK {ranges}."
    yield from _chip_warnings(context, target)
    rows = [row for row in lifecycle_of(context, target) if not (brief and row.param)]
    gone = [row for row in rows if row.status == "removed" and row.param]
    for row in rows:
        if row not in gone:
            about = f" (`{row.param}`)" if row.param else ""
            yield f"**{_LABELS[row.status]}{about}, from SDK {row.since}.** {row.advice}"
    if gone and target.in_release(sdk):
        names = (f"`{row.param}` (now `{row.rename}`)" if row.rename else f"`{row.param}`" for row in gone)
        yield f"No longer takes {', '.join(names)}."


def _chip_warnings(context: Context, target: Target) -> Iterator[str]:
    if context.chip is None:
        return
    chips = chips_of(context, target)
    if chips and context.chip.name not in chips and target.entry.kind != "architecture":
        yield f"**Not on {context.chip.title}.** It needs {chip_titles(context.catalog, chips)}."
    gated = [row for row in constraints(context, target.name) if row.param and row.chips and not row.when]
    if lacking := [row for row in gated if context.chip.name not in row.chips]:
        yield f"**Not on {context.chip.title}:** {', '.join(map(_use, lacking))}."


def _use(row: Constraint) -> str:
    return f"`{row.param}={row.value.rpartition('.')[2]}`" if row.value else f"`{row.param}`"


def release_note(context: Context, target: Target) -> str | None:
    """How the user's release stands to the text: it has the old package, or the text is of another release."""
    catalog, entry, sdk = context.catalog, target.entry, context.sdk
    if entry.kind == "rule" or entry.origin in ("community", "local") or not is_documented(context, target):
        return None
    if target.history and isinstance(target.history[0], Code):
        return None if target.in_release(sdk) else f"SDK {sdk} has no page for this code."
    if entry.sdk:
        return None if entry.sdk == sdk else f"The text below describes SDK {entry.sdk}, and you asked for {sdk}."
    if not catalog.bundled.get(Release, sdk):
        return f"The text below describes SDK {catalog.newest.sdk}, and you asked for {sdk}.{_changes(context, target)}"
    if context.release.package != catalog.newest.package and target.history:
        guide = next(release.migration for release in catalog.releases if release.package == catalog.newest.package)
        port = f"To port, see `{guide}` and `nki-docs check --fix`."
        return f"In SDK {sdk}, import from `{context.release.package}`. {port}{_changes(context, target)}"
    return None


def _changes(context: Context, target: Target) -> str:
    """How the user's signature and our newest differ."""
    from nki_docs.answers.signatures import differences

    theirs, ours = shown_symbol(context, target), target.in_release(context.catalog.newest.sdk)
    if not (theirs and theirs.params and isinstance(ours, Symbol) and ours.params):
        return ""
    old, new = (theirs, ours) if context.catalog.bundled.get(Release, theirs.sdk) else (ours, theirs)
    found = differences(old.params or (), new.params or (), context.catalog.get(Lifecycle, target.name))
    changes = "; ".join(item.text.partition(", which")[0] for item in found)
    return f" **From {old.sdk} to {new.sdk}:** {changes}." if changes else ""
