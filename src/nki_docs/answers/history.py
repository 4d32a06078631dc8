"""What changed between releases, from the signatures and the lifecycle rows."""

from collections.abc import Iterator, Sequence

from nki_docs.answers.names import resolve
from nki_docs.answers.signatures import differences
from nki_docs.catalog.catalog import Catalog
from nki_docs.context import Context, as_of, choose_release
from nki_docs.records.changes import Change, Changes
from nki_docs.records.stored import Code, Entry, Lifecycle, NkiDocsError, Release, Symbol, release_key


def history(context: Context, text: str) -> Changes:
    """No changes means that the name is not a symbol or code of any release that we know."""
    catalog = context.catalog
    releases = catalog.releases
    changes: list[Change] = []
    for target in resolve(context, text)[0]:
        lifecycle = catalog.get(Lifecycle, target.name)
        for previous, release in zip([None, *releases], releases, strict=False):
            changes += _changes(target.name, target.history, lifecycle, previous and previous.sdk, release.sdk)
    notices = () if changes else (f"That name is unknown {as_of(catalog)}",)
    return Changes(releases[0].sdk, releases[-1].sdk, tuple(changes), text, notices=notices)


def _release(catalog: Catalog, text: str) -> Release:
    sdk = choose_release(catalog, text).sdk
    for release in catalog.releases:
        if release.sdk == sdk:
            return release
    raise NkiDocsError(f"SDK {sdk} is newer than our facts; `nki-docs sync --sdk {sdk}` adds it")


def diff(catalog: Catalog, old_name: str, new_name: str) -> Changes:
    """Breaking changes come first."""
    old, new = _release(catalog, old_name), _release(catalog, new_name)
    histories: dict[str, list[Symbol | Code]] = {}
    documented: list[Symbol | Code] = [*catalog.all(Symbol), *catalog.all(Code)]
    for item in documented:
        histories.setdefault(item.name, []).append(item)
    lifecycle: dict[str, list[Lifecycle]] = {}
    for row in catalog.all(Lifecycle):
        lifecycle.setdefault(row.symbol, []).append(row)
    changes: list[Change] = []
    for name in sorted(histories.keys() | lifecycle.keys()):
        owner = histories.get(name.rpartition(".")[0], [])
        if bool(_in(owner, old.sdk)) == bool(_in(owner, new.sdk)):  # or else it came or went with its class
            changes += _changes(name, histories.get(name, []), lifecycle.get(name, []), old.sdk, new.sdk)
    notices = [f"Imports change from `{old.package}` to `{new.package}`"] if old.package != new.package else []
    changes.sort(key=lambda change: not change.breaking)
    return Changes(old.sdk, new.sdk, tuple(changes), None, tuple(_steps(catalog, old, new)), tuple(notices))


def _steps(catalog: Catalog, old: Release, new: Release) -> Iterator[str]:
    low, high = sorted((release_key(old.sdk), release_key(new.sdk)))
    for release in catalog.releases:
        if low < release_key(release.sdk) <= high and release.migration and catalog.get(Entry, release.migration):
            yield release.migration


def _in(history: Sequence[Symbol | Code], sdk: str | None) -> Symbol | Code | None:
    return next((row for row in history if row.sdk == sdk), None)


def _changes(
    name: str, history: Sequence[Symbol | Code], lifecycle: list[Lifecycle], old: str | None, new: str
) -> list[Change]:
    """What the signatures show, then what only the prose announces."""
    shown = list(_in_signatures(name, history, lifecycle, old, new))
    covered = {change.param for change in shown if change.kind in ("removed", "renamed")}
    arrives = bool(history) and not any(release_key(row.sdk) <= release_key(old or "0") for row in history)
    announced = _announced(lifecycle, old, new)
    # What happened to a name before the old release had it breaks nobody's code.
    return shown + [
        change
        for change in announced
        if not (change.kind == "removed" and change.param in covered)
        and not (change.breaking and arrives and change.param)
    ]


def _in_signatures(
    name: str, history: Sequence[Symbol | Code], lifecycle: list[Lifecycle], old: str | None, new: str
) -> Iterator[Change]:
    before, after = _in(history, old), _in(history, new)
    current = [row for row in lifecycle if row.holds_in(new)]
    if before and not after:
        row = next((row for row in current if not row.param and row.status in ("removed", "available")), None)
        if row is None:
            yield Change(new, name, "removed", "no longer documented", isinstance(before, Symbol), before.source)
        elif row.status == "available":
            yield Change(new, name, "removed", "dropped from the API pages, though still usable", False, row.source)
        else:
            yield Change(new, name, "removed", f"removed. {row.advice}", True, row.source)
    if after and not before:
        # A signature may have changed while it was undocumented, so it is held against the last that was.
        before = next((row for row in reversed(history) if old and release_key(row.sdk) < release_key(old)), None)
        if before:
            yield Change(new, name, "restored", "documented again", False, after.source)
        else:
            yield Change(new, name, "added", "first documented", False, after.source)
    if isinstance(before, Symbol) and isinstance(after, Symbol) and None not in (before.params, after.params):
        for item in differences(before.params or (), after.params or (), lifecycle):
            row = next((row for row in current if row.param == item.param and row.status == "removed"), None)
            text = f"{item.text}. {row.advice}" if row and item.kind == "removed" else item.text
            yield Change(new, name, item.kind, text, item.breaking, row.source if row else after.source, item.param)


def _announced(lifecycle: list[Lifecycle], old: str | None, new: str) -> Iterator[Change]:
    for row in lifecycle:
        if not row.holds_in(new) or (old and row.holds_in(old)):
            continue
        about = f"`{row.param}`: " if row.param else ""
        if row.status == "changed":
            yield Change(new, row.symbol, "changed", about + row.advice, not row.harmless, row.source, row.param)
        elif row.status == "not_callable":
            yield Change(new, row.symbol, "changed", f"not supported as a call. {row.advice}", True, row.source)
        elif row.status == "removed" and old:
            yield Change(new, row.symbol, "removed", f"{about}removed. {row.advice}", True, row.source, row.param)
        elif row.status in ("deprecated", "known_issue"):
            text = f"{about}{row.status.replace('_', ' ')}. {row.advice}"
            yield Change(new, row.symbol, row.status, text, False, row.source, row.param)
