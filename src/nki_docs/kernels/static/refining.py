"""Learns about a kernel's inputs from how it unpacks and asserts their shapes."""

import ast
from collections.abc import Callable

from nki_docs.kernels.rules.allocation import shape_of
from nki_docs.kernels.rules.operands import Items, Tile, integer
from nki_docs.kernels.static.flow import Scope
from nki_docs.kernels.static.unknowns import Unknown
from nki_docs.kernels.static.values import Value, as_operand, as_tile


def learn_rank(scope: Scope, target: ast.expr, source: ast.expr) -> None:
    """`rows, columns = x.shape` shows that `x` has two axes."""
    if isinstance(target, ast.Tuple | ast.List) and not any(isinstance(item, ast.Starred) for item in target.elts):
        _learn_shape(scope, source, Items((None,) * len(target.elts)))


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


def _learn_shape(scope: Scope, source: ast.expr, sizes: Items) -> None:
    if not (isinstance(source, ast.Attribute) and source.attr == "shape" and isinstance(source.value, ast.Name)):
        return
    name, (shape, ranked) = source.value.id, shape_of(as_operand(sizes))
    known = scope.names.get(name)
    tile = as_tile(known) if isinstance(known, Unknown) else known
    if isinstance(tile, Tile) and ranked and not any(tile.shape):
        scope.names[name] = tile._replace(shape=shape, ranked=True)
