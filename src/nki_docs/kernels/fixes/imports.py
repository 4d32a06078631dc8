"""What a file's names stand for, and how it would spell a name of ours."""

import ast
from collections.abc import Hashable
from itertools import dropwhile, takewhile

from nki_docs.kernels.fixes.code import Code, Patch, first_line
from nki_docs.kernels.rules.operands import NEW, Ref, ref_of
from nki_docs.records.names import MODULE_ALIASES

Import = ast.Import | ast.ImportFrom


def imported_name(statement: Import, alias: ast.alias) -> str:
    """The whole dotted name that one part of an import asks for."""
    if isinstance(statement, ast.Import):
        return alias.name
    return f"{'.' * statement.level}{statement.module or ''}.{alias.name}"


def bound_name(alias: ast.alias) -> str:
    return alias.asname or alias.name.partition(".")[0]


class Imports:
    """`unclear` says why the NKI names of the file cannot be told with certainty, if they cannot."""

    def __init__(self, code: Code) -> None:
        self.code = code
        self.statements = [node for node in code.nodes if isinstance(node, Import)]
        self.aliases: dict[str, str] = {}
        self.unclear: str | None = None
        self.needed: dict[str, str] = {}  # the modules that `spell` used and the file lacks, by alias
        self.spelt: dict[str, bool] = {}  # each alias that `spell` used, and whether the file has its import
        for statement in self.statements:
            for alias in statement.names:
                self._bind(statement, alias)
        body = code.program.module.body
        leading = takewhile(self._imports_nki, dropwhile(lambda node: not self._imports_nki(node), body))
        self._anchor = next(reversed(list(leading)), None)
        self._at_top = {
            bound_name(alias) for node in code.program.module.body if isinstance(node, Import) for alias in node.names
        }
        self._is_snippet = not any(map(self._imports_nki, self.statements))
        self.are_guarded = not self._anchor and not self._is_snippet  # NKI is imported only in a `try` or a function
        if self._is_snippet:
            self.aliases = {NEW: NEW, **MODULE_ALIASES, "np": "numpy"} | self.aliases

    def _bind(self, statement: Import, alias: ast.alias) -> None:
        name, meaning = bound_name(alias), imported_name(statement, alias)
        if isinstance(statement, ast.Import) and not alias.asname:
            meaning = name
        earlier = self.aliases.setdefault(name, meaning)
        if name == "*" and ref_of(meaning).package:
            self.unclear = "it imports `*` from NKI"
        elif earlier != meaning and (ref_of(meaning).package or ref_of(earlier).package):
            self.unclear = f"it imports `{name}` from two places"

    def _imports_nki(self, node: ast.AST) -> bool:
        return isinstance(node, Import) and any(ref_of(imported_name(node, alias)).package for alias in node.names)

    @property
    def signature(self) -> Hashable:
        """Files that share this resolve and spell every name alike."""
        taken = tuple(self._is_taken(alias) for alias in (NEW, *MODULE_ALIASES))
        return frozenset(self.aliases.items()), frozenset(self._at_top), self._anchor is None, taken

    def resolve(self, node: ast.AST) -> Ref | None:
        """What a dotted name stands for, if it starts with an import."""
        parts: list[str] = []
        while isinstance(node, ast.Attribute):
            parts.insert(0, node.attr)
            node = node.value
        if isinstance(node, ast.Name) and node.id in self.aliases:
            return ref_of(".".join([self.aliases[node.id], *parts]))
        return None

    def spell(self, name: str) -> str:
        """`nki.isa.memset` by the file's own alias. A module that it lacks is noted in `needed`."""
        module = next((module for module in MODULE_ALIASES.values() if name.startswith(f"{module}.")), NEW)
        for alias, meaning in self.aliases.items():
            if ref_of(meaning).name == module and (alias in self._at_top or not self._anchor):
                self.spelt[alias] = not self._is_snippet
                return alias + name.removeprefix(module)
        alias = next((short for short, full in MODULE_ALIASES.items() if full == module), NEW)
        if self._is_taken(alias):
            alias = f"_{alias}"
        self.needed[alias], self.spelt[alias] = module, False
        return alias + name.removeprefix(module)

    def _is_taken(self, alias: str) -> bool:
        if alias in self.aliases:
            return ref_of(self.aliases[alias]).package is None
        return alias in self.code.names

    def take_needed(self) -> list[Patch]:
        """Imports what `spell` used since the last call, among the imports of NKI or else before the first code."""
        needed, self.needed = self.needed, {}
        lines = [f"import {name}" if name == alias else f"import {name} as {alias}" for alias, name in needed.items()]
        if not lines:
            return []
        first = self._anchor or next(node for node in self.code.program.module.body if not _is_preamble(node))
        number = first_line(first)
        line, start = self.code.lines[number - 1], self.code.starts[number - 1]
        indent = line[: len(line) - len(line.lstrip())]
        return [Patch(start, start, "".join(f"{indent}{text}\n" for text in sorted(lines)))]


def _is_preamble(node: ast.stmt) -> bool:
    is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    return is_docstring or (isinstance(node, ast.ImportFrom) and node.module == "__future__")
