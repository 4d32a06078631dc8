"""Parses corpus pages into entries. docs/corpus.md describes the format."""

import re
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any

from markdown_it import MarkdownIt

from nki_docs.corpus.facts import Facts, parse_yaml
from nki_docs.corpus.placeholders import fill, kernel_source
from nki_docs.corpus.references import to_source
from nki_docs.corpus.spans import checked_range, take_spans
from nki_docs.records.codec import decode
from nki_docs.records.stored import KINDS, Entry, NkiDocsError, Section

FRONT_MATTER = re.compile(r"^---\n(id: .*?\n)---\n", re.MULTILINE | re.DOTALL)
_COMMENT = re.compile(r"^<!-- (source|ask|sdk): (.+?) -->[ \t]*\n?", re.MULTILINE)
_LISTS = ("aliases", "keywords", "related", "messages", "chips")
_FIELDS = {"id", "kind", "title", "sources", "shared", "sdk", "releases", "code", "origin", "date", *_LISTS}
_MARKDOWN = MarkdownIt("commonmark")


def page_files(corpus: Path) -> list[Path]:
    return sorted(corpus.glob("*/**/*.md"))


def read_entries(corpus: Path, facts: Facts) -> list[Entry]:
    entries: dict[str, Entry] = {}
    for path in page_files(corpus):
        for entry in read_page(path, facts):
            if entries.setdefault(entry.id, entry) is not entry:
                raise NkiDocsError(f"{path}: the id {entry.id} is taken")
    return list(entries.values())


def read_page(path: Path, facts: Facts, filled: bool = True) -> list[Entry]:
    """With `filled` off, placeholders stay as written."""
    before, *parts = FRONT_MATTER.split(path.read_text(encoding="utf-8"))
    if before or not parts:
        raise NkiDocsError(f"{path}: a page opens with front matter, whose first field is `id`")
    entries: list[Entry] = []
    shared: list[Section] = []
    for front, body in zip(parts[::2], parts[1::2], strict=True):
        fields = parse_yaml(front, path)
        try:
            entry = _entry(fields, body, facts, entries[0] if entries else None, filled)
        except NkiDocsError as error:
            raise NkiDocsError(f"{path}: {fields['id']}: {error}") from None
        if not entries:
            shared = [section for section in entry.sections if section.heading in fields.get("shared", ())]
            if {section.heading for section in shared} != set(fields.get("shared", ())):
                raise NkiDocsError(f"{path}: `shared` names a heading that the first entry lacks")
        else:
            own = {section.heading for section in entry.sections}
            borrowed = [
                section._replace(borrowed=True, asks=(), sources=section.sources or entries[0].sources)
                for section in shared
                if section.heading not in own
            ]
            entry = entry._replace(sections=(*entry.sections, *borrowed))
        entries.append(entry)
    return entries


def _entry(fields: dict[str, Any], body: str, facts: Facts, family: Entry | None, filled: bool) -> Entry:
    if unknown := fields.keys() - _FIELDS:
        raise NkiDocsError(f"unknown field {min(unknown)}")
    data = {name: [str(item) for item in fields.get(name) or ()] for name in _LISTS}
    if family and family.id not in data["related"]:
        data["related"].append(family.id)
    kind = fields.get("kind", family and family.kind)
    if kind not in KINDS:
        raise NkiDocsError(f"`kind` is one of {', '.join(KINDS)}")
    if not isinstance(fields.get("releases", ""), str):
        raise NkiDocsError('put `releases` in quotes: "2.30"')
    if not fields.get("sources"):
        raise NkiDocsError("no sources; `nki-docs corpus cite` adds the definition of a symbol")
    texts = {name: str(fields[name]) for name in ("id", "title", "sdk", "origin", "date") if name in fields}
    entry = decode(Entry, {"title": texts["id"], "kind": kind, "sections": (), "sources": (), **texts, **data})
    sections = tuple(_sections(body, facts, filled))
    if not sections[0].text:
        raise NkiDocsError("the text opens with a sentence or two, before any heading")
    return entry._replace(
        sections=sections,
        releases=checked_range(fields["releases"], facts.releases) if "releases" in fields else "",
        sources=tuple(to_source(str(reference), facts.releases) for reference in fields["sources"]),
        code=kernel_source(facts, fields["code"]) if "code" in fields else None,
    )


def _sections(body: str, facts: Facts, filled: bool) -> Iterator[Section]:
    lines = body.split("\n")
    tokens = _MARKDOWN.parse(body)
    cuts = [("", 0, 0)]
    for token, inline in pairwise(tokens):
        if token.type == "heading_open" and token.map and not token.level:
            if token.tag == "h1":
                raise NkiDocsError("a page has no `#` heading")
            if token.tag == "h2":
                cuts.append((inline.content, token.map[0], token.map[1]))
    ends = [start for _, start, _ in cuts[1:]] + [len(lines)]
    for (heading, _, start), end in zip(cuts, ends, strict=True):
        text = "\n".join(lines[start:end]) + "\n"
        comments = _COMMENT.findall(text)
        text = _COMMENT.sub("", text).strip()
        text, spans = take_spans(fill(text, facts) if filled else text, facts.releases)
        ranges = [checked_range(value, facts.releases) for name, value in comments if name == "sdk"]
        yield Section(
            fill(heading, facts) if filled else heading,
            text,
            tuple(to_source(value, facts.releases) for name, value in comments if name == "source"),
            tuple(value for name, value in comments if name == "ask"),
            releases=", ".join(ranges),
            spans=spans,
        )
