"""Cuts RST into sections of Markdown, each with its source lines."""

import re
from collections.abc import Callable
from typing import NamedTuple

from docutils import nodes

from nki_docs.records.stored import Section, Source
from nki_docs.upstream.rst import markdown
from nki_docs.upstream.rst.blocks import Renderer
from nki_docs.upstream.rst.links import Links
from nki_docs.upstream.rst.parser import Heading


class Converted(NamedTuple):
    title: str
    sections: tuple[Section, ...]


class Converter(NamedTuple):
    """`annotate` sees each Python example, and returns the text to show."""

    links: Links
    annotate: Callable[[str], str]

    def page(self, path: str) -> Converted:
        tree = self.links.tree
        # The title of a model card is in its template, so its first heading opens a section.
        return self._convert(tree.text(path), tree.source(path), path, titled=".. datatemplate:" not in tree.text(path))

    def fragment(self, text: str, source: Source, base: str) -> tuple[Section, ...]:
        """`text` stands at `source`, and its relative paths start from the page `base`."""
        return self._convert(text, source, base, titled=False).sections

    def _convert(self, text: str, source: Source, base: str, titled: bool) -> Converted:
        try:
            return _sections(Renderer(self.links, base, self.annotate), text, source, titled)
        except Exception:
            # docutils fails in many ways on malformed input, and one such page must not cost a whole release.
            return Converted("", (Section("", markdown.fence(text, "rst"), (source,)),))


def _sections(page: Renderer, text: str, source: Source, titled: bool) -> Converted:
    parts: list[tuple[Heading | None, list[nodes.Node]]] = [(None, [])]
    for node in page.parse(text).children:
        if isinstance(node, Heading):
            parts.append((node, []))
        else:
            parts[-1][1].append(node)
    title = ""
    if titled and len(parts) > 1:
        (_, before), (first, after) = parts[:2]
        title, parts[:2] = _plain(page, first), [(None, before + after)]
    lines = text.split("\n")
    starts = [heading.first if heading else 1 for heading, _ in parts]
    styles: list[object] = []
    trail: list[tuple[int, str]] = []
    sections = []
    for index, (heading, children) in enumerate(parts):
        if heading:
            if heading.style not in styles:
                styles.append(heading.style)
            depth = styles.index(heading.style)
            trail = [*(step for step in trail if step[0] < depth), (depth, _plain(page, heading))]
        already = len(page.included)
        body = page.render(children).removesuffix("---").strip()
        following = parts[index + 1][0] if index + 1 < len(parts) else None
        # A heading with no text of its own lives on in those of its subsections.
        has_subsection = following and trail and following.style not in styles[: trail[-1][0] + 1]
        if body or (heading and not has_subsection):
            own = _lines(source, lines, starts[index], following.first - 1 if following else len(lines))
            sources = tuple(dict.fromkeys([own, *page.included[already:]]))
            sections.append(Section(" > ".join(name for _, name in trail), body, sources))
    return Converted(title, tuple(sections))


def _plain(page: Renderer, heading: Heading | None) -> str:
    text = page.inline.render(heading.children) if heading else ""
    text = re.sub(r"\[([^]]*)\]\([^)]*\)", r"\1", text)
    return re.sub(r"\\(.)|\*\*", r"\1", text)


def _lines(source: Source, lines: list[str], first: int, last: int) -> Source:
    """Blank lines and the next section's labels are left out."""
    while last > first and re.fullmatch(r"\s*|\.\. _[^:]*:\s*", lines[last - 1]):
        last -= 1
    start, end = source.lines or (1, len(lines))
    return source._replace(lines=(min(start + first - 1, end), min(start + last - 1, end)))
