"""Pins references: turns a symbol, a heading or a line range into lines and their digest."""

import hashlib
import re
from pathlib import Path

from nki_docs.corpus import references
from nki_docs.corpus.facts import Facts
from nki_docs.corpus.pages import FRONT_MATTER
from nki_docs.corpus.references import Pinned
from nki_docs.records.stored import NkiDocsError, Source
from nki_docs.upstream import commonmark, outline
from nki_docs.upstream.git import Tree

_LOOSE = re.compile(r"(?:(\d+\.\d+):)?([^\s:#]+)(?::(\d+)(?:-(\d+))?|#(.+))?")


def digest(lines: list[str]) -> str:
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()[:8]


class Citer:
    """Reads cited lines from a clone, and pins references to them."""

    def __init__(self, facts: Facts, clone: Path) -> None:
        self.facts = facts
        self._clone = clone
        self._trees: dict[str, Tree] = {}

    def _tree_at(self, commit: str) -> Tree:
        return self._trees.setdefault(commit, Tree(self._clone, commit))

    def tree(self, sdk: str, path: str = "") -> Tree:
        """The files of a release, at the commit where `path` was read."""
        if sdk not in self.facts.releases:
            raise NkiDocsError(f"there is no release {sdk}")
        return self._tree_at(self.facts.releases[sdk].commit_of(path))

    def can_read(self, source: Source) -> bool:
        """Whether the clone has the source. It may lack a transcribed release, and has no public report."""
        return bool(source.commit and (source.lines or self._tree_at(source.commit).exists))

    def text(self, source: Source) -> str:
        """The cited lines, or nothing if they cannot be read."""
        if not (source.path and source.commit and self.can_read(source)):
            return ""
        lines = self._tree_at(source.commit).lines(source.path)
        first, last = source.lines or (1, len(lines))
        return "\n".join(lines[first - 1 : last])

    def cite_file(self, path: Path) -> list[str]:
        """Pins what it can, and returns what is wrong with the rest."""
        faults = []

        def pin(reference: str) -> str:
            try:
                if references.is_pinned(reference) or references.transcribed_source(reference, self.facts.releases):
                    return reference
                return str(self.resolve(reference))
            except NkiDocsError as error:
                faults.append(f"{path}: {error}")
                return reference

        before = path.read_text(encoding="utf-8")
        after = references.rewrite(FRONT_MATTER.sub(self._with_definition, before), pin)
        if after != before:
            path.write_text(after, encoding="utf-8")
        return faults

    def _with_definition(self, front: re.Match[str]) -> str:
        name = front[1].split()[1]
        if name in self.facts.symbols and "\nsources:" not in front[1]:
            return f"---\n{front[1]}sources:\n  - {name}\n---\n"
        return front[0]

    def resolve(self, reference: str) -> Pinned | str:
        found = _LOOSE.fullmatch(reference)
        if not found:
            raise NkiDocsError(f"cannot read the reference {reference!r}")
        sdk, path, first, last, heading = found.groups()
        if "/" not in path and path.startswith("nki"):
            return self._definition(path, sdk)
        sdk = sdk or self.facts.newest_extracted
        lines = self.tree(sdk, path).lines(path)
        if heading:
            sections = commonmark.outline(lines) if path.endswith(".md") else outline.sections(lines)
            return self.pin(sdk, path, *_section(sections, heading, reference))
        return self.pin(sdk, path, int(first or 1), int(last or first or len(lines)))

    def _definition(self, name: str, sdk: str | None) -> Pinned | str:
        history = [symbol for symbol in self.facts.histories.get(name, ()) if sdk in (None, symbol.sdk)]
        if not history:
            raise NkiDocsError(f"release {sdk} has no symbol {name}" if sdk else f"no release has the symbol {name}")
        for symbol in reversed(history):
            if symbol.source.path and symbol.source.lines:
                return self.pin(symbol.sdk, symbol.source.path, *symbol.source.lines)
        return f"{history[-1].sdk}:{history[-1].source.path}#{history[-1].short_name}"

    def pin(self, sdk: str, path: str, first: int, last: int) -> Pinned:
        lines = self.tree(sdk, path).lines(path)
        if not 1 <= first <= last <= len(lines):
            raise NkiDocsError(f"{path} has {len(lines)} lines in {sdk}, so not {first}-{last}")
        return Pinned(sdk, path, first, last, digest(lines[first - 1 : last]))


def _section(sections: list[outline.Span], heading: str, reference: str) -> tuple[int, int]:
    def plain(title: str) -> str:
        return re.sub(r"[`*\\]", "", title).strip().casefold()

    spans = [span for span in sections if plain(span.name) == plain(heading)]
    if len(spans) != 1:
        ranges = ", ".join(f"{span.first}-{span.last}" for span in spans)
        raise NkiDocsError(
            f"{reference}: " + (f"the heading repeats, so give lines ({ranges})" if spans else "no such heading")
        )
    return spans[0].first, spans[0].last
