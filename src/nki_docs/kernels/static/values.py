"""What is known of a value without running the code. `None` stands for a value that is not known."""

import ast
import operator
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

T = TypeVar("T")
Chips = frozenset[str]
NEW, OLD = "nki", "neuronxcc.nki"


class Ref(NamedTuple):
    """An imported name. An NKI name starts with `nki` whichever `package` it came from; others have no package."""

    name: str
    package: str | None = None


class Const(NamedTuple):
    value: Any


class Items(NamedTuple):
    """A tuple or list. `values` is None for a list that may have changed."""

    values: "tuple[Value, ...] | None"
    is_list: bool = False


class Tile(NamedTuple):
    """A tensor. Unless it is `ranked`, its shape may have more or fewer free axes than `shape` shows."""

    buffer: str | None = None  # sbuf, psum, hbm, private_hbm or shared_hbm
    dtype: str | None = None
    shape: tuple[int | None, ...] = ()
    ranked: bool = False
    allocation: ast.AST | None = None

    @property
    def memory(self) -> str | None:
        """sbuf, psum or hbm."""
        return self.buffer and self.buffer.rpartition("_")[2]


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
    return Ref(name)


def constant(value: object) -> Const | None:
    """A huge integer is left unknown, so that folding cannot be made slow."""
    return None if isinstance(value, int) and value.bit_length() > _MAX_BITS else Const(value)


def integer(value: Value) -> int | None:
    return value.value if isinstance(value, Const) and type(value.value) is int else None


def number(value: Value) -> int | float | None:
    return value.value if isinstance(value, Const) and type(value.value) in (int, float) else None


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
    if isinstance(a, Const) and isinstance(b, Const) and type(a.value) is not type(b.value):
        return None  # 1 equals 1.0, and memset tells them apart
    return _agreed(a, b) if type(a) is type(b) else None


def short(name: str) -> str:
    """A qualified name as kernels write it."""
    return name.replace("nki.language.", "nl.").replace("nki.isa.", "nisa.")


def describe(value: Value) -> str:
    if isinstance(value, Ref):
        return short(value.name)
    if isinstance(value, Const):
        return repr(value.value)[:40].replace("`", "'")
    if isinstance(value, Items):
        inner = "..." if value.values is None or len(value.values) > 6 else ", ".join(map(describe, value.values))
        return f"[{inner}]" if value.is_list else f"({inner})"
    return "..."
