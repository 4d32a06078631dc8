"""Cuts a note into passages that each cite their own lines, since a note may run long without a heading."""

import re
from collections.abc import Iterator

from nki_docs.index.chunks import PASSAGE_SIZE, split
from nki_docs.index.texts import prose
from nki_docs.records.passage import Passage
from nki_docs.records.stored import Entry, Source

_FENCE = re.compile(r" {0,3}(`{3,}|~{3,})")
_LONGEST_BLOCK = 2 * PASSAGE_SIZE
_SENTENCE_WORDS = range(5, 41)
_MAX_SENTENCES = 6
_UP_TO_SIZE = f".{{1,{PASSAGE_SIZE}}}"
# As many whole lines as fit, or else as many whole words, or else as many characters.
_PART = re.compile(rf"(?!\n)(?:{_UP_TO_SIZE}(?=\n|\Z)|{_UP_TO_SIZE} |{_UP_TO_SIZE})", re.DOTALL)


def note_passages(entry: Entry) -> Iterator[Passage]:
    """The text of a note's section is the last of its cited lines, as they were written."""
    for section in entry.sections:
        [source], text = section.sources, section.text
        assert source.lines
        if len(text) <= PASSAGE_SIZE:
            yield _passage(entry, section.heading, text, source)
            continue
        line, position = source.lines[1] - text.count("\n"), 0
        for shown, written in _parts(text):
            start = text.index(written, position)
            first = line + text.count("\n", position, start)
            line, position = first + written.count("\n"), start + len(written)
            yield _passage(entry, section.heading, shown, source._replace(lines=(first, line)))


def _passage(entry: Entry, heading: str, text: str, source: Source) -> Passage:
    """Our passages have a vector for each question written on them. A note's heading and sentences stand in."""
    passage = Passage(entry.id, heading, text, (source,))
    sentences = [item for item in re.split(r"(?<=[.?!]) ", prose(passage)) if len(item.split()) in _SENTENCE_WORDS]
    return passage._replace(asks=(f"{entry.title}: {heading}".removesuffix(": "), *sentences[:_MAX_SENTENCES]))


def _parts(text: str) -> Iterator[tuple[str, str]]:
    """Each as it is shown, and as it stands in the text, which lacks a repeated table header or fence."""
    position = 0
    for piece in split(text):
        start = text.find(piece, position)
        is_next = start >= 0 and not text[position:start].strip()
        written = piece if is_next else piece.split("\n", 2)[-1]
        position = text.index(written, position) + len(written)
        if len(piece) <= _LONGEST_BLOCK:
            yield piece, written
        else:
            yield from _lines_of_block(written)


def _lines_of_block(block: str) -> Iterator[tuple[str, str]]:
    """A pasted log is one block, which no answer has room for."""
    fence = _FENCE.match(block)
    for found in _PART.finditer(block):
        opening = f"{fence[1]}\n" if fence and found.start() else ""
        closing = f"\n{fence[1]}" if fence and found.end() < len(block) else ""
        if found[0].strip():
            yield opening + found[0] + closing, found[0]
