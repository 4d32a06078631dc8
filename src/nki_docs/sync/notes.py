"""A user's note as an entry. Its text stays as it was written, so that its lines can be cited."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import quote

import yaml

from nki_docs.records.stored import Entry, Section, Source
from nki_docs.upstream import commonmark
from nki_docs.upstream.commonmark import Block

_FRONT_MATTER = re.compile(r"---[ \t]*\n(.*?\n)??(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.DOTALL)
_KEYWORD_FIELDS = ("tags", "keywords", "aliases", "description")
_LONGEST_TITLE = 200


def shown_path(path: Path) -> str:
    """A path that a store and a line of text can hold, whatever bytes its names have."""
    text = os.fsencode(path).decode(errors="backslashreplace")
    return re.sub(r"[\0-\x1f\x7f]", lambda found: quote(found[0]), text)


def note_entry(layer: str, folder: Path, path: Path, text: str) -> Entry | None:
    """None for a note with no text. Its id is like no other layer's, so it takes no facts of theirs."""
    lines = text.removesuffix("\n").split("\n")
    fields, skipped = _front_matter(text)
    whole = Source(shown_path(path), (1, len(lines)), link=path.as_uri())
    heading, sections = commonmark.sections(list(_blocks([""] * skipped + lines[skipped:])), whole)
    if not sections and heading:
        sections = (Section("", heading, (whole,)),)
    if not sections:
        return None
    name = shown_path(path.relative_to(folder))
    stem = " ".join(re.split(r"[-_\s]+", Path(name).stem))
    title = " ".join(_words(fields.get("title"))) or heading or stem
    keywords = [stem, heading, *(word for field in _KEYWORD_FIELDS for word in _words(fields.get(field)))]
    return Entry(
        f"local/{layer}/{name}",
        "guide",
        title[:_LONGEST_TITLE],
        sections,
        (whole,),
        origin="local",
        aliases=(name,),
        keywords=tuple(word for word in dict.fromkeys(keywords) if word and word != title),
    )


def _front_matter(text: str) -> tuple[dict[str, Any], int]:
    """Its fields, and how many lines it takes. Prose between two rules is no front matter, and stays text."""
    if found := _FRONT_MATTER.match(text):
        with suppress(yaml.YAMLError, RecursionError):
            fields = yaml.load(found[1] or "{}", yaml.BaseLoader)  # every value stays a string
            if isinstance(fields, dict):
                return fields, len(found[0].rstrip("\n").split("\n"))
    return {}, 0


def _words(value: object) -> list[str]:
    items = value if isinstance(value, list) else [value]
    return [" ".join(item.encode(errors="replace").decode().split()) for item in items if isinstance(item, str)]


def _blocks(lines: list[str]) -> Iterator[Block]:
    # The blank line keeps a rule at the top from being taken for front matter.
    found = commonmark.headings(commonmark.tokens("\n".join(["", *lines])))
    headings = {item.first - 1: item._replace(first=item.first - 1, last=item.last - 1) for item in found}
    number = 1
    while number <= len(lines):
        block = headings.get(number) or Block(lines[number - 1], number, number)
        yield block._replace(text=block.text[:_LONGEST_TITLE]) if block.level else block
        number = block.last + 1
