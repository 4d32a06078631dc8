"""The folder of synced releases: its lock, and removal."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from nki_docs.folders import official_store, synced_releases

SCRATCH_SUFFIX = ".unfinished"


def official_folder() -> Path:
    return official_store("0").parent


def vector_cache_path() -> Path:
    return official_folder() / "vectors.cache"


@contextmanager
def locked(notify: Callable[[str], None]) -> Iterator[None]:
    """One writer at a time. The system frees the lock of a process that dies, and its leftovers go here."""
    folder = official_folder()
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
    finally:
        lock.release()


def remove(sdk: str | None, notify: Callable[[str], None]) -> list[str]:
    """Deletes one release, or all of them, and returns which. The cached vectors go with the last."""
    if not official_folder().is_dir():
        return []
    with locked(notify):
        removed = [name for name in synced_releases() if sdk in (None, name)]
        for name in removed:
            official_store(name).unlink()
        if not synced_releases():
            for path in official_folder().glob(f"{vector_cache_path().name}*"):  # and its journal
                path.unlink()
    return removed
