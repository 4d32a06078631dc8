"""The buffer, type and shape of a tensor, through indexing and views."""

from typing import NamedTuple

from nki_docs.kernels.rules.allocation import dtype_of, shape_of
from nki_docs.kernels.rules.operands import NONE, Const, Items, Ref, Tile, each, integer
from nki_docs.kernels.static.unknowns import Unknown, combined, is_integer, largest
from nki_docs.kernels.static.values import Origin, Span, Value, as_operand

# The methods that give a view, each with its positional parameters that matter here.
VIEWS = {
    "reshape": ["shape"],
    "ap": ["pattern", "offset", "scalar_offset", "vector_offset", "indirect_dim", "dtype"],
    "view": ["dtype"],
    "reinterpret_cast": ["dtype"],
}


class Overrun(NamedTuple):
    """An index or slice that passes the end of its axis. `in_a_loop` if only some iterations do."""

    axis: int
    last: int
    in_a_loop: bool


def attribute(tile: Tile, name: str) -> Value:
    if name == "shape" and tile.ranked:
        return Items(tuple([Const(size) if size else None for size in tile.shape]))
    if name in ("dtype", "buffer") and (known := getattr(tile, name)):
        return Ref(f"nki.language.{known}")
    return None


def indexed(tile: Tile, indices: list[Value]) -> tuple[Tile, list[Overrun]]:
    shape: list[int | None] = []
    overruns: list[Overrun] = []
    origin = tile.allocation
    if isinstance(origin, Origin) and indices:
        origin = origin._replace(start=combined("+", origin.start, _first(indices[0])))
    for axis, index in enumerate(indices):
        whole = tile.shape[axis] if axis < len(tile.shape) and (tile.ranked or not axis) else None
        if isinstance(index, Span):
            overrun = _overrun(axis, whole, combined("-", index.stop, Const(1)))
            shape.append(None if overrun else _length(index, whole))
        elif is_integer(index) and (tile.buffer or (axis and tile.ranked)):
            overrun = _overrun(axis, whole, index)
            # On chip, an integer keeps the partition axis.
            shape += [1] * (tile.on_chip and not axis)
        else:
            # Any other index may drop or add an axis, so the later ones cannot be told apart.
            return Tile(tile.buffer, tile.dtype, (*shape, None), False, None, tile.indirect, origin), overruns
        overruns += filter(None, [overrun])
    rest = tile.shape[len(indices) :]
    shape += rest if tile.ranked else [None] * bool(rest)
    ranked = tile.ranked and len(indices) <= len(tile.shape)
    if ranked and len(shape) < 2:
        # An on-chip view keeps two axes. Where the tile may be on chip, its rank is no longer known.
        shape, ranked = shape + [1] * tile.on_chip, bool(tile.buffer and shape)
    return Tile(tile.buffer, tile.dtype, tuple(shape), ranked, None, tile.indirect, origin), overruns


def viewed(tile: Tile, method: str, arguments: dict[str, Value]) -> Tile:
    """A view shares the buffer of its tensor, and unless it says otherwise the type."""
    retyped = arguments.get("dtype", NONE) != NONE
    dtype = dtype_of(arguments["dtype"]) if retyped else tile.dtype
    origin = tile.allocation
    if method == "reshape":
        return Tile(tile.buffer, dtype, *shape_of(as_operand(arguments.get("shape"))), None, tile.indirect, origin)
    if isinstance(origin, Origin):
        origin = origin._replace(start=None)
    offsets = arguments.get("vector_offset", NONE)
    if method != "ap" or offsets != NONE:
        return Tile(tile.buffer, dtype, indirect=method == "ap" and isinstance(offsets, Tile), allocation=origin)
    pattern = as_operand(arguments.get("pattern"))
    counts = [each(pair)[-1] if len(each(pair)) == 2 else None for pair in each(pattern)]
    shape = shape_of(Items(tuple(counts))) if isinstance(pattern, Items) and counts else ((), False)
    return Tile(tile.buffer, dtype, *shape, allocation=origin)


def dynamic_slice(start: Value, size: Value) -> Span:
    """`nl.ds`, which has its size whatever its start is."""
    if combined("+", start, Const(0)) is None:
        start = Unknown()
    return Span(start, combined("+", start, size), NONE)


def _first(index: Value) -> Value:
    start = index.start if isinstance(index, Span) else index
    if start == NONE and isinstance(index, Span):
        return Const(0)
    return None if (integer(start) or 0) < 0 else start


def _overrun(axis: int, whole: int | None, last: Value) -> Overrun | None:
    furthest = largest(last) if whole else None
    if whole and furthest is not None and furthest >= whole:
        return Overrun(axis, furthest, integer(last) is None)
    return None


def _length(span: Span, whole: int | None) -> int | None:
    step = 1 if span.step == NONE else integer(span.step)
    start, stop = _bound(span.start, 0, whole), _bound(span.stop, whole, whole)
    distance = integer(combined("-", stop, start))
    if step is None or distance is None or step < 1 or not 0 < distance <= (whole or distance):
        return None
    return -(-distance // step)


def _bound(value: Value, default: int | None, whole: int | None) -> Value:
    if value == NONE:
        return None if default is None else Const(default)
    if (place := integer(value)) is not None and place < 0:
        return Const(whole + place) if whole else None
    return value
