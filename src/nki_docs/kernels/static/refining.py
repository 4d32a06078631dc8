"""Learns about a kernel's inputs from how it unpacks and asserts their shapes."""

import ast
from collections.abc import Callable

from nki_docs.kernels.rules.operands import Items, Tile, integer
from nki_docs.kernels.static.flow import Scope
from nki_docs.kernels.static.unknowns import Unknown
from nki_docs.kernels.static.values import Value, as_tile, with_sizes


def learn_rank(scope: Scope, target: ast.expr, source: ast.expr) -> bool:
    """`rows, columns = x.shape` shows that `x` has two axes. Returns whether that is news."""
    if not isinstance(source, ast.Attribute) or not isinstance(target, ast.Tuple | ast.List):
        return False
    if any(isinstance(item, ast.Starred) for item in target.elts):
        return False
    return _learn_shape(scope, source, Items(tuple([Unknown() for _ in target.elts])))


def learn_from_assertion(scope: Scope, test: ast.expr, peek: Callable[[ast.expr], Value]) -> None:
    """`assert rows == 128` and `assert x.shape == (128, 512)`."""
    if isinstance(test, ast.BoolOp) and isinstance(test.op, ast.And):
        for part in test.values:
            learn_from_assertion(scope, part, peek)
    elif isinstance(test, ast.Compare) and len(test.ops) == 1 and isinstance(test.ops[0], ast.Eq):
        left, value = test.left, peek(test.comparators[0])
        if isinstance(left, ast.Name) and integer(value) is not None:
            if type(scope.names.get(left.id)) is Unknown:
                scope.names[left.id] = value
        elif isinstance(value, Items):
            _learn_shape(scope, left, value)


def _learn_shape(scope: Scope, source: ast.expr, sizes: Items) -> bool:
    if not (isinstance(source, ast.Attribute) and source.attr == "shape" and isinstance(source.value, ast.Name)):
        return False
    known = scope.names.get(source.value.id)
    tile = as_tile(known) if isinstance(known, Unknown) else known
    if not isinstance(tile, Tile) or not sizes.values or any(tile.shape):
        return False
    is_news = not tile.ranked or any(map(integer, sizes.values))
    if is_news:
        scope.names[source.value.id] = with_sizes(tile, sizes.values, ranked=True)
    return is_news
