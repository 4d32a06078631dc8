"""The folders that hold what is synced: their locks, and removal."""

import shutil
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from nki_docs.folders import local_store, official_store, synced_releases
from nki_docs.records.stored import NkiDocsError

SCRATCH_SUFFIX = ".unfinished"


def official_folder() -> Path:
    return official_store("0").parent


def local_folder() -> Path:
    return local_store("0").parent


def official_cache() -> Path:
    """The releases share their vectors."""
    return official_folder() / "vectors.cache"


def local_cache(name: str) -> Path:
    """A folder has its own vectors, so that nothing of it is left once it is removed."""
    return local_store(name).with_suffix(".cache")


@contextmanager
def locked(folder: Path, notify: Callable[[str], None]) -> Iterator[None]:
    """One writer at a time. The system frees the lock of a process that dies, and its leftovers go here."""
    folder.mkdir(parents=True, exist_ok=True)
    lock = FileLock(folder / "lock")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        notify("waiting for another sync to finish")
        lock.acquire()
    try:
        for leftover in folder.glob(f"*{SCRATCH_SUFFIX}"):
            if leftover.is_dir():
                shutil.rmtree(leftover, ignore_errors=True)
            else:
                leftover.unlink()
        yield
    except sqlite3.Error as error:
        raise NkiDocsError(f"cannot write to {folder} ({error}), so nothing was changed") from None
    finally:
        lock.release()


def remove_releases(sdk: str | None, notify: Callable[[str], None]) -> list[str]:
    """Deletes one release, or all of them, and returns which. The cached vectors go with the last."""
    if not official_folder().is_dir():
        return []
    with locked(official_folder(), notify):
        removed = [name for name in synced_releases() if sdk in (None, name)]
        for name in removed:
            official_store(name).unlink()
        if not synced_releases():
            _remove_cache(official_cache())
    return removed


def remove_folder(name: str, notify: Callable[[str], None]) -> bool:
    """Deletes the index of a folder, and returns whether it had one. The notes themselves are never touched."""
    if not local_folder().is_dir():
        return False
    with locked(local_folder(), notify):
        was_synced = local_store(name).exists()
        local_store(name).unlink(missing_ok=True)
        _remove_cache(local_cache(name))  # an interrupted first sync leaves a cache and no store
    return was_synced


def _remove_cache(path: Path) -> None:
    path.unlink(missing_ok=True)
    path.with_name(f"{path.name}-journal").unlink(missing_ok=True)
