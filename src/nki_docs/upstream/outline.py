"""The line ranges of an RST file's sections and directives, which docutils does not keep."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

_ADORNMENT = re.compile(r"([=\-~^\"'`#*+._:])\1{2,}\s*")
_DIRECTIVE = re.compile(r"(\s*)\.\. ([\w:-]+)::(.*)")


class Span(NamedTuple):
    """A section, named by its title, or a directive, whose `name` is the text after `::`."""

    name: str
    first: int
    last: int
    depth: int
    directive: str = ""


def sections(lines: list[str]) -> list[Span]:
    """Each section runs through its subsections."""
    styles: list[tuple[str, bool]] = []
    titles = []
    for number, (title, below) in enumerate(pairwise(lines), 1):
        above = lines[number - 2] if number > 1 else ""
        overlined = bool(_ADORNMENT.fullmatch(above)) and above[0] == below[:1]
        is_title = title.strip() and not _ADORNMENT.fullmatch(title) and (overlined or not title[0].isspace())
        if is_title and _ADORNMENT.fullmatch(below):
            style = (below[0], overlined)
            if style not in styles:
                styles.append(style)
            titles.append((title.strip(), number - overlined, styles.index(style)))
    spans = []
    for index, (title, first, depth) in enumerate(titles):
        end = next((start - 1 for _, start, level in titles[index + 1 :] if level <= depth), len(lines))
        while end > first and (not lines[end - 1].strip() or re.fullmatch(r"\.\. _.*:\s*", lines[end - 1])):
            end -= 1
        spans.append(Span(title, first, end, depth))
    return spans


def directives(lines: list[str]) -> Iterator[Span]:
    for index, line in enumerate(lines):
        if found := _DIRECTIVE.fullmatch(line):
            indent, last = len(found[1]), index
            for later in range(index + 1, len(lines)):
                if lines[later].strip():
                    if len(lines[later]) - len(lines[later].lstrip()) <= indent:
                        break
                    last = later
            yield Span(found[3].strip(), index + 1, last + 1, indent, found[2].removeprefix("py:"))
