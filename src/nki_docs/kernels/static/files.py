"""Finds the files to check, and reads each as Python would."""

import ast
import codecs
import json
import os
import re
import warnings
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from importlib.util import decode_source
from typing import Any, BinaryIO, NamedTuple

MAX_BYTES = 5_000_000
_SUFFIXES = (".py", ".ipynb")
_SKIPPED_FOLDERS = {"__pycache__", "node_modules", "site-packages"}
_NOTEBOOK = re.compile(r'\s*\{\s*"(?:cells|metadata|nbformat\w*)"\s*:')
_PYTHON_CELL_MAGICS = {"time", "timeit", "capture", "prun", "writefile", "file", "python", "python3"}
_MAGIC = re.compile(r"(\s*)(?:[%!?]|[\w., ]+=\s*[%!]|[\w.]+\?+\s*$)")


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
    unparsed: tuple[str, ...] = ()

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    def place(self, node: Any) -> Place:
        line, end_line = node.lineno, node.end_lineno
        column, end_column = self._column(line, node.col_offset), self._column(end_line, node.end_col_offset)
        if not self.cells:
            return Place(None, line, column, end_line, end_column)
        first, cell = self.cells[bisect_right(self.cells, line, key=lambda item: item[0]) - 1]
        return Place(cell, line - first + 1, column, end_line - first + 1, end_column)

    def _column(self, line: int, offset: int) -> int:
        """The parser counts bytes, and an editor counts characters."""
        return len(self.lines[line - 1].encode()[:offset].decode(errors="ignore")) + 1


def find_files(path: str) -> Iterator[str]:
    """A file that is named is checked whatever its suffix. A folder that cannot be listed is yielded, to fail."""
    if not os.path.isdir(path):
        yield path
        return
    errors: list[OSError] = []
    for folder, folders, names in os.walk(path, onerror=errors.append):
        folders[:] = sorted(name for name in folders if not _is_skipped(folder, name))
        for name in sorted(names):
            file = os.path.normpath(os.path.join(folder, name))
            # Opening a pipe would hang.
            if name.endswith(_SUFFIXES) and name[0] != "." and (os.path.isfile(file) or not os.path.exists(file)):
                yield file
    yield from (error.filename for error in errors)


def _is_skipped(folder: str, name: str) -> bool:
    return name[0] == "." or name in _SKIPPED_FOLDERS or os.path.exists(os.path.join(folder, name, "pyvenv.cfg"))


def read_limited(stream: BinaryIO) -> bytes:
    """Enough to tell whether the input is too large."""
    return stream.read(MAX_BYTES + 1)


def read_file(path: str) -> bytes:
    try:
        with open(path, "rb") as stream:
            return read_limited(stream)
    except (OSError, ValueError) as error:
        raise Unreadable(getattr(error, "strerror", None) or str(error)) from None


def read_program(source: str | bytes, name: str) -> Program:
    if len(source) > MAX_BYTES:
        raise Unreadable(f"it is over {MAX_BYTES // 1_000_000} MB")
    if name.endswith(".ipynb"):
        return _notebook(source)
    text = _plain(source if isinstance(source, str) else _decode(source))
    # A notebook is often a valid Python dictionary, which would pass as clean.
    if _NOTEBOOK.match(text) and '"cell_type"' in text:
        return _notebook(text)
    return Program(_parse(text), text)


def _decode(data: bytes) -> str:
    try:
        # Windows PowerShell writes UTF-16, to a pipe as well.
        return data.decode("utf-16") if data[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) else decode_source(data)
    except (SyntaxError, ValueError, LookupError) as error:
        raise Unreadable(f"it is neither UTF-8 nor in an encoding that it declares ({error})") from None


def _plain(text: str) -> str:
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _parse(text: str) -> ast.Module:
    if "\0" in text:
        raise Unreadable("it holds null bytes, so it is binary, or UTF-16 with no byte order mark")
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(text)
    except SyntaxError as error:
        raise Unreadable(f"syntax error on line {error.lineno}: {error.msg}") from None
    except (RecursionError, MemoryError):
        raise Unreadable("it nests too deeply") from None
    except ValueError as error:
        raise Unreadable(str(error)) from None


def _notebook(data: str | bytes) -> Program:
    data = data.removeprefix("\ufeff") if isinstance(data, str) else data
    try:
        cells = [(cell["cell_type"], "".join(cell["source"])) for cell in json.loads(data)["cells"]]
    except (ValueError, LookupError, TypeError, RecursionError):
        raise Unreadable("it is not a Jupyter notebook of format 4") from None
    body: list[ast.stmt] = []
    texts, starts, unparsed, lines = [], [], [], 0
    for number, (kind, source) in enumerate(cells, 1):
        if kind != "code":
            continue
        try:
            code, module = _cell(_plain(source))
        except Unreadable as error:
            unparsed.append(f"cell {number}: {error}")
            continue
        body += ast.increment_lineno(module, lines).body
        texts.append(code)
        starts.append((lines + 1, number))
        lines += code.count("\n") + 1
    return Program(ast.Module(body, []), "\n".join(texts), tuple(starts), tuple(unparsed))


def _cell(source: str) -> tuple[str, ast.Module]:
    if magic := re.match(r"(\s*)%%(\w+).*", source):
        source = magic[1] + source[magic.end() :] if magic[2] in _PYTHON_CELL_MAGICS else ""
    try:
        return source, _parse(source)
    except Unreadable:
        # Only now, since a line of Python may start with `%` or `!=` as well.
        code = "\n".join(_without_magics(source))
        return code, _parse(code)


def _without_magics(source: str) -> Iterator[str]:
    continued = False
    for line in source.split("\n"):
        magic = _MAGIC.match(line)
        if continued:
            yield ""
        else:
            yield f"{magic[1]}pass" if magic else line
        continued = (continued or bool(magic)) and line.endswith("\\")
