"""Answers an exact name."""

from nki_docs.answers.names import Target, is_documented, normalise, resolve, suggestions
from nki_docs.answers.page import page
from nki_docs.context import Context
from nki_docs.records import Entry
from nki_docs.replies import Answer
from nki_docs.store import DamagedStore


def exact(context: Context, text: str, section: str | None = None, full: bool = False) -> Answer | None:
    targets, others = resolve(context, text)
    if not targets:
        return None
    notices = [f"Also by this name: {', '.join(others)}"] if others else []
    if full:
        official = [entry for target in targets for entry in _official_entries(context, target)[:1]]
        if len(official) == len(targets):
            targets = [target._replace(entry=entry) for target, entry in zip(targets, official, strict=True)]
        elif context.catalog.official(context.sdk):
            notices.append(f"The official text of SDK {context.sdk} has no page for this, so this is ours")
        else:
            notices.append(
                f"This is our page. The official text is at {targets[0].entry.sources[0].url} "
                f"and `nki-docs sync --sdk {context.sdk}` brings it here"
            )
    status = "found" if is_documented(context, targets[0]) else "other_release"
    results = tuple(page(context, target, section) for target in targets)
    return Answer(text, context.sdk, status, results, notices=tuple(notices))


def _official_entries(context: Context, target: Target) -> list[Entry]:
    """A symbol or code has the same id in both layers. Any other page stands for the file that it cites."""
    store = context.catalog.official(context.sdk)
    if store is None:
        return []
    paths = [row.source.path for row in target.history if row.sdk == context.sdk]
    paths += [source.path for source in target.entry.sources]
    # Files move between releases, and mostly keep their names.
    names = [target.name, *paths, *(path.rpartition("/")[2] for path in paths if path and "index" not in path)]
    try:
        for name in names:
            ids = store.rows("SELECT target FROM names WHERE name = ?1 AND folded = lower(?1) ORDER BY tier", name)
            if found := [entry for (entry_id,) in ids for entry in store.get(Entry, entry_id)]:
                return found
    except DamagedStore as error:
        context.catalog.notice(str(error))
    return []


def synced(context: Context, text: str, section: str | None = None, full: bool = False) -> Answer | None:
    """A name that the bundle lacks may be in a newer synced release, or be an official page's path."""
    catalog = context.catalog
    try:
        catalog.include_newer()
        if catalog.newer and (answer := exact(context, text, section, full)):
            return answer
        store = catalog.official(context.sdk)
        entries = store.get(Entry, normalise(text)) if store else []
    except DamagedStore as error:
        catalog.notice(str(error))
        return None
    results = tuple(page(context, Target(entry.id, entry, ()), section) for entry in entries)
    return Answer(text, context.sdk, "found", results) if results else None


def not_found(context: Context, text: str) -> Answer:
    return Answer(text, context.sdk, "not_found", suggestions=tuple(suggestions(context.catalog, text)))
