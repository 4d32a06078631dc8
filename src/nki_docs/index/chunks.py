"""Cuts an entry into passages: at headings, then between blocks, list items or table rows."""

from collections.abc import Iterable, Iterator

from markdown_it import MarkdownIt

from nki_docs.records.passage import Passage
from nki_docs.records.stored import Entry, Span
from nki_docs.search.terms import STOP_WORDS, indexed_terms

PASSAGE_SIZE = 1400
_MARKDOWN = MarkdownIt("commonmark").enable("table").disable("inline")


def passages(entry: Entry) -> Iterator[Passage]:
    """A passage holds the text of every release, and the spans that tell them apart."""
    for section in entry.sections:
        if section.borrowed:
            continue
        pieces, position = split(section.text), 0
        for text in pieces:
            asks = tuple(ask for ask in section.asks if _answering(ask, pieces) is text)
            spans: list[Span] = []
            if section.spans:
                header = 0 if text in section.text else len("\n".join(text.split("\n")[:2])) + 1
                position = section.text.index(text[header:], position)
                spans = _moved(section.spans, position, len(text), header)
                position += len(text) - header
            spans += [Span(0, len(text), releases) for releases in (entry.releases, section.releases) if releases]
            yield Passage(entry.id, section.heading, text, section.sources or entry.sources, asks, tuple(spans))


def _moved(spans: Iterable[Span], position: int, size: int, header: int) -> list[Span]:
    """The spans of a section that fall in one piece of it, which repeats `header` characters of a table."""
    moved = []
    for span in spans:
        start, end = span.start - position + header, span.end - position + header
        if end > header and start <= size:
            covers_all = start <= header and end >= size
            moved.append(span._replace(start=0 if covers_all else max(start, header), end=min(end, size)))
    return moved


def _answering(ask: str, pieces: list[str]) -> str:
    """The piece of a long section that shares most words with one of its questions."""
    words = set(indexed_terms(ask)) - STOP_WORDS
    return pieces[0] if len(pieces) == 1 else max(pieces, key=lambda text: len(words.intersection(indexed_terms(text))))


def split(text: str, size: int = PASSAGE_SIZE) -> list[str]:
    """A code block or a row is never cut, so a piece may exceed `size`. A cut table repeats its header."""
    lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    cuts = {0: ""}
    table_start = 0
    for token in _MARKDOWN.parse(text):
        if token.map is None:
            continue
        line = token.map[0]
        if token.level == 0 or (token.level == 1 and token.type == "list_item_open"):
            cuts[line], table_start = "", line
        elif token.level == 2 and token.type == "tr_open" and line > table_start + 2:
            cuts[line] = "\n".join(lines[table_start : table_start + 2]) + "\n"
    pieces: list[str] = []
    for start, end in zip(cuts, [*list(cuts)[1:], len(lines)], strict=True):
        block = "\n".join(lines[start:end])
        if pieces and len(pieces[-1]) + len(block) < size:
            pieces[-1] += "\n" + block
        else:
            pieces.append(cuts[start] + block)
    return [piece.strip("\n") for piece in pieces if piece.strip()]
