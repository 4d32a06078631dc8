"""Folds arithmetic, and the built-in functions that kernels work out sizes with."""

import ast
import math
import operator
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from nki_docs.kernels.rules.operands import Const, Ref, integer, number
from nki_docs.kernels.static.unknowns import combined
from nki_docs.kernels.static.values import ELLIPSIS, PROBE, Counting, Value, WrittenCall, members

_MAX_BITS = 64
_ARITHMETIC: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Pow: operator.pow,
    ast.LShift: operator.lshift,
    ast.RShift: operator.rshift,
}
_SIGNS: dict[type, str] = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*"}
_OF_NUMBERS: dict[str, Callable[..., Any]] = {
    "builtins.min": min,
    "builtins.max": max,
    "builtins.int": int,
    "math.ceil": math.ceil,
    "math.floor": math.floor,
}
# These only look at their arguments, so a list that they are given stays as it is.
BUILTINS = ("min", "max", "int", "len", "range", "print", "isinstance", "hasattr", "getattr")


def constant(value: object) -> Const | None:
    """A huge integer is left unknown, so that folding cannot be made slow."""
    return None if isinstance(value, int) and value.bit_length() > _MAX_BITS else Const(value)


@lru_cache(maxsize=1024, typed=True)
def literal(value: object) -> Value:
    """What a constant in the source is. The same few are written over and over."""
    return ELLIPSIS if value is ... else constant(value)


def arithmetic(op: ast.operator, left: Value, right: Value) -> Value:
    if left is None or right is None:
        return None
    a, b = number(left), number(right)
    if a is None or b is None:
        return combined(_SIGNS[type(op)], left, right) if type(op) in _SIGNS else None
    if type(op) not in _ARITHMETIC or (isinstance(op, ast.Pow | ast.LShift) and b > _MAX_BITS):
        return None
    return _attempt(_ARITHMETIC[type(op)], a, b)


def call_builtin(name: str, call: WrittenCall) -> Value:
    values = [value for _, value in call.positional]
    if name in ("builtins.hasattr", "builtins.getattr"):
        return PROBE if values and isinstance(values[0], Ref) and values[0].package else None
    if name == "builtins.range":
        return counting(call)
    if call.complete and not call.keywords:
        if name in _OF_NUMBERS and None not in (numbers := [number(value) for value in values]):
            return _attempt(_OF_NUMBERS[name], *numbers)
        if name == "builtins.len" and len(values) == 1 and (known := members(values[0])) is not None:
            return Const(len(known))
    return PROBE if PROBE in values else None


def counting(call: WrittenCall) -> Counting:
    bounds = [bound for _, value in call.positional if (bound := integer(value)) is not None]
    known = call.complete and len(bounds) == len(call.arguments) and 1 <= len(bounds) <= 3 and all(bounds[2:])
    return Counting(range(*bounds) if known else None)


def _attempt(function: Callable[..., Any], *numbers: object) -> Const | None:
    try:
        return constant(function(*numbers))
    except (ArithmeticError, TypeError, ValueError):
        return None
