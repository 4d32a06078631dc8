"""What is known of a value without running the code. `None` stands for a value that is not known."""

import ast
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from nki_docs.kernels.rules.operands import Chips, Const, Items, Operand, Ref, Tile, integer
from nki_docs.kernels.static.unknowns import Polynomial, Unknown, at_second_iteration, identity

T = TypeVar("T")
_MAX_NESTING = 2  # `a = (a, a)`, repeated, would double the cost of each comparison
_SYMBOLIC = (Unknown, Polynomial)


@dataclass(eq=False)
class Storage:
    """One allocation, which all its views share. The flags are for the rule on sums in PSUM."""

    node: ast.AST
    module: ast.AST
    package: str | None
    tile: Tile  # as it was allocated
    maybe_started: bool = False  # a matmul may have overwritten it
    filled: bool = False  # something other than a matmul wrote to it
    holds_data: bool = False  # and what it last wrote was not zeros


class Origin(NamedTuple):
    """What `Tile.allocation` holds here. `start` is the view's first partition."""

    storage: Storage
    start: "Value"


class Span(NamedTuple):
    """A slice, or `nl.ds`. A bound that is left out is `NONE`."""

    start: "Value"
    stop: "Value"
    step: "Value"


class Function(NamedTuple):
    node: ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda


class Counting(NamedTuple):
    """A `range` or one of its kin."""

    span: range | None


class DeviceIndex(NamedTuple):
    """The index of a loop that runs on the device, with the function that makes the loop."""

    loop: str


@dataclass(eq=False)
class ListValue:
    """A list, which code may change. `exact` has its members until then, and `member` what they all agree on."""

    exact: "tuple[Value, ...] | None"
    member: "Value" = None
    is_empty: bool = False


class Test(NamedTuple):
    """The chips on which a condition can be true, and can be false. A `probe` asks what NKI is installed."""

    true: Chips
    false: Chips
    probe: bool = False


@dataclass(frozen=True, eq=False)
class Marker:
    what: str


REGISTER = Marker("a register")
NC_VERSION = Marker("the NeuronCore version")
PROBE = Marker("a fact about the installed NKI")
UNIMPORTED = Marker("a usual alias of NKI that the file never binds")
OPAQUE = Marker("a name that is wrong or undescribed, and what is made from it")
ELLIPSIS = Marker("`...` in an index")
INSTRUCTION = Marker("what an instruction returns, which is no tile")
KERNEL_INPUT = Marker("the allocation of a tensor that a kernel is given")

Value = (
    Operand | Span | Function | Counting | DeviceIndex | ListValue | Unknown | Polynomial | Test | Marker
)  # fmt: skip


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

    def by_name(self, names: list[str]) -> dict[str, Argument]:
        """The arguments, given the names of the positional parameters."""
        if not self.positional:
            return dict(self.keywords)
        return dict(zip(names, self.positional, strict=False)) | self.keywords


def members(value: Value) -> tuple[Value, ...] | None:
    """Those of a tuple or list, if their number is known."""
    if isinstance(value, Items):
        return value.values
    return value.exact if isinstance(value, ListValue) else None


def as_tuple(values: list[Value]) -> Items:
    return Items(tuple([None if type(value) is Items and _depth(value) >= _MAX_NESTING else value for value in values]))


def _depth(value: Value) -> int:
    return 1 + max(map(_depth, value.values or ()), default=0) if type(value) is Items else 0


def storage_of(value: Value) -> Storage | None:
    return value.allocation.storage if isinstance(value, Tile) and isinstance(value.allocation, Origin) else None


def sizes_of(tile: Tile) -> "list[Value]":
    """Each axis as a constant, or else as the unknown that `Tile.symbols` holds for it."""
    symbols = tile.symbols or (None,) * len(tile.shape)
    return [Const(size) if size else symbol for size, symbol in zip(tile.shape, symbols, strict=True)]


def with_sizes(tile: Tile, sizes: "Sequence[Value]", ranked: bool) -> Tile:
    shape = tuple([size if size and size > 0 else None for size in map(integer, sizes)])
    symbols = tuple([size if isinstance(size, _SYMBOLIC) else None for size in sizes])
    symbols = symbols if any(symbols) else ()
    return Tile(tile.buffer, tile.dtype, shape, ranked, tile.start, tile.indirect, tile.allocation, symbols)


def as_tile(value: Unknown | None) -> Tile:
    """For a value that turns out to be used as a tensor."""
    return Tile(allocation=KERNEL_INPUT if value and value.is_input else None)


def merge(a: Value, b: Value) -> Value:
    """What holds whichever of the two it is."""
    if a is b:
        return a
    if type(a) is not type(b):
        return None
    if isinstance(a, Tile) and isinstance(b, Tile):
        alike = len(a.shape) == len(b.shape)
        shape = tuple(map(_agreed, a.shape, b.shape)) if alike else ()
        buffer, dtype, ranked = _agreed(a.buffer, b.buffer), _agreed(a.dtype, b.dtype), alike and a.ranked and b.ranked
        if a.indirect != b.indirect:
            return Tile(buffer, dtype)
        if a.ranked != b.ranked and shape:
            shape = (*shape, None)
        return Tile(buffer, dtype, shape, ranked, None, a.indirect, _agreed(a.allocation, b.allocation))
    if isinstance(a, Items) and isinstance(b, Items) and a.values and b.values and len(a.values) == len(b.values):
        return Items(tuple(map(merge, a.values, b.values)))
    if isinstance(a, ListValue) and isinstance(b, ListValue):
        # Lists in lists are not merged, since one may hold itself.
        nested = isinstance(a.member, ListValue) or a.is_empty or b.is_empty
        return ListValue(None, None if nested else merge(a.member, b.member))
    return _agreed(a, b)


def _agreed(a: T, b: T) -> T | None:
    return a if a == b else None


def as_operand(value: Value, sure: bool = False, depth: int = 0) -> Operand:
    """What the rules can use of a value. Where every iteration is `sure` to get, any one may stand for all."""
    if value is None or type(value) is Ref or type(value) is Const:
        return value
    if isinstance(value, Tile):
        first = value.allocation.start if isinstance(value.allocation, Origin) else None
        start = at_second_iteration(first) if sure and type(first) is not Const else integer(first)
        return Tile(value.buffer, value.dtype, value.shape, value.ranked, start, value.indirect)
    if isinstance(value, (Items, ListValue)):
        values, is_list = members(value), isinstance(value, ListValue)
        # Beta 1 marks the partition axis with `par_dim`, and it need not be the first.
        if values is None or depth >= _MAX_NESTING or OPAQUE in values:
            return Items(None, is_list)
        return Items(tuple([as_operand(item, sure, depth + 1) for item in values]), is_list)
    return None


def as_named_operand(value: Value, sure: bool, numbers: dict[object, int]) -> Operand:
    """The same, with a symbol for each unknown size of a tile.

    The operands of one call share `numbers`, so calls that differ only in their unknowns share a verdict.
    """
    operand = as_operand(value, sure)
    if isinstance(value, Tile) and isinstance(operand, Tile) and value.symbols:
        symbols = [size and numbers.setdefault(identity(size), len(numbers)) for size in value.symbols]
        return operand._replace(symbols=tuple(symbols))
    return operand
