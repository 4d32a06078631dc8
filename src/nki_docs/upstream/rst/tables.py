"""Reads the cells of grid, list, CSV and HTML tables."""

import csv
from collections.abc import Callable, Iterable
from html.parser import HTMLParser

from docutils import nodes

from nki_docs.upstream.rst import markdown

Render = Callable[[Iterable[nodes.Node]], str]


def with_header(rows: list[list[str]], count: int) -> str:
    """Markdown has one header row, so several are merged."""
    width = max(map(len, rows), default=0)
    columns = ((row[index] for row in rows[:count] if index < len(row)) for index in range(width))
    return markdown.table([" ".join(dict.fromkeys(column)).strip() for column in columns], rows[count:])


def grid_table(table: nodes.table, render: Render) -> str:
    """A cell that spans is repeated, so that each row reads alone."""
    groups = [group for group in table[0].children if isinstance(group, nodes.thead | nodes.tbody)]
    rows = [row for group in groups for row in group.children]
    grid: list[dict[int, str]] = [{} for _ in rows]
    for top, row in enumerate(rows):
        for cell in row.children:
            assert isinstance(cell, nodes.entry)
            left, text = min(set(range(len(grid[top]) + 1)) - grid[top].keys()), render(cell.children)
            for cells in grid[top : top + 1 + cell.get("morerows", 0)]:
                cells |= dict.fromkeys(range(left, left + 1 + cell.get("morecols", 0)), text)
    count = sum(len(group) for group in groups if isinstance(group, nodes.thead))
    return with_header([[cells[index] for index in sorted(cells)] for cells in grid], count)


def list_rows(document: nodes.document, render: Render) -> list[list[str]] | None:
    """None unless the body is a list of lists."""

    def members(parent: nodes.Node) -> list[nodes.Node] | None:
        found: list[nodes.Node] = []
        for child in parent.children:
            if isinstance(child, nodes.bullet_list):
                found += child.children
            elif not isinstance(child, nodes.system_message | nodes.comment):
                return None
        return found

    rows = [members(row) for row in members(document) or ()]
    return [[render(cell.children) for cell in row or ()] for row in rows] if rows and None not in rows else None


def csv_rows(text: str) -> list[list[str]]:
    return [row for row in csv.reader(text.splitlines(keepends=True), skipinitialspace=True) if row]


def html(text: str) -> str:
    """The text and tables of raw HTML."""
    reader = _Html()
    reader.feed(text.replace("<![", "&lt;!["))  # the parser asserts on a malformed marked section
    reader.close()
    return markdown.blocks(
        _spanned(part) if isinstance(part, list) else markdown.paragraph(_tidy(part)) for part in reader.parts
    )


def _tidy(text: str) -> str:
    return markdown.escape(" ".join(text.split()))


def _spanned(rows: list[list[tuple[int, str]]]) -> str:
    """Spans set widths here, so a cell goes under the header cell that it mostly lies under."""
    owners = [index for index, (span, _) in enumerate(rows[0]) for _ in range(span)]
    table = []
    for row in rows:
        cells, place = [""] * len(rows[0]), 0
        for span, text in row:
            if above := owners[place : place + span]:
                cells[max(above, key=above.count)] += f" {text}"
            else:
                cells.append(text)
            place += span
        table.append([_tidy(cell) for cell in cells])
    return with_header(table, 1)


class _Html(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str | list[list[tuple[int, str]]]] = [""]
        self._hidden = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        last, self._hidden = self.parts[-1], tag in ("style", "script")
        if tag == "tr" and isinstance(last, list):
            last.append([])
        elif tag == "tr":
            self.parts.append([[]])
        elif tag in ("td", "th") and isinstance(last, list):
            span = dict(attrs).get("colspan") or ""
            last[-1].append((int(span) if span.isdecimal() and len(span) < 4 else 1, ""))
        else:
            self.handle_data(" " * (tag in ("br", "p", "li", "div")))

    def handle_endtag(self, tag: str) -> None:
        self._hidden = False
        if tag == "table":
            self.parts.append("")

    def handle_data(self, data: str) -> None:
        last = self.parts[-1]
        if self._hidden:
            return
        if isinstance(last, str):
            self.parts[-1] = last + data
        elif last[-1]:
            span, text = last[-1][-1]
            last[-1][-1] = (span, text + data)
