"""Parses Python, and finds the user's place for a node."""

import ast
import textwrap
import warnings
from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple


class Unreadable(Exception):
    """The message is the cause, without the file's name."""


class Place(NamedTuple):
    """Where a node stands in the user's file, counted as a `Finding` does."""

    cell: int | None
    line: int
    column: int
    end_line: int
    end_column: int


@dataclass(frozen=True)
class Program:
    """A notebook's cells are joined into one module. `cells` pairs the first line of each with its number."""

    module: ast.Module
    text: str
    cells: tuple[tuple[int, int], ...] = ()
    unparsed: tuple[str, ...] = ()  # why each part that was left out is no Python

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    def place(self, node: Any) -> Place:
        line, end_line = node.lineno, node.end_lineno
        column, end_column = self._column(line, node.col_offset), self._column(end_line, node.end_col_offset)
        first, cell = self.cell_at(line)
        return Place(cell, line - first + 1, column, end_line - first + 1, end_column)

    def cell_at(self, line: int) -> tuple[int, int | None]:
        """The first line and the number of the cell that holds a line. A plain file is one with no number."""
        return self.cells[bisect_right(self.cells, line, key=lambda item: item[0]) - 1] if self.cells else (1, None)

    def _column(self, line: int, offset: int) -> int:
        """The parser counts bytes, and an editor counts characters."""
        return len(self.lines[line - 1].encode()[:offset].decode(errors="ignore")) + 1


def plain(text: str) -> str:
    """With no byte order mark, and one kind of line ending."""
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def parse(text: str, lines_above: int = 0) -> ast.Module:
    if "\0" in text:
        raise Unreadable("it holds null bytes, so it is binary, or UTF-16 with no byte order mark")
    try:
        with warnings.catch_warnings(action="ignore"):
            module = ast.parse(text)
        return ast.increment_lineno(module, lines_above) if lines_above else module
    except SyntaxError as error:
        raise Unreadable(f"syntax error on line {(error.lineno or 1) + lines_above}: {error.msg}") from None
    except (RecursionError, MemoryError):
        raise Unreadable("it nests too deeply") from None
    except ValueError as error:
        raise Unreadable(str(error)) from None


def parse_excerpt(text: str, lines_above: int = 0) -> ast.Module:
    """Code that may be indented as a whole. Its columns stay as they are."""
    code = next((line for line in text.split("\n") if line.strip() and not line.lstrip().startswith("#")), "")
    if not code[:1].isspace():
        return parse(text, lines_above)
    try:
        block, *rest = parse(f"if 1:\n{text}", lines_above - 1).body
    except Unreadable:
        # Dedented, it fails on the line that is at fault.
        parse(textwrap.dedent(text), lines_above)
        raise
    return ast.Module([*getattr(block, "body", ()), *rest], [])
