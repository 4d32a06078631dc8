"""Everything that is extracted from one release."""

import re
from collections.abc import Iterator

from nki_docs.records.extracted import Column, ProfileTable, ReleaseFacts
from nki_docs.records.names import COMPILER_PREFIX
from nki_docs.records.stored import Code
from nki_docs.upstream import outline, scope
from nki_docs.upstream.declarations import declared_symbols
from nki_docs.upstream.git import Tree
from nki_docs.upstream.stubs import definitions

# A line of the C enum, or a row of the table that came before it.
_STATUS = re.compile(r"^[ \t]*(?:\* - )?`*(NRT_[A-Z_]+)`*(?: *= *|\n\s+- )(\d+)\b", re.MULTILINE)
_COLUMN = re.compile(r"\* - ``(\w+)``\n +- (.*)\n +- ?(.*)\n +- ?(.*)\n")


def extract(tree: Tree, sdk: str) -> ReleaseFacts:
    symbols = {symbol.name: symbol for symbol, _ in definitions(tree, sdk)}
    for symbol in declared_symbols(tree, sdk):
        symbols.setdefault(symbol.name, symbol)
    codes = (*_compiler_codes(tree, sdk), *_runtime_statuses(tree, sdk))
    return ReleaseFacts(tuple(sorted(symbols.values())), codes, tuple(_profile_tables(tree, sdk)))


def _compiler_codes(tree: Tree, sdk: str) -> Iterator[Code]:
    for path in scope.matching(tree, scope.ERROR_PAGES):
        yield Code(scope.ERROR_PAGES.sub(rf"{COMPILER_PREFIX}\1", path), sdk, tree.source(path))


def _runtime_statuses(tree: Tree, sdk: str) -> Iterator[Code]:
    path = next((path for path in scope.STATUS_LISTS if path in tree.paths), None)
    if path:
        text = tree.text(path)
        highest = -1
        for found in _STATUS.finditer(text):
            if int(found[2]) == 0 < highest:
                break  # the page goes on to another enum
            highest = max(highest, int(found[2]))
            line = text.count("\n", 0, found.start()) + 1
            yield Code(found[1], sdk, tree.source(path, line, line + found[0].count("\n")), int(found[2]))


def _profile_tables(tree: Tree, sdk: str) -> Iterator[ProfileTable]:
    if scope.PROFILE_SCHEMA not in tree.paths:
        return
    lines = tree.lines(scope.PROFILE_SCHEMA)
    for span in outline.sections(lines):
        rows = _COLUMN.findall("\n".join(lines[span.first : span.last]) + "\n")
        if span.depth == 2 and rows:
            columns = tuple(
                Column(
                    name, re.sub(r":ref:`(\w+) <[^>]*>`", r"\1", kind).replace("`", ""), unit.strip(), required == "Yes"
                )
                for name, kind, unit, required in rows
            )
            yield ProfileTable(span.name, sdk, tree.source(scope.PROFILE_SCHEMA, span.first, span.last), columns)
