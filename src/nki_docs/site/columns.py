"""A profile table's columns, each beside what its page says of it."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from nki_docs.context import Context
from nki_docs.hardware import markdown_table
from nki_docs.records.extracted import Column, ProfileTable
from nki_docs.records.ranges import release_key
from nki_docs.records.stored import Entry, Section
from nki_docs.site.markup import MARKDOWN

_HEADING = "Columns"
_NAME = re.compile(r"`([\w<>]+)`")
# The names with which a statement opens, as in "`start_ts`, `end_ts`: its time in flight."
_SUBJECT = re.compile(r"(`[\w<>]+`(, and |, | and )?)+")


def with_meanings(context: Context, entry: Entry, sections: tuple[Section, ...]) -> tuple[Section, ...]:
    """The same sections, but for the list of columns, which gains their meanings."""
    tables = context.catalog.get(ProfileTable, entry.id.rpartition("/")[2]) if entry.kind == "profile" else []
    if not tables:
        return sections
    # The oldest schema also serves the releases that have none on record.
    known = [table for table in tables if release_key(table.sdk) <= release_key(context.sdk)] or tables[:1]
    prose = tuple(section.text for section in sections if section.heading != _HEADING)
    listing = _listing(known[-1].columns, prose)
    return tuple(section._replace(text=listing) if section.heading == _HEADING else section for section in sections)


@lru_cache(maxsize=16)
def _listing(columns: tuple[Column, ...], prose: tuple[str, ...]) -> str:
    statements = [statement for text in prose for statement in _statements(text)]
    rows = []
    for column in columns:
        kind = ", ".join(filter(None, (column.type, column.unit, "required" if column.required else "")))
        rows.append((f"`{column.name}`", kind, meaning(column.name, statements)))
    return markdown_table(("Column", "Type and unit", "Meaning"), rows)


def meaning(name: str, statements: Sequence[str]) -> str:
    """The statement that opens with the name, or else the first that mentions it, or its start or end."""
    for statement in statements:
        subject = _SUBJECT.match(statement)
        if subject and _mentions(subject[0], name):
            rest = statement.removeprefix(f"`{name}`: ")
            return rest[0].upper() + rest[1:]
    for statement in statements:
        if _mentions(statement, name):
            return statement
    for statement in statements:
        for affix in _NAME.findall(statement):
            if affix.endswith("_") and name.startswith(affix):
                return meaning(name.removeprefix(affix), statements) or statement
            if affix.startswith("_") and name.endswith(affix):
                return statement
    return ""


def _mentions(text: str, name: str) -> bool:
    """A name such as `<engine>_engine_active_time` stands for several."""
    return any(re.fullmatch(re.sub(r"<\w+>", r"\\w+", found), name) for found in _NAME.findall(text))


def _statements(markdown: str) -> Iterator[str]:
    """Paragraphs and bullets, cut before each sentence that opens with a name; and the rows of tables."""
    header: list[str] = []
    cells: list[str] | None = None
    for token in MARKDOWN.parse(markdown):
        if token.type == "table_open":
            header = []
        elif token.type == "tr_open":
            cells = []
        elif token.type == "tr_close" and cells:
            if header:
                named = zip(header[1:], cells[1:], strict=True)
                said = "; ".join(cell if title == "Meaning" else f"{title}: {cell}" for title, cell in named)
                yield f"{cells[0]}: {said}."
            header, cells = header or cells, None
        elif token.type == "inline" and cells is not None:
            cells.append(token.content)
        elif token.type == "inline":
            yield from re.split(r"(?<=\.) (?=`)", " ".join(token.content.split()))
