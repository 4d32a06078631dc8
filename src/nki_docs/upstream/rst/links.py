"""Where the cross-references of a release lead."""

import posixpath
import re
from functools import cached_property
from typing import NamedTuple

from nki_docs.records.stored import OFFICIAL_REPOSITORY
from nki_docs.upstream import commonmark, outline
from nki_docs.upstream.git import Tree
from nki_docs.upstream.scope import PAGE_SUFFIXES, Scope

_URL = re.compile("https?://")
_LABEL = re.compile(r"\s*\.\. _`?([^`:]+)`?:\s*")
_MYST_LABEL = re.compile(r"\(([^()\s]+)\)=\s*")
_NOTEBOOK_TITLE = re.compile(r'^ *"# (.+?)(?:\\n)?",?$', re.MULTILINE)


class Link(NamedTuple):
    """`title` is RST. The address of a page in scope is its path, which `show` opens."""

    title: str
    address: str | None


def resolve(page: str, target: str) -> str:
    """A path in the repository, whose root is `/`. One that climbs out of it matches no file."""
    return posixpath.normpath(posixpath.join(posixpath.dirname(page), target)).lstrip("/")


class Links:
    def __init__(self, tree: Tree, scope: Scope) -> None:
        self.tree, self.scope = tree, scope
        self.pages = scope.pages(tree)

    @cached_property
    def _outlines(self) -> dict[str, list[outline.Span]]:
        return {path: self._outline(path) for path in self.pages}

    def _outline(self, path: str) -> list[outline.Span]:
        if path.endswith(".ipynb"):  # only its title is ever linked to
            return [outline.Span(title, 1, 1, 0) for title in _NOTEBOOK_TITLE.findall(self.tree.text(path))[:1]]
        lines = self.tree.lines(path)
        return commonmark.outline(lines) if path.endswith(".md") else outline.sections(lines)

    @cached_property
    def _labels(self) -> dict[str, Link]:
        labels = {}
        for path, spans in self._outlines.items():
            lines = self.tree.lines(path)
            for number, line in enumerate(lines, 1):
                if found := _LABEL.fullmatch(line) or _MYST_LABEL.fullmatch(line):
                    title = _title_after(lines, number, spans) or found[1]
                    labels[found[1].lower()] = Link(title, path)
        return labels

    def label(self, name: str) -> Link:
        return self._labels.get(name.lower(), Link(name, None))

    def page(self, origin: str, target: str) -> Link:
        if _URL.match(target):
            return Link(target, target)
        stem = resolve(origin, target)
        if stem.endswith(PAGE_SUFFIXES):
            stem = posixpath.splitext(stem)[0]
        path = next((stem + suffix for suffix in PAGE_SUFFIXES if stem + suffix in self.tree.paths), f"{stem}.rst")
        name = posixpath.basename(stem)
        if "/api/generated/" in path:  # Sphinx makes these pages from the stubs, one for each symbol
            return Link(f"``{name}``", name)
        if path in self._outlines:
            return Link(next((span.name for span in self._outlines[path]), name), path)
        return Link(target, self.file(origin, f"/{path}"))

    def file(self, origin: str, target: str) -> str | None:
        if _URL.match(target):
            return target
        path = resolve(origin, target)
        return f"{OFFICIAL_REPOSITORY}/blob/{self.tree.commit}/{path}" if path in self.tree.paths else None


def _title_after(lines: list[str], number: int, spans: list[outline.Span]) -> str | None:
    """A label names the next title, though `meta` and other labels may stand between them."""
    if table := re.match(r"\s*\.\. [\w-]*table:: +(.+)", "\n".join(lines[number : number + 3])):
        return table[1]
    span = next((span for span in spans if span.first > number), None)
    between = lines[number : span.first - 1] if span else []
    if span and not any(re.match(r"[^\s.]|\.\. (?:figure|[\w-]*table)::", line) for line in between):
        return span.name
    return None
