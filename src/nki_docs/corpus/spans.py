"""Reads the `<sdk RANGE>...</sdk>` marks that limit a stretch of a page to some releases."""

import re
from collections.abc import Collection

from nki_docs.records.ranges import bounds, release_key
from nki_docs.records.stored import NkiDocsError, Span

# A mark that has a line to itself takes the line with it.
_MARK = re.compile(r"^<sdk ([^<>\n]+)>\n|\n</sdk>$|<sdk ([^<>\n]+)>|</sdk>", re.MULTILINE)


def checked_range(text: str, known: Collection[str]) -> str:
    """The range as written, if it names known releases in order."""
    for first, last in bounds(text):
        named = [sdk for sdk in (first, last) if sdk]
        if not named or not set(named) <= set(known) or release_key(named[0]) > release_key(named[-1]):
            raise NkiDocsError(f"{text!r} is no range of releases; write 2.29, 2.27-2.28, -2.32 or 2.33+")
    return text.strip()


def take_spans(marked: str, known: Collection[str]) -> tuple[str, tuple[Span, ...]]:
    """The text without its marks, and the stretches that they enclosed."""
    # Two wordings side by side must not run into one word, which search would index.
    marked = re.sub(r"</sdk>(?=<sdk [^<>\n]+>[^\s.,;:)])", "</sdk> ", marked)
    text, position = "", 0
    opened: list[tuple[int, str]] = []
    spans = []
    for mark in _MARK.finditer(marked):
        text += marked[position : mark.start()]
        position = mark.end()
        if releases := mark[1] or mark[2]:
            opened.append((len(text), checked_range(releases, known)))
        elif opened:
            start, releases = opened.pop()
            spans.append(Span(start, len(text), releases))
        else:
            raise NkiDocsError("a </sdk> closes nothing")
    if opened:
        raise NkiDocsError(f"<sdk {opened[-1][1]}> is not closed in its section")
    return text + marked[position:], tuple(sorted(spans))
