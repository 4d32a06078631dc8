"""One sync of a folder of the user's notes: read, embed, and replace its store."""

import os
import re
from contextlib import suppress
from pathlib import Path

from nki_docs.catalog.catalog import Catalog
from nki_docs.catalog.store import DamagedStore
from nki_docs.catalog.synced import Folder, open_local
from nki_docs.folders import local_store, synced_folders
from nki_docs.index.build import write_store
from nki_docs.records.stored import NkiDocsError
from nki_docs.search.model import model_of
from nki_docs.sync.note_files import SUFFIXES, read_notes
from nki_docs.sync.note_passages import note_passages
from nki_docs.sync.notes import note_entry
from nki_docs.sync.storage import local_cache, local_folder, locked
from nki_docs.sync.vector_cache import VectorCache
from nki_docs.sync.watcher import Indexed, Watcher

_LONGEST_NAME = 40
_NAME = re.compile(rf"\w[\w.-]{{0,{_LONGEST_NAME - 1}}}")


def sync_folder(catalog: Catalog, path: str | None, name: str | None, watcher: Watcher) -> tuple[Folder, Indexed]:
    """A name alone stands for the folder that has it. Until the final rename, the earlier index stays as it is."""
    folder = _chosen(path, name)
    root = Path(folder.path)
    watcher.stage("Reading")
    texts = read_notes(root, watcher.notify)
    entries = [entry for file, text in texts.items() if (entry := note_entry(folder.name, root, file, text))]
    if not entries:
        raise NkiDocsError(f"{root} has no Markdown to index ({', '.join(SUFFIXES)}), so nothing was changed")
    cache = VectorCache(local_cache(folder.name), model_of(catalog.bundled), watcher, shared=False)
    with locked(local_folder(), watcher.notify):
        before = _known().get(folder.name, folder.path)
        if before != folder.path and name is None:
            raise NkiDocsError(f"the name {folder.name} is taken by {before}; give this folder another with --name")
        blobs = {"manifest": catalog.bundled.blob("manifest") or b""}
        write_store(local_store(folder.name), entries, [folder], cache.embed, blobs, note_passages)
    if before != folder.path:
        watcher.notify(f"{folder.name} is now this folder, in place of {before}")
    if cache.failure:
        watcher.notify(cache.failure)
    return folder, Indexed(local_store(folder.name), len(entries), not cache.failure, cache.embedded, cache.reused)


def names_of(path: str | None, name: str | None) -> list[str]:
    """The names that `--folder` and `--name` point at. The folder itself may be gone."""
    names = synced_folders() if name is None else [_checked(name)]
    return [other for other in names if path is None or _known().get(other) == _absolute(path)]


def _chosen(path: str | None, name: str | None) -> Folder:
    if path is None:
        name = _checked(name or "")
        if name not in _known():
            raise NkiDocsError(f"no folder is known by the name {name}; give it with --folder")
        return Folder(name, _known()[name])
    root = _absolute(path)
    if name is not None:
        return Folder(_checked(name), root)
    default = re.sub(r"[^\w.-]+", "-", Path(root).name.lower()).strip(".-")[:_LONGEST_NAME] or "notes"
    return Folder(next(iter(names_of(path, None)), default), root)


def _absolute(path: str) -> str:
    if not path:
        raise NkiDocsError("--folder takes the path of a folder of Markdown, and this one is empty")
    return os.path.realpath(os.path.expanduser(path))


def _checked(name: str) -> str:
    """A name is also a file's, on systems that ignore case."""
    if not _NAME.fullmatch(name):
        raise NkiDocsError(
            f"--name takes up to {_LONGEST_NAME} letters, digits, dots and dashes, and {name[:60]!r} is not that"
        )
    return name.lower()


def _known() -> dict[str, str]:
    """The path of each synced folder, by name. A damaged store has lost its path."""
    known = {}
    for name in synced_folders():
        with suppress(DamagedStore):
            known[name] = open_local(name).get(Folder, name)[0].path
    return known
