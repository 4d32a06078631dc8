"""Where the user's data lives. Nothing is created here, and a lookup of a known name never imports this."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    return Path(os.environ.get("NKI_DOCS_DATA_DIR") or platformdirs.user_data_path("nki-docs", appauthor=False))


def cache_folder() -> Path:
    return Path(os.environ.get("NKI_DOCS_CACHE_DIR") or platformdirs.user_cache_path("nki-docs", appauthor=False))


def official_store(sdk: str) -> Path:
    return data_folder() / "official" / f"{sdk}.sqlite"


def synced_releases() -> list[str]:
    stems = [path.stem for path in official_store("0").parent.glob("*.*.sqlite")]
    numbered = [stem for stem in stems if all(part.isdecimal() for part in stem.split("."))]
    return sorted(numbered, key=lambda sdk: [int(part) for part in sdk.split(".")])


def local_store(name: str) -> Path:
    return data_folder() / "local" / f"{name}.sqlite"


def synced_folders() -> list[str]:
    """The names under which folders of notes are synced."""
    return sorted(path.stem for path in local_store("0").parent.glob("[!.]*.sqlite"))
