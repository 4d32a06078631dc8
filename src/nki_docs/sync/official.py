"""One sync of a release: fetch, convert, embed, and replace the release's store."""

import json
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from nki_docs.catalog.catalog import Catalog
from nki_docs.folders import official_store
from nki_docs.index.build import write_store
from nki_docs.records.extracted import ReleaseFacts
from nki_docs.records.stored import Entry, Lifecycle, NkiDocsError, Release, Symbol, release_key
from nki_docs.search.model import model_of
from nki_docs.sync.fetch import open_release, shown
from nki_docs.sync.storage import SCRATCH_SUFFIX, locked, official_cache, official_folder
from nki_docs.sync.vector_cache import VectorCache
from nki_docs.sync.watcher import Indexed, Watcher
from nki_docs.upstream.entries import official_entries
from nki_docs.upstream.facts import extract
from nki_docs.upstream.outdated import Outdated
from nki_docs.upstream.scope import Scope, scope_from

_MAX_TOKENS = 128  # reading more of an official passage costs a third more time, and ranks no better


def sync_release(catalog: Catalog, sdk: str, source: str, watcher: Watcher) -> tuple[Release, Indexed]:
    """Until the last step, which is a rename, whatever was synced before stays as it is."""
    known = catalog.bundled.get(Release, sdk)
    wanted = known[0] if known else Release(sdk, "", package=catalog.newest.package)
    scope = bundled_scope(catalog)
    with locked(official_folder(), watcher.notify):
        with TemporaryDirectory(SCRATCH_SUFFIX, dir=official_folder(), ignore_cleanup_errors=True) as scratch:
            watcher.stage("Fetching")
            release, tree = open_release(source, wanted, scope, Path(scratch))
            facts = extract(tree, sdk)
            if not facts.symbols:
                # As a newer release, it would have every name reported as gone.
                raise NkiDocsError(f"{release.tag or sdk} of {shown(source)} has no NKI API where we know to look")
            outdated = Outdated(release, facts.symbols, _retired(catalog, sdk, facts))
            entries = official_entries(tree, scope, sdk, facts, outdated.annotate, partial(watcher.track, "Converting"))
        model = model_of(catalog.bundled)._replace(max_tokens=_MAX_TOKENS)
        cache = VectorCache(official_cache(), model, watcher, shared=True)
        rows = [release, *facts.symbols, *facts.codes, *facts.tables]
        blobs = {"manifest": catalog.bundled.blob("manifest") or b""}
        write_store(official_store(sdk), _with_bundled_ids(catalog, entries), rows, cache.embed, blobs)
    if known and release.commit != wanted.commit and not wanted.transcribed:
        watcher.notify(
            f"the source lacks commit {wanted.commit[:12]}, which our pages cite, so this is its {release.tag}"
        )
    if cache.failure:
        watcher.notify(cache.failure)
    return release, Indexed(official_store(sdk), len(entries), not cache.failure, cache.embedded, cache.reused)


def bundled_scope(catalog: Catalog) -> Scope:
    """The official pages to read, as the bundle carries them."""
    return scope_from(json.loads(catalog.bundled.blob("scope") or b"{}"))


def _retired(catalog: Catalog, sdk: str, facts: ReleaseFacts) -> set[str]:
    earlier = {row.name for row in catalog.all(Symbol) if release_key(row.sdk) < release_key(sdk)}
    usable = {row.symbol for row in catalog.all(Lifecycle) if row.status == "available" and row.holds_in(sdk)}
    return earlier - usable - {row.name for row in facts.symbols}


def _with_bundled_ids(catalog: Catalog, entries: Sequence[Entry]) -> list[Entry]:
    """A library kernel that moved has its newest name as its id in the bundle, and the older ones as aliases."""
    moved = {alias: entry.id for entry in catalog.all(Entry) if entry.kind == "library" for alias in entry.aliases}
    taken = {entry.id for entry in entries}
    renamed = []
    for entry in entries:
        if (name := moved.get(entry.id, entry.id)) not in taken:
            taken.add(name)
            entry = entry._replace(id=name, aliases=(entry.id, *entry.aliases))
        renamed.append(entry)
    return renamed
