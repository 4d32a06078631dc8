"""Public names and signatures from the API stubs, through `ast`."""

import ast
import re
from collections.abc import Iterator
from typing import NamedTuple

from nki_docs.records.stored import NkiDocsError, Param, Symbol, SymbolKind
from nki_docs.upstream import outline, scope
from nki_docs.upstream.git import Tree


class Definition(NamedTuple):
    symbol: Symbol
    docstring: ast.Constant | None


def parameters(arguments: ast.arguments) -> tuple[Param, ...]:
    positional = [*arguments.posonlyargs, *arguments.args]
    defaults = [None] * (len(positional) - len(arguments.defaults)) + list(arguments.defaults)
    params = [Param(arg.arg, _unparse(default)) for arg, default in zip(positional, defaults, strict=True)]
    if arguments.vararg:
        params.append(Param(f"*{arguments.vararg.arg}"))
    for arg, default in zip(arguments.kwonlyargs, arguments.kw_defaults, strict=True):
        params.append(Param(arg.arg, _unparse(default), keyword_only=True))
    if arguments.kwarg:
        params.append(Param(f"**{arguments.kwarg.arg}"))
    return tuple(params[1:] if params and params[0].name in ("self", "cls") else params)


def definitions(tree: Tree, sdk: str) -> list[Definition]:
    listed = _listed_names(tree)
    found: dict[str, Definition] = {}
    for path in scope.matching(tree, scope.STUBS):
        module = scope.STUBS.sub(r"\1", path).removesuffix("/__init__").replace("/", ".")
        try:
            body = ast.parse(tree.text(path)).body
        except SyntaxError as error:
            raise NkiDocsError(f"{path} of release {sdk} does not parse: {error}") from None
        for name, kind, node, docstring in _walk(body, module, in_class=False):
            last = (docstring if docstring and kind in ("constant", "member") else node).end_lineno
            is_callable = kind in ("function", "method") and isinstance(node, ast.FunctionDef)
            symbol = Symbol(
                name,
                sdk,
                kind,
                tree.source(path, node.lineno, last),
                parameters(node.args) if is_callable else None,  # type: ignore[attr-defined]
                listed=name in listed or kind in ("method", "member"),
            )
            found[name] = Definition(symbol, docstring)
    return list(found.values())


def _walk(
    body: list[ast.stmt], owner: str, in_class: bool
) -> Iterator[tuple[str, SymbolKind, ast.stmt, ast.Constant | None]]:
    private_classes = {node.name: node for node in body if isinstance(node, ast.ClassDef) and node.name[0] == "_"}
    for index, node in enumerate(body):
        name = _defined_name(node)
        if not name or name.startswith("_"):
            continue
        name = f"{owner}.{name}"
        if isinstance(node, ast.FunctionDef):
            is_property = any(re.search("property|setter", ast.unparse(item)) for item in node.decorator_list)
            yield name, "member" if is_property else "method" if in_class else "function", node, _string(node.body)
        elif isinstance(node, ast.ClassDef):
            yield name, "class", node, _string(node.body)
            yield from _walk(node.body, name, in_class=True)
        else:
            yield name, "member" if in_class else "constant", node, _string(body[index + 1 : index + 2])
            # `tile_size: _TileSize` is an instance, whose attributes are public though its class is not.
            if isinstance(node, ast.AnnAssign) and (hidden := private_classes.get(ast.unparse(node.annotation))):
                yield from _walk(hidden.body, name, in_class=True)


def _defined_name(node: ast.stmt) -> str | None:
    match node:
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
            return name
        case ast.Assign(targets=[ast.Name(id=name)]) | ast.AnnAssign(target=ast.Name(id=name)):
            return name
    return None


def _string(body: list[ast.stmt]) -> ast.Constant | None:
    match body:
        case [ast.Expr(value=ast.Constant(value=str()) as constant), *_]:
            return constant
    return None


def _unparse(node: ast.expr | None) -> str | None:
    return None if node is None else ast.unparse(node)


def _listed_names(tree: Tree) -> set[str]:
    names = set()
    for path in scope.matching(tree, scope.API_INDEXES):
        lines, module = tree.lines(path), ""
        for span in outline.directives(lines):
            if span.directive == "currentmodule":
                module = f"{span.name}."
            elif span.directive == "autosummary":
                rows = (row.strip() for row in lines[span.first : span.last])
                names |= {prefix + row for row in rows for prefix in (module, "")}
            elif span.directive in ("class", "autoclass", "autodata"):
                names |= {module + span.name, span.name}
    return names
