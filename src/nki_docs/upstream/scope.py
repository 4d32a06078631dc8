"""Which official files we read. `corpus/facts/scope.yaml` lists the pages; the places of extracted facts are here."""

import posixpath
import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from nki_docs.records.codec import decode
from nki_docs.records.stored import Kind
from nki_docs.upstream.git import Tree

_NKI = r"(?:general/)?nki"

STUBS = re.compile(rf"{_NKI}/api/(nki/.*)\.py")
PYTHON_FILES = re.compile(rf"{_NKI}/.*\.py")
API_INDEXES = re.compile(rf"{_NKI}/api/nki[^/]*\.rst")
LIBRARY = re.compile(r"nki/library/(?:api|kernel-utils)/[^/]+\.rst")
ERROR_PAGES = re.compile(r"compiler/error-codes/([A-Z]+\d+)\.rst")
STATUS_LISTS = ("neuron-runtime/api/nrt_status.rst", "neuron-runtime/nrt-api-guide.rst")
MANIFEST = "src/helperscripts/n2-manifest.json"
PROFILE_SCHEMA = "tools/neuron-explorer/profile-schema-reference.rst"
PAGE_SUFFIXES = (".rst", ".md", ".ipynb")


class Part(NamedTuple):
    """Pages of one kind. `paths` are patterns for a path without its suffix."""

    kind: Kind
    paths: tuple[str, ...]
    covered: bool = False  # whether our pages must cite each of these
    stack: str = ""


class Remark(NamedTuple):
    """What we say after each block that has the words `after`, in the page with that file name."""

    page: str
    after: str
    text: str


class Scope(NamedTuple):
    """The official pages that we read."""

    parts: tuple[Part, ...] = ()
    skipped: tuple[str, ...] = ()
    remarks: tuple[Remark, ...] = ()

    def part_of(self, path: str) -> Part | None:
        """None when the file is no page in scope."""
        stem, suffix = posixpath.splitext(path)
        if suffix not in PAGE_SUFFIXES or _any_matches(self.skipped, stem):
            return None
        return next((part for part in self.parts if _any_matches(part.paths, stem)), None)

    def is_read(self, path: str) -> bool:
        """Whether a sync is likely to read the file: a page, a stub, an example or a list of statuses."""
        return bool(self.part_of(path) or PYTHON_FILES.fullmatch(path) or path in STATUS_LISTS)

    def pages(self, tree: Tree) -> dict[str, Part]:
        """The pages of one commit, loaded, each with its part."""
        found = {path: part for path in tree.paths if (part := self.part_of(path))}
        tree.load(list(found))
        return found


def scope_from(data: Mapping[str, Any]) -> Scope:
    """`data` is what scope.yaml holds."""
    return decode(Scope, dict(data))


def _any_matches(patterns: tuple[str, ...], stem: str) -> bool:
    return any(re.fullmatch(pattern, stem) for pattern in patterns)


def matching(tree: Tree, pattern: re.Pattern[str]) -> list[str]:
    """The files of that pattern, loaded."""
    found = [path for path in tree.paths if pattern.fullmatch(path)]
    tree.load(found)
    return found
