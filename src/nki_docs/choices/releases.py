"""The names of an SDK release."""

from typing import NamedTuple

from nki_docs.catalog.catalog import Catalog
from nki_docs.records.ranges import release_key
from nki_docs.records.stored import NkiDocsError, Release


class Choice(NamedTuple):
    """An SDK release, which may be newer than any that we know, and where it came from."""

    sdk: str
    reason: str
    notice: str = ""  # what every answer must say, when `sdk` only stands in for what is installed


def squashed(name: str) -> str:
    """A name without its case, spaces and dashes."""
    return "".join(char for char in name.lower() if char not in " _-")


def require_release(catalog: Catalog, text: str, reason: str) -> Choice:
    """Raises if the text names no release. `reason` says where it was written."""
    if sdk := sdk_named(catalog, text):
        return Choice(sdk, reason)
    known = catalog.releases
    raise NkiDocsError(
        f"unknown release {text[:40]!r} ({reason}): give an SDK from {known[0].sdk} to {known[-1].sdk}, "
        f"or an NKI version such as {catalog.newest.nki[0]} or beta2"
    )


def sdk_named(catalog: Catalog, text: str) -> str | None:
    """The SDK release that an SDK number, an NKI version or `latest` means."""
    text = squashed(text).removeprefix("sdk").removeprefix("nki").removeprefix("v").partition("+")[0]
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
            return ahead_of(newest, ahead)
    return next((item.sdk for item in reversed(catalog.releases) if text in map(squashed, item.nki)), None)


def ahead_of(release: Release, steps: int) -> str:
    """NKI and the compiler have each gained one minor version with every SDK release."""
    major, minor = release_key(release.sdk)
    return f"{major}.{minor + steps}"
