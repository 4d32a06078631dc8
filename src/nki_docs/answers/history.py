"""What changed between releases, from the extracted facts."""

from collections.abc import Iterator

from nki_docs.answers.names import Target, resolve
from nki_docs.answers.signatures import differences
from nki_docs.catalog.catalog import Catalog
from nki_docs.context import Context, choose_release
from nki_docs.records.changes import Change, Changes
from nki_docs.records.stored import Code, Entry, Lifecycle, NkiDocsError, Release, Symbol, release_key


def history(context: Context, text: str) -> Changes:
    """No changes means that the name is not a symbol or code of any release."""
    catalog = context.catalog
    releases = catalog.releases
    changes: list[Change] = []
    targets: list[Target] = [target for target in resolve(context, text)[0] if target.history]
    for target in targets:
        lifecycle = catalog.get(Lifecycle, target.name)
        for previous, release in zip([None, *releases], releases, strict=False):
            old = previous and target.in_release(previous.sdk)
            seen = release_key(target.history[0].sdk) < release_key(release.sdk)
            changes += _between(target.name, old, target.in_release(release.sdk), release.sdk, lifecycle, seen)
            changes += _announced(lifecycle, previous and previous.sdk, release.sdk, old)
    return Changes(releases[0].sdk, releases[-1].sdk, tuple(changes), text)


def _release(catalog: Catalog, text: str) -> Release:
    sdk = choose_release(catalog, text).sdk
    for release in catalog.releases:
        if release.sdk == sdk:
            return release
    raise NkiDocsError(f"SDK {sdk} is newer than our facts; `nki-docs sync --sdk {sdk}` adds it")


def diff(catalog: Catalog, old_name: str, new_name: str) -> Changes:
    """Breaking changes come first."""
    old, new = _release(catalog, old_name), _release(catalog, new_name)
    before, after = _documented(catalog, old.sdk), _documented(catalog, new.sdk)
    lifecycle: dict[str, list[Lifecycle]] = {}
    for row in catalog.all(Lifecycle):
        lifecycle.setdefault(row.symbol, []).append(row)
    changes: list[Change] = []
    for name in sorted(before.keys() | after.keys() | lifecycle.keys()):
        owner = name.rpartition(".")[0]
        if (owner in before) != (owner in after):
            continue  # it came or went with its class
        rows = lifecycle.get(name, [])
        changes += _between(name, before.get(name), after.get(name), new.sdk, rows, seen=False)
        changes += _announced(rows, old.sdk, new.sdk, before.get(name))
    notices = [f"Imports change from `{old.package}` to `{new.package}`"] if old.package != new.package else []
    changes.sort(key=lambda change: not change.breaking)
    return Changes(old.sdk, new.sdk, tuple(changes), None, tuple(_steps(catalog, old, new)), tuple(notices))


def _documented(catalog: Catalog, sdk: str) -> dict[str, Symbol | Code]:
    rows: list[Symbol | Code] = [*catalog.all(Symbol, sdk), *catalog.all(Code, sdk)]
    return {row.name: row for row in rows}


def _steps(catalog: Catalog, old: Release, new: Release) -> Iterator[str]:
    low, high = sorted((release_key(old.sdk), release_key(new.sdk)))
    for release in catalog.releases:
        if low < release_key(release.sdk) <= high and release.migration and catalog.get(Entry, release.migration):
            yield release.migration


def _between(
    name: str, old: Symbol | Code | None, new: Symbol | Code | None, sdk: str, lifecycle: list[Lifecycle], seen: bool
) -> Iterator[Change]:
    current = [row for row in lifecycle if row.holds_in(sdk)]
    if new and not old:
        what = "documented again" if seen else "first documented"
        yield Change(sdk, name, "restored" if seen else "added", what, False, new.source)
    elif old and not new:
        row = next((row for row in current if not row.param and row.status in ("removed", "available")), None)
        if row and row.status == "available":
            yield Change(sdk, name, "removed", "dropped from the API pages, though still usable", False, row.source)
        else:
            text = f"removed. {row.advice}" if row else "no longer documented"
            yield Change(sdk, name, "removed", text, isinstance(old, Symbol), row.source if row else old.source)
    elif isinstance(old, Symbol) and isinstance(new, Symbol) and old.params is not None and new.params is not None:
        for item in differences(old.params, new.params, lifecycle):
            row = next((row for row in current if row.param == item.param and row.status == "removed"), None)
            text = f"{item.text}. {row.advice}" if row and item.kind == "removed" else item.text
            yield Change(sdk, name, item.kind, text, item.breaking, row.source if row else new.source, item.param)


def _announced(lifecycle: list[Lifecycle], old: str | None, new: str, stub: Symbol | Code | None) -> Iterator[Change]:
    """What the prose announces. A removal shows in the stubs, unless the stub had left before."""
    for row in lifecycle:
        if row.holds_in(new) and not (old and row.holds_in(old)):
            outlived = row.status == "removed" and not row.param and not stub and old
            if outlived and any(item.status == "available" and item.holds_in(old or new) for item in lifecycle):
                yield Change(new, row.symbol, "removed", f"removed. {row.advice}", True, row.source)
            elif row.status in ("deprecated", "known_issue"):
                text = f"{f'`{row.param}`: ' if row.param else ''}{row.status.replace('_', ' ')}. {row.advice}"
                yield Change(new, row.symbol, row.status, text, False, row.source, row.param)
