"""The text of a program by offset, and the patches that change it."""

import ast
import contextlib
import io
import re
import tokenize
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from functools import cached_property
from itertools import accumulate
from typing import Any, NamedTuple

from nki_docs.kernels.static.files import Program
from nki_docs.records.findings import Edit, Safety


class Patch(NamedTuple):
    """Puts `text` between two offsets of the program's text."""

    start: int
    end: int
    text: str


class Fix(NamedTuple):
    """Patches that apply together or not at all."""

    patches: tuple[Patch, ...]
    safety: Safety


def patched(text: str, patches: Iterable[Patch]) -> str:
    """The patches must not overlap."""
    parts, done = [], 0
    for start, end, new in sorted(patches, key=lambda patch: patch[:2]):
        parts += [text[done:start], new]
        done = end
    return "".join([*parts, text[done:]])


def comments_in(text: str) -> list[str]:
    found = []
    if "#" in text:
        with contextlib.suppress(tokenize.TokenError, SyntaxError):
            for token in tokenize.generate_tokens(io.StringIO(f"({text}\n)").readline):
                if token.type == tokenize.COMMENT:
                    found.append(token.string)
    return found


def first_line(statement: ast.stmt) -> int:
    """That of its first decorator, if it has one."""
    decorators: list[ast.expr] = getattr(statement, "decorator_list", [])
    return decorators[0].lineno if decorators else statement.lineno


class Code:
    """Finds the text of a node, and the user's place for a patch.

    With `focus`, a sorted list of lines, the statements that hold none of them are left out of `nodes`.
    """

    def __init__(self, program: Program, focus: list[int] | None = None) -> None:
        self.program, self.text, self.lines = program, program.text, program.lines
        self.starts = [0, *accumulate(len(line) + 1 for line in self.lines)]
        self.nodes: list[ast.AST] = []  # each before those within it
        self.parents: dict[ast.AST, ast.AST] = {}
        self._runs: dict[ast.AST, tuple[int, int]] = {}
        self._cell_starts = {number: first for first, number in program.cells}
        self._index(focus)

    def _offset(self, number: int, column: int) -> int:
        line = self.lines[number - 1]
        return self.starts[number - 1] + (column if line.isascii() else len(line.encode()[:column].decode()))

    def start(self, node: Any) -> int:
        return self._offset(node.lineno, node.col_offset)

    def end(self, node: Any) -> int:
        return self._offset(node.end_lineno, node.end_col_offset)

    def of(self, node: ast.AST) -> str:
        return self.text[self.start(node) : self.end(node)]

    def replace(self, node: ast.AST, text: str) -> Patch:
        return Patch(self.start(node), self.end(node), text)

    def spliced(self, node: ast.AST, parts: Iterable[tuple[ast.AST, str]]) -> str:
        """The text of a node, with other text in place of some nodes within it."""
        start, patches = self.start(node), []
        for part, text in parts:
            if getattr(part, "id", None) != text:
                patches.append(Patch(self.start(part) - start, self.end(part) - start, text))
        written = self.text[start : self.end(node)]
        return patched(written, patches) if patches else written

    def indent(self, statement: ast.stmt) -> str | None:
        """None if the statement shares a line with another, so that no line can be put before it."""
        before = self.text[self.starts[statement.lineno - 1] : self.start(statement)]
        continues = statement.lineno > 1 and self._is_continued(self.lines[statement.lineno - 2])
        if before.strip() or continues or self.rest_of_line(statement).lstrip().startswith((";", "\\")):
            return None
        return before

    @staticmethod
    def _is_continued(line: str) -> bool:
        return line.endswith("\\") and "#" not in line

    def rest_of_line(self, node: Any) -> str:
        return self.text[self.end(node) : self.starts[node.end_lineno] - 1]

    def delete(self, statement: Any) -> Patch:
        """Takes its lines with it, and leaves its comments."""
        indent = self.indent(statement)
        if indent is None:
            return self.replace(statement, "pass")
        comments = comments_in(self.of(statement) + self.rest_of_line(statement))
        line_end = self.starts[statement.end_lineno] - 1
        ends_cell = self.program.cell_at(statement.end_lineno + 1)[0] == statement.end_lineno + 1
        if comments or ends_cell or line_end == len(self.text):
            return Patch(self.starts[statement.lineno - 1], line_end, "\n".join(indent + text for text in comments))
        return Patch(self.starts[statement.lineno - 1], line_end + 1, "")

    def _index(self, focus: list[int] | None) -> None:
        """One walk gives each node its parent, and the run of `nodes` that lies within it."""
        stack: list[tuple[ast.AST, int]] = [(self.program.module, -1)]
        while stack:
            node, first = stack.pop()
            if first >= 0:
                self._runs[node] = (first, len(self.nodes))
                continue
            if focus is not None and isinstance(node, ast.stmt):
                top = first_line(node)
                if bisect_left(focus, top) == bisect_right(focus, node.end_lineno or top):
                    continue
            if isinstance(node, ast.FunctionDef):
                stack.append((node, len(self.nodes)))
            self.nodes.append(node)
            for field in reversed(node._fields):
                value = getattr(node, field, None)
                for child in reversed(value) if type(value) is list else (value,):
                    if isinstance(child, ast.AST) and field != "ctx":
                        self.parents[child] = node
                        stack.append((child, -1))

    def within(self, node: ast.AST) -> list[ast.AST]:
        """The node and all below it."""
        return self.nodes[slice(*self._runs[node])] if node in self._runs else list(ast.walk(node))

    @cached_property
    def names(self) -> dict[str, list[ast.Name]]:
        """The uses of each name, in the order of the text."""
        found: dict[str, list[ast.Name]] = {}
        for node in self.nodes:
            if type(node) is ast.Name:
                found.setdefault(node.id, []).append(node)
        return found

    @cached_property
    def identifiers(self) -> frozenset[str]:
        """Every word of the program, so that a new name can avoid them."""
        return frozenset(re.findall(r"\w+", self.text))

    def enclosing(self, node: ast.AST, kind: Any) -> Any:
        """The node itself, or the nearest one around it, of that kind. None if there is none."""
        found: ast.AST | None = node
        while found is not None and not isinstance(found, kind):
            found = self.parents.get(found)
        return found

    def offset_of(self, cell: int | None, line: int, column: int) -> int:
        first = self._cell_starts[cell] if cell else 1
        return self.starts[first + line - 2] + column - 1

    def line_at(self, offset: int) -> int:
        return bisect_right(self.starts, offset)

    def edit(self, patch: Patch) -> Edit:
        line, end_line = self.line_at(patch.start), self.line_at(patch.end)
        column, end_column = patch.start - self.starts[line - 1] + 1, patch.end - self.starts[end_line - 1] + 1
        first, cell = self.program.cell_at(line)
        return Edit(line - first + 1, column, end_line - first + 1, end_column, patch.text, cell)
