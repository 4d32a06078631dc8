"""Answers an exact name."""

from nki_docs.answers.names import Target, is_documented, normalise, resolve, suggestions
from nki_docs.answers.page import page
from nki_docs.context import Context, as_of
from nki_docs.records.answers import Answer, Status
from nki_docs.records.names import abbreviated
from nki_docs.records.stored import Entry, Lifecycle


def exact(context: Context, text: str, section: str | None = None, full: bool = False) -> Answer | None:
    """The entries of that name, or None if it is no name. `full` asks for their official text."""
    targets, others = resolve(context, text)
    if not targets:
        return None
    notices = [f"Also by this name: {', '.join(others)}"] if others else []
    ours = any(target.entry.origin != "official" for target in targets)
    # A name that only synced releases have resolves to the oldest of them, which may not be the user's.
    if full or not ours:
        official = [entry for target in targets for entry in _official_entries(context, target)[:1]]
        if len(official) == len(targets):
            pairs = zip(targets, official, strict=True)
            targets = [Target(name if history else entry.id, entry, history) for (name, _, history), entry in pairs]
        elif ours and context.catalog.official(context.sdk):
            notices.append(f"The official text of SDK {context.sdk} has no page for this, so this is ours")
        elif ours:
            notices.append(_before_sync(context, targets[0]))
    status: Status = "found" if is_documented(context, targets[0]) else "other_release"
    results = tuple(page(context, target, section) for target in targets)
    return Answer(text, context.sdk, status, results, notices=tuple(notices))


def _before_sync(context: Context, target: Target) -> str:
    row = target.in_release(context.sdk)
    source = row.source if row else target.entry.sources[0]
    if source.path is None:
        return "This page is from public reports, and has no official text"
    command = "" if target.history and not row else f" and `nki-docs sync --sdk {context.sdk}` brings it here"
    return f"This is our page. The official text is at {source.url}{command}"


def _official_entries(context: Context, target: Target) -> list[Entry]:
    """A symbol or code has the same id in both layers. Any other page stands for the file that it cites."""
    if target.history:
        # A member has its class's entry. Other files that our page cites are not about this name.
        own = [row.name for row in target.history if row.sdk == context.sdk]
        return _synced_entries(context, [*own, target.entry.id, *(name.rpartition(".")[0] for name in own)])
    paths = [source.path for source in target.entry.sources if source.path]
    # Files move between releases, and mostly keep their names.
    names = (name for path in paths for name in (path, path.rpartition("/")[2]) if not name.startswith("index."))
    return _synced_entries(context, [target.name, *names])


def _synced_entries(context: Context, names: list[str]) -> list[Entry]:
    """Those of the first name that the synced text of the user's release has."""
    store = context.catalog.official(context.sdk)
    if store is None:
        return []
    for name in names:
        ids = [row.target for row in store.names(name) if row.name == name]
        if found := [entry for entry_id in ids for entry in store.get(Entry, entry_id)]:
            return found
    return []


def _local_entries(context: Context, name: str) -> list[Entry]:
    """The user's notes with that id, path within their folder, or file name."""
    stores = [layer.store for layer in context.catalog.layers if layer.origin == "local"]
    rows = [((row.tier, row.name != name), store, row.target) for store in stores for row in store.names(name)]
    best = min((rank for rank, _, _ in rows), default=None)
    return [entry for rank, store, target in rows if rank == best for entry in store.get(Entry, target)]


def synced(context: Context, text: str, section: str | None = None) -> Answer | None:
    """A name that the bundle lacks may be the path of an official page or a note, or be in a newer synced release."""
    if entries := [*_synced_entries(context, [normalise(text)]), *_local_entries(context, text)]:
        results = tuple(page(context, Target(entry.id, entry, ()), section) for entry in entries)
        return Answer(text, context.sdk, "found", results)
    return exact(context, text, section)


def by_name(context: Context, text: str, section: str | None, full: bool) -> Answer:
    """What any layer has of that name, with no search."""
    return exact(context, text, section, full) or synced(context, text, section) or not_found(context, text)


def not_found(context: Context, text: str) -> Answer:
    """No results, and the names like this one."""
    notices = (f"That name is unknown {as_of(context.catalog)}",)
    return Answer(
        text, context.sdk, "not_found", notices=notices, suggestions=tuple(suggestions(context.catalog, text))
    )


def never_documented(context: Context, text: str) -> Answer:
    """For a qualified name that we lack. Our pages speak of some that never existed, since models make them up."""
    from nki_docs.catalog.passages import entries_naming

    catalog, name = context.catalog, normalise(text)
    spellings = dict.fromkeys((name, abbreviated(name)))
    pages = dict.fromkeys(entry for item in spellings for entry in entries_naming(catalog.bundled, item, 3))
    mentions = [f"It is discussed in {', '.join(pages)}"] if pages else []
    advice = [row.advice for row in catalog.get(Lifecycle, name) if row.holds_in(context.sdk)]
    notice = f"{name} has no API page {as_of(catalog)}"
    return not_found(context, text)._replace(notices=(notice, *mentions, *advice))
