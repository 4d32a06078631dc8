"""Reads the code cells of a Jupyter notebook as one module."""

import ast
import json
import re
from collections.abc import Iterator

from nki_docs.kernels.static.parsing import Program, Unreadable, parse_excerpt, plain

_PYTHON_CELL_MAGICS = {"time", "timeit", "capture", "prun", "python", "python3"}
_FILE_MAGICS = {"writefile", "file"}
_CELL_MAGIC = re.compile(r"((?:\s*#.*\n)*\s*)%%(\w+)(.*)")
# IPython also runs a few magics without their `%`.
_BARE_MAGICS = "cd|ls|pwd|pip|conda|cat|cp|mv|rm|mkdir|rmdir|env|run|load|history|clear|man|less|more"
_MAGIC = re.compile(rf"(\s*)(?:[%!?]|[\w., ]+=\s*[%!]|[\w.]+\?+\s*$|(?:{_BARE_MAGICS})[ \t]+[^=(\s])")


def code_cells(data: str | bytes) -> list[tuple[int, str]]:
    """Each with its number among all the cells."""
    try:
        cells = json.loads(data.removeprefix("\ufeff") if isinstance(data, str) else data)["cells"]
        sources = [(cell["cell_type"], "".join(cell["source"])) for cell in cells]
    except (ValueError, LookupError, TypeError, RecursionError):
        raise Unreadable("it is not a Jupyter notebook of format 4") from None
    return [(number, plain(source)) for number, (kind, source) in enumerate(sources, 1) if kind == "code"]


def joined(cells: list[tuple[int, str]]) -> Program:
    body: list[ast.stmt] = []
    texts, starts, unparsed, lines = [], [], [], 0
    for number, source in cells:
        try:
            code, module = read_cell(source)
        except Unreadable as error:
            unparsed.append(f"cell {number} is not checked: {error}")
            continue
        body += ast.increment_lineno(module, lines).body
        texts.append(code)
        starts.append((lines + 1, number))
        lines += code.count("\n") + 1
    return Program(ast.Module(body, []), "\n".join(texts), tuple(starts), tuple(unparsed))


def read_cell(source: str) -> tuple[str, ast.Module]:
    """Its code without the magics, each line in its place, and the tree of that."""
    if magic := _CELL_MAGIC.match(source):
        writes_python = magic[2] in _FILE_MAGICS and magic[3].strip(" \t'\"").endswith(".py")
        source = magic[1] + source[magic.end() :] if magic[2] in _PYTHON_CELL_MAGICS or writes_python else ""
    try:
        return source, parse_excerpt(source)
    except Unreadable:
        # Only now, since a line of Python may start with `%` or `!=` as well.
        code = "\n".join(_without_magics(source))
        return code, parse_excerpt(code)


def _without_magics(source: str) -> Iterator[str]:
    continued = False
    for line in source.split("\n"):
        magic = _MAGIC.match(line)
        if continued:
            yield ""
        else:
            yield f"{magic[1]}pass" if magic else line
        continued = (continued or bool(magic)) and line.endswith("\\")
