"""Where the user's data lives. Nothing is created here, and a lookup of a known name never imports this."""

import os
import re
from functools import cache
from pathlib import Path

import platformdirs


@cache
def _usual_folders() -> tuple[Path, Path]:
    """For data, and for the cache."""
    usual = platformdirs.PlatformDirs("nki-docs", appauthor=False)
    return usual.user_data_path, usual.user_cache_path


def data_folder() -> Path:
    chosen = os.environ.get("NKI_DOCS_DATA_DIR")
    return Path(chosen) if chosen else _usual_folders()[0]


def cache_folder() -> Path:
    chosen = os.environ.get("NKI_DOCS_CACHE_DIR")
    return Path(chosen) if chosen else _usual_folders()[1]


def official_store(sdk: str) -> Path:
    return data_folder() / "official" / f"{sdk}.sqlite"


def synced_releases() -> list[str]:
    numbered = [name for name in _stores_in("official") if re.fullmatch(r"\d+(\.\d+)+", name)]
    return sorted(numbered, key=lambda sdk: [int(part) for part in sdk.split(".")])


def local_store(name: str) -> Path:
    return data_folder() / "local" / f"{name}.sqlite"


def synced_folders() -> list[str]:
    """The names under which folders of notes are synced."""
    return sorted(_stores_in("local"))


def _stores_in(part: str) -> list[str]:
    """Their names, less hidden ones. Every search asks, and a glob takes several times as long."""
    try:
        names = os.listdir(os.path.join(data_folder(), part))
    except OSError:
        return []
    return [name.removesuffix(".sqlite") for name in names if name.endswith(".sqlite") and not name.startswith(".")]
