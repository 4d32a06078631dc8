"""Finds the installed release from folder names alone: importing the user's packages would be slow, and run code."""

import os
import sys
from collections.abc import Iterator, Sequence

from nki_docs.catalog.catalog import Catalog
from nki_docs.choices.releases import Choice, ahead_of, sdk_named
from nki_docs.records.ranges import release_key


def installed_release(catalog: Catalog, project_folders: Sequence[str]) -> Choice | None:
    """That of the first environment with NKI in it. The `nki` package is surer than the compiler."""
    for prefix in dict.fromkeys(_environments(project_folders)):
        names = [name for folder in _site_packages(prefix) for name in _listing(folder) if name[0] == "n"]
        for version in _versions(names, "nki"):
            if sdk := version.startswith("0.") and sdk_named(catalog, version):
                return Choice(sdk, f"nki {version} is installed in {prefix}")
        for version in _versions(names, "neuronx_cc"):
            if choice := _of_compiler(catalog, version, f"neuronx-cc {version} is installed in {prefix}"):
                return choice
    return None


def _versions(names: list[str], package: str) -> list[str]:
    stems = (name.removesuffix(".dist-info") for name in names if name.endswith(".dist-info"))
    return [stem.removeprefix(f"{package}-").partition("+")[0] for stem in stems if stem.startswith(f"{package}-")]


def _of_compiler(catalog: Catalog, version: str, reason: str) -> Choice | None:
    major, minor, *_ = [*version.split("."), ""]
    if major != "2" or not minor.isdecimal():
        return None
    oldest = catalog.releases[0]
    if int(minor) < release_key(oldest.compiler)[1]:
        return Choice(
            oldest.sdk, reason, f"{reason}, which is older than any release we know, so this is for {oldest.sdk}"
        )
    if (ahead := int(minor) - release_key(catalog.newest.compiler)[1]) > 0:
        return Choice(ahead_of(catalog.newest, ahead), reason)
    return next((Choice(item.sdk, reason) for item in catalog.releases if item.compiler == f"2.{minor}"), None)


def _environments(project_folders: Sequence[str]) -> Iterator[str]:
    """The user's environment need not be ours: pipx and uv give nki-docs one of its own."""
    yield from filter(None, (os.environ.get("VIRTUAL_ENV"), os.environ.get("CONDA_PREFIX")))
    for folder in project_folders:
        yield from filter(os.path.isdir, (os.path.join(folder, name) for name in (".venv", "venv")))
    for folder in os.get_exec_path():
        compiler = os.path.join(folder, "neuronx-cc")
        if os.path.exists(compiler):
            yield os.path.dirname(os.path.dirname(os.path.realpath(compiler)))
    yield sys.prefix


def _site_packages(prefix: str) -> list[str]:
    libs = [os.path.realpath(os.path.join(prefix, name)) for name in ("lib", "lib64")]
    pythons = [
        os.path.join(lib, name) for lib in dict.fromkeys(libs) for name in _listing(lib) if name.startswith("python")
    ]
    return [os.path.join(folder, name) for folder in pythons for name in ("site-packages", "dist-packages")]


def _listing(folder: str) -> list[str]:
    try:
        return sorted(os.listdir(folder))
    except OSError:
        return []
