"""The release and chip that a query is about, from the user's options and environment."""

import os
import re
import sys
from typing import NamedTuple

from nki_docs.catalog.catalog import Catalog, bundled_catalog
from nki_docs.records.stored import Chip, NkiDocsError, Release, release_key


class Context(NamedTuple):
    """What an answer depends on, besides the query."""

    catalog: Catalog
    release: Release
    chip: Chip | None
    choice: "Choice | None" = None  # what the user asked for, which may be newer than `release`

    @property
    def sdk(self) -> str:
        return self.release.sdk

    @property
    def notices(self) -> tuple[str, ...]:
        """What every reply must say: a layer that is damaged, or a release that we lack."""
        if self.choice is None or self.choice.sdk == self.sdk:
            return self.catalog.notices
        sdk, reason = self.choice
        dated = f"{self.sdk} ({self.release.date})" if self.release.date else self.sdk
        newer = (
            f"SDK {sdk} ({reason}) is newer than our facts, so this is for {dated}; `nki-docs sync --sdk {sdk}` adds it"
        )
        return (*self.catalog.notices, newer)

    def on(self, catalog: Catalog) -> "Context":
        """The same choice, answered from other layers."""
        wanted = release_key(self.choice.sdk if self.choice else self.sdk)
        release = [item for item in catalog.releases if release_key(item.sdk) <= wanted][-1]
        return self._replace(catalog=catalog, release=release)

    def with_synced(self) -> "Context":
        """With all that the user has synced, as it is now. Finding that would double the time of a lookup."""
        from nki_docs.catalog.synced import whole_catalog

        return self.on(whole_catalog(self.choice.sdk if self.choice else self.sdk))


class Choice(NamedTuple):
    """An SDK release, which may be newer than any that we know, and where it came from."""

    sdk: str
    reason: str


def as_of(catalog: Catalog) -> str:
    """How to end a sentence that calls something unknown, since a later release may have it."""
    newest = catalog.releases[-1]
    dated = f"{newest.sdk} ({newest.date})" if newest.date else newest.sdk
    return f"as of SDK {dated}; `nki-docs sync --sdk {_ahead_of(newest, 1)}` would look in a later release"


def make_context(sdk: str | None = None, target: str | None = None) -> Context:
    """It holds the bundle alone, unless the release is newer than that."""
    catalog = bundled_catalog()
    choice = choose_release(catalog, sdk)
    context = Context(catalog, catalog.newest, None if target is None else require_chip(catalog, target), choice)
    if release_key(choice.sdk) > release_key(catalog.newest.sdk):
        return context.with_synced()
    return context.on(catalog)


def choose_release(catalog: Catalog, given: str | None) -> Choice:
    """The release given, or else that of the environment variable, the one installed, or the newest."""
    for text, reason in ((given, "as asked"), (os.environ.get("NKI_DOCS_SDK") or None, "from NKI_DOCS_SDK")):
        if text is not None:
            if sdk := _sdk_named(catalog, text):
                return Choice(sdk, reason)
            known = catalog.releases
            raise NkiDocsError(
                f"unknown release {text[:40]!r} ({reason}): give an SDK from {known[0].sdk} to {known[-1].sdk}, "
                f"or an NKI version such as {catalog.newest.nki[0]} or beta2"
            )
    return _installed(catalog) or Choice(catalog.newest.sdk, "the newest known; no NKI install found")


def _squash(name: str) -> str:
    return "".join(char for char in name.lower() if char not in " _-")


def _sdk_named(catalog: Catalog, text: str) -> str | None:
    text = _squash(text).removeprefix("sdk").removeprefix("nki").removeprefix("v").partition("+")[0]
    newest = catalog.newest
    if text == "latest":
        return newest.sdk
    parts = text.split(".")
    if 2 <= len(parts) <= 4 and all(part.isascii() and part.isdecimal() and len(part) < 6 for part in parts[:2]):
        major, minor = int(parts[0]), int(parts[1])
        if major:
            oldest = release_key(catalog.releases[0].sdk)
            return f"{major}.{minor}" if major == oldest[0] and (major, minor) >= oldest else None
        text = f"0.{minor}.0"
        if (ahead := minor - release_key(newest.nki[0])[1]) > 0:
            return _ahead_of(newest, ahead)
    return next((item.sdk for item in reversed(catalog.releases) if text in map(_squash, item.nki)), None)


def _ahead_of(release: Release, steps: int) -> str:
    """NKI and the compiler have each gained one minor version with every SDK release."""
    major, minor = release_key(release.sdk)
    return f"{major}.{minor + steps}"


def _installed(catalog: Catalog) -> Choice | None:
    """Reads folder names only: importing the user's packages would be slow, and run their code."""
    for prefix in _environments():
        names = [name for folder in _site_packages(prefix) for name in _listing(folder) if name[0] == "n"]
        for package in ("nki", "neuronx_cc"):
            for name in names:
                if not (name.startswith(f"{package}-") and name.endswith(".dist-info")):
                    continue
                version = name.removeprefix(f"{package}-").removesuffix(".dist-info").partition("+")[0]
                sdk = _sdk_of_compiler(catalog, version) if package != "nki" else _sdk_of_nki(catalog, version)
                if sdk:
                    return Choice(sdk, f"{package.replace('_', '-')} {version} is installed in {prefix}")
    return None


def _sdk_of_nki(catalog: Catalog, version: str) -> str | None:
    return _sdk_named(catalog, version) if version.startswith("0.") else None


def _sdk_of_compiler(catalog: Catalog, version: str) -> str | None:
    found = re.match(r"2\.(\d+)\.", version)
    if not found:
        return None
    if (ahead := int(found[1]) - release_key(catalog.newest.compiler)[1]) > 0:
        return _ahead_of(catalog.newest, ahead)
    return next((item.sdk for item in catalog.releases if item.compiler == f"2.{found[1]}"), None)


def _environments() -> list[str]:
    """The active environment need not be ours: pipx and uv give nki-docs one of its own."""
    prefixes = [os.environ.get("VIRTUAL_ENV"), os.environ.get("CONDA_PREFIX")]
    for folder in os.get_exec_path():
        if os.path.exists(os.path.join(folder, "neuronx-cc")):
            prefixes.append(os.path.dirname(folder))
    return [prefix for prefix in dict.fromkeys([*prefixes, sys.prefix]) if prefix]


def _site_packages(prefix: str) -> list[str]:
    lib = os.path.join(prefix, "lib")
    pythons = [os.path.join(lib, name) for name in _listing(lib) if name.startswith("python")]
    return [os.path.join(folder, name) for folder in pythons for name in ("site-packages", "dist-packages")]


def _listing(folder: str) -> list[str]:
    try:
        return sorted(os.listdir(folder))
    except OSError:
        return []


def find_chip(catalog: Catalog, text: str) -> Chip | None:
    """Takes any name of a chip, or an instance type such as trn2.48xlarge."""
    wanted = _squash(text.partition(".")[0] if text.lower().endswith("xlarge") else text)
    return next((chip for chip in catalog.chips if wanted in map(_squash, (chip.name, chip.title, *chip.names))), None)


def require_chip(catalog: Catalog, text: str) -> Chip:
    if chip := find_chip(catalog, text):
        return chip
    names = ", ".join(f"{chip.name} ({chip.core})" for chip in catalog.chips)
    raise NkiDocsError(f"unknown chip {text[:40]!r}: give {names}, or inf2, which goes with trn1")
