"""Where each name is used and bound. Each scope is gone through once, however many findings lie in it."""

import ast
from collections.abc import Iterator
from functools import cached_property

from nki_docs.kernels.fixes.code import Code
from nki_docs.kernels.fixes.imports import bound_name

_SCOPES = (ast.Module, ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


class Scopes:
    """Class bodies and comprehensions count as part of the scope around them."""

    def __init__(self, code: Code) -> None:
        self._code = code
        self._uses: dict[ast.AST, dict[str, list[ast.Name]]] = {}
        self._binders: dict[str, dict[ast.AST, list[ast.AST]]] = {}

    def uses(self, name: str, place: ast.AST) -> list[ast.Name]:
        """All those in the function around a node, in the order of the text."""
        code = self._code
        scope = code.enclosing(place, ast.FunctionDef | ast.Module)
        if scope not in self._uses:
            found = self._uses[scope] = {}
            for node in sorted((node for node in code.within(scope) if type(node) is ast.Name), key=code.start):
                found.setdefault(node.id, []).append(node)
        return self._uses[scope].get(name, [])

    def binders(self, name: str, place: ast.AST) -> list[ast.AST]:
        """The nodes that bind a name in the nearest scope around a node that does. None do for a built-in."""
        if name not in self._binders:
            self._binders[name] = {}
            for node in self._every_binder.get(name, ()):
                self._binders[name].setdefault(next(self._around(node)), []).append(node)
        return next(filter(None, map(self._binders[name].get, self._around(place))), [])

    @cached_property
    def _every_binder(self) -> dict[str, list[ast.AST]]:
        found: dict[str, list[ast.AST]] = {}
        for node in self._code.nodes:
            if name := _bound_by(node):
                found.setdefault(name, []).append(node)
        return found

    def _around(self, node: ast.AST) -> Iterator[ast.AST]:
        """From the inside out."""
        while node in self._code.parents:
            node = self._code.parents[node]
            if isinstance(node, _SCOPES):
                yield node


def _bound_by(node: ast.AST) -> str | None:
    if isinstance(node, ast.Name):
        return node.id if isinstance(node.ctx, ast.Store) else None
    if isinstance(node, ast.arg):
        return node.arg
    if isinstance(node, ast.alias):
        return bound_name(node)
    return node.name if isinstance(node, _DEFINITIONS) else None
