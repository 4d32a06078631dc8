"""What is known of a value without running the code. `None` stands for a value that is not known."""

import ast
import operator
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from nki_docs.kernels.rules.operands import NEW, OLD, Chips, Const, Items, Operand, Ref, Tile, number

T = TypeVar("T")


class Span(NamedTuple):
    """A slice, of known or unknown length."""

    size: int | None


class Function(NamedTuple):
    node: ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda


class Test(NamedTuple):
    """The chips on which a condition can be true, and can be false. A `probe` asks what NKI is installed."""

    true: Chips
    false: Chips
    probe: bool = False


class Marker(NamedTuple):
    what: str


REGISTER = Marker("a register")
NC_VERSION = Marker("the NeuronCore version")
PROBE = Marker("a fact about the installed NKI")
UNIMPORTED = Marker("a usual alias of NKI that the file never binds")
OPAQUE = Marker("a name that is wrong or undescribed, and what is made from it")

Value = Ref | Const | Items | Tile | Span | Function | Test | Marker | None


class Argument(NamedTuple):
    node: ast.AST
    value: Value


class WrittenCall(NamedTuple):
    """`positional` stops at the first `*`, and the call is `complete` if it has no `*` or `**`."""

    node: ast.Call
    positional: list[Argument]
    keywords: dict[str, Argument]
    complete: bool
    result_used: bool

    @property
    def arguments(self) -> list[Argument]:
        return [*self.positional, *self.keywords.values()]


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
COMPARISONS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}
_MAX_BITS = 64


def imported(name: str) -> Ref:
    for package in (NEW, OLD):
        if name == package or name.startswith(f"{package}."):
            return Ref(NEW + name.removeprefix(package), package)
    return Ref(name, None)


def constant(value: object) -> Const | None:
    """A huge integer is left unknown, so that folding cannot be made slow."""
    return None if isinstance(value, int) and value.bit_length() > _MAX_BITS else Const(value)


def arithmetic(op: ast.operator, left: Value, right: Value) -> Value:
    a, b = number(left), number(right)
    if a is None or b is None or type(op) not in _ARITHMETIC:
        return None
    if isinstance(op, ast.Pow | ast.LShift) and b > _MAX_BITS:
        return None
    try:
        return constant(_ARITHMETIC[type(op)](a, b))
    except (ArithmeticError, TypeError, ValueError):
        return None


def _agreed(a: T, b: T) -> T | None:
    return a if a == b else None


def merge(a: Value, b: Value) -> Value:
    """What holds whichever of the two it is."""
    if a is b:
        return a
    if isinstance(a, Tile) and isinstance(b, Tile):
        alike = len(a.shape) == len(b.shape)
        shape = tuple(map(_agreed, a.shape, b.shape)) if alike else ()
        return Tile(_agreed(a.buffer, b.buffer), _agreed(a.dtype, b.dtype), shape, alike and a.ranked and b.ranked)
    return _agreed(a, b) if type(a) is type(b) else None


def as_operand(value: Value) -> Operand:
    """What the rules can use of a value."""
    if isinstance(value, Tile):
        return value._replace(allocation=None)
    if isinstance(value, Items):
        # Beta 1 marks the partition axis with `par_dim`, and it need not be the first.
        if value.values is None or OPAQUE in value.values:
            return Items(None, value.is_list)
        return Items(tuple([as_operand(item) for item in value.values]), value.is_list)
    return value if isinstance(value, Ref | Const) else None
