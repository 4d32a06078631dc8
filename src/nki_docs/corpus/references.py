"""A reference to official lines, as the corpus writes it: `2.32:path:10-24@digest`."""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from nki_docs.records.stored import NkiDocsError, Release, Source

_PINNED = re.compile(r"(\d+\.\d+):(\S+):(\d+)-(\d+)@([0-9a-f]{8})")
_UNPINNED = re.compile(r"(\d+\.\d+):([^\s:#]*/[^\s:#]+)(?:#.+)?")
_SOURCE_LINE = re.compile(r"^(<!-- source: |\s*(?:- )?source: )(.+?)( -->|)[ \t]*$", re.MULTILINE)
_SOURCES_FIELD = re.compile(r"^sources:\n(?: *- .+\n)+", re.MULTILINE)
_LIST_ITEM = re.compile(r"^( *- )(.+?)()[ \t]*$", re.MULTILINE)


class Pinned(NamedTuple):
    sdk: str
    path: str
    first: int
    last: int
    digest: str

    def __str__(self) -> str:
        return f"{self.sdk}:{self.path}:{self.first}-{self.last}@{self.digest}"


def is_link(reference: str) -> bool:
    return reference.startswith("https://")


def parse(reference: str) -> Pinned:
    found = _PINNED.fullmatch(reference)
    if not found:
        raise NkiDocsError(f"the reference {reference!r} is not pinned; run `nki-docs corpus cite`")
    return Pinned(found[1], found[2], int(found[3]), int(found[4]), found[5])


def is_pinned(reference: str) -> bool:
    return is_link(reference) or bool(_PINNED.fullmatch(reference))


def transcribed_source(reference: str, releases: Mapping[str, Release]) -> Source | None:
    """A reference into a release that no clone had names a file and perhaps a place in it, with no lines."""
    found = _UNPINNED.fullmatch(reference)
    if found and found[1] in releases and releases[found[1]].transcribed:
        return Source(found[2], None, releases[found[1]].commit_of(found[2]))
    return None


def to_source(reference: str, releases: Mapping[str, Release]) -> Source:
    if is_link(reference):
        return Source(link=reference)
    if source := transcribed_source(reference, releases):
        return source
    pinned = parse(reference)
    if pinned.sdk not in releases:
        raise NkiDocsError(f"the reference {reference!r} names an unknown release")
    return Source(pinned.path, (pinned.first, pinned.last), releases[pinned.sdk].commit_of(pinned.path))


def rewrite(text: str, change: Callable[[str], str]) -> str:
    """Applies `change` to each reference of a page or a facts file, and leaves all else as written."""

    def one(found: re.Match[str]) -> str:
        return found[1] + change(found[2].strip("'\"")) + found[3]

    return _SOURCE_LINE.sub(one, _SOURCES_FIELD.sub(lambda field: _LIST_ITEM.sub(one, field[0]), text))


def find_all(text: str) -> list[str]:
    found: list[str] = []

    def note(reference: str) -> str:
        found.append(reference)
        return reference

    rewrite(text, note)
    return found
