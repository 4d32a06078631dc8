"""The structure of a Markdown file, be it an official page or a user's note: its blocks, headings and sections."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.colon_fence import colon_fence_plugin
from mdit_py_plugins.front_matter import front_matter_plugin

from nki_docs.records.stored import Section, Source
from nki_docs.upstream.outline import Span

_PARSER = MarkdownIt("commonmark").enable("table").disable("inline").use(front_matter_plugin).use(colon_fence_plugin)


class Block(NamedTuple):
    """Lines of a file, as the text to show. With a `level`, it is a heading, and `text` is its title."""

    text: str
    first: int
    last: int
    level: int = 0
    included: tuple[Source, ...] = ()


def tokens(text: str) -> list[Token]:
    """The blocks alone: inline markup is left as text. Only a newline ends a line, as in git."""
    return _PARSER.parse(text.replace("\r", " "))


def plain(title: str) -> str:
    """A heading without its links, emphasis, escapes and anchor."""
    title = re.sub(r"!?\[([^][]*)\]\([^()]*\)", r"\1", title)
    title = re.sub(r"<!--.*?-->|</?a\b[^<>]*>|\{#[\w-]+\}", "", title)
    return " ".join(re.sub(r"\\([^\w\s]|_)|\*\*", r"\1", title).split())


def headings(parsed: Sequence[Token]) -> Iterator[Block]:
    """Those that open a section. A `#` line of a code block is none, nor is a heading in a list or a quote."""
    for number, token in enumerate(parsed):
        if token.type == "heading_open" and token.level == 0 and token.map:
            yield Block(plain(parsed[number + 1].content), token.map[0] + 1, token.map[1], int(token.tag[1]))


def outline(lines: list[str]) -> list[Span]:
    """Each section runs through its subsections."""
    found = list(headings(tokens("\n".join(lines))))
    spans = []
    for index, heading in enumerate(found):
        end = next((later.first - 1 for later in found[index + 1 :] if later.level <= heading.level), len(lines))
        while end > heading.last and not lines[end - 1].strip():
            end -= 1
        spans.append(Span(heading.text, heading.first, end, heading.level - 1))
    return spans


def sections(blocks: Sequence[Block], source: Source) -> tuple[str, tuple[Section, ...]]:
    """The title, if one heading stands above all others, and the sections, each named by its path of headings."""
    levels = [block.level for block in blocks if block.level]
    has_title = bool(levels) and all(level > levels[0] for level in levels[1:])
    title = ""
    groups: list[tuple[Block | None, list[Block]]] = [(None, [])]
    for block in blocks:
        if not block.level:
            groups[-1][1].append(block)
        elif has_title:
            title, has_title = block.text, False
        else:
            groups.append((block, []))
    found = []
    trail: list[Block] = []
    for (heading, body), (following, _) in zip(groups, [*groups[1:], (None, [])], strict=True):
        if heading:
            trail = [*(step for step in trail if step.level < heading.level), heading]
        text = "\n".join(block.text for block in body).strip("\n").rstrip()
        written = [block for block in (heading, *body) if block and block.text.strip()]
        # A heading with no text of its own lives on in those of its subsections.
        has_subsection = heading and following and following.level > heading.level
        if text or (written and not has_subsection):
            own = source._replace(lines=(written[0].first, written[-1].last))
            cited = dict.fromkeys([own, *(item for block in body for item in block.included)])
            found.append(Section(" > ".join(step.text for step in trail if step.text), text, tuple(cited)))
    return title, tuple(found)
