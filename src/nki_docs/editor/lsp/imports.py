"""What a name was imported as. Each import is read alone, so the rest of the file need not parse."""

import ast
import re
from collections.abc import Iterator
from contextlib import suppress

from nki_docs.kernels.static.parsing import Unreadable, parse

_IMPORT = re.compile(
    r"^[\ufeff \t]*((?:from[ \t]+[\w.]+[ \t]+)?import\b[ \t]*(?:\([^()]*\)|(?:\\\n|[^\n;])*))", re.MULTILINE
)


def meanings(source: str, name: str, line: int) -> list[str]:
    """The full names that it may have on a line, counted from 0: by the last import above, or by `import *`."""
    named: dict[int, str] = {}
    starred = []
    for start, statement in _imports(source):
        for alias in statement.names:
            if isinstance(statement, ast.Import):
                top = alias.name.partition(".")[0]
                bound, full = alias.asname or top, alias.name if alias.asname else top
            else:
                module = "." * statement.level + (statement.module or "")
                bound, full = alias.asname or alias.name, f"{module}.{alias.name}"
            if bound == name or (alias.name == name and start <= line < start + (statement.end_lineno or 1)):
                named[start] = full
            elif bound == "*":
                starred.append(full.replace("*", name))
    if not named:
        return starred[::-1]
    # A function may use a name that is imported further down.
    return [named[max((start for start in named if start <= line), default=min(named))]]


def _imports(source: str) -> Iterator[tuple[int, ast.Import | ast.ImportFrom]]:
    for found in _IMPORT.finditer(source):
        with suppress(Unreadable):
            statement = parse(found[1]).body[0]
            if isinstance(statement, ast.Import | ast.ImportFrom):
                yield source.count("\n", 0, found.start()), statement
