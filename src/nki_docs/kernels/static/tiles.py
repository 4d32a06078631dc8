"""The buffer, type and shape of a tensor, through indexing and views."""

from collections.abc import Sequence
from typing import NamedTuple

from nki_docs.kernels.rules.allocation import dtype_of
from nki_docs.kernels.rules.operands import NONE, Const, Items, Ref, Tile, integer
from nki_docs.kernels.static.unknowns import Unknown, combined, is_integer, largest
from nki_docs.kernels.static.values import ELLIPSIS, Origin, Span, Value, members, sizes_of, with_sizes

# The methods that give a view, each with its positional parameters that matter here.
VIEWS = {
    "reshape": ["shape"],
    "ap": ["pattern", "offset", "scalar_offset", "vector_offset", "indirect_dim", "dtype"],
    "permute": ["dims"],
    "view": ["dtype"],
    "reinterpret_cast": ["dtype"],
}
_ZERO, _ONE = Const(0), Const(1)
_ALL = Span(NONE, NONE, NONE)


class Overrun(NamedTuple):
    """An index or slice that passes the end of its axis. `in_a_loop` if only some iterations do."""

    axis: int
    excess: int
    in_a_loop: bool


def attribute(tile: Tile, name: str) -> Value:
    if name == "shape" and tile.ranked:
        return Items(tuple(sizes_of(tile)))
    if name in ("dtype", "buffer") and (known := getattr(tile, name)):
        return Ref(f"nki.language.{known}")
    return None


def indexed(tile: Tile, indices: list[Value]) -> tuple[Tile, list[Overrun]]:
    axes, indices = sizes_of(tile), _expanded(tile, indices)
    sizes: list[Value] = []
    overruns: list[Overrun] = []
    origin = tile.allocation
    if isinstance(origin, Origin) and indices:
        origin = Origin(origin.storage, combined("+", origin.start, _first(indices[0])))
    view = Tile(tile.buffer, tile.dtype, indirect=tile.indirect, allocation=origin)
    for axis, index in enumerate(indices):
        whole = axes[axis] if axis < len(axes) and (tile.ranked or not axis) else None
        if isinstance(index, Span):
            overrun = None if whole is None else _overrun(axis, whole, combined("-", index.stop, _ONE))
            sizes.append(None if overrun else _length(index, whole))
        elif is_integer(index) and (tile.buffer or (axis and tile.ranked)):
            overrun = _overrun(axis, whole, index)
            if tile.on_chip and axis == 0:
                sizes.append(_ONE)  # an integer keeps the partition axis
        else:
            # Any other index may drop or add an axis, so the later ones cannot be told apart.
            return with_sizes(view, [*sizes, None], ranked=False), overruns
        overruns += filter(None, [overrun])
    rest = axes[len(indices) :]
    if tile.ranked or not indices:
        sizes += rest
    elif rest:
        sizes.append(None)
    ranked = tile.ranked and len(indices) <= len(axes)
    if ranked and len(sizes) < 2:
        # An on-chip view keeps two axes. Where the tile may be on chip, its rank is no longer known.
        ranked = bool(tile.buffer and sizes)
        if tile.on_chip:
            sizes.append(_ONE)
    return with_sizes(view, sizes, ranked), overruns


def viewed(tile: Tile, method: str, arguments: dict[str, Value]) -> Tile:
    """A view shares the buffer of its tensor, and unless it says otherwise the type."""
    retyped = arguments.get("dtype", NONE) != NONE
    dtype = dtype_of(arguments["dtype"]) if retyped else tile.dtype
    view = Tile(tile.buffer, dtype, indirect=tile.indirect, allocation=tile.allocation)
    sizes: Sequence[Value] | None = None
    if method == "reshape":
        sizes = members(arguments.get("shape"))
    elif method == "permute" and tile.ranked:
        order = [integer(axis) for axis in members(arguments.get("dims")) or ()]
        if set(order) == set(range(len(tile.shape))):
            sizes = [sizes_of(tile)[axis or 0] for axis in order]
    elif isinstance(tile.allocation, Origin):
        view = view._replace(allocation=tile.allocation._replace(start=None))
    if method == "ap":
        offsets = arguments.get("vector_offset", NONE)
        view = view._replace(indirect=isinstance(offsets, Tile))
        sizes = [count for _, count in pattern_of(arguments)] if offsets == NONE else None
    return with_sizes(view, sizes, ranked=True) if sizes else view


def pattern_of(arguments: dict[str, Value]) -> list[tuple[Value, Value]]:
    """The steps and counts of an access pattern."""
    pairs = [members(pair) or () for pair in members(arguments.get("pattern")) or ()]
    return [(pair[0], pair[1]) if len(pair) == 2 else (None, None) for pair in pairs]


def dynamic_slice(start: Value, size: Value) -> Span:
    """`nl.ds`, which has its size whatever its start is."""
    if combined("+", start, Const(0)) is None:
        start = Unknown()
    return Span(start, combined("+", start, size), NONE)


def _first(index: Value) -> Value:
    start = index.start if isinstance(index, Span) else index
    if start == NONE and isinstance(index, Span):
        return _ZERO
    return None if (integer(start) or 0) < 0 else start


def _expanded(tile: Tile, indices: list[Value]) -> list[Value]:
    """With `...` spelt out, where that can be done."""
    if indices[-1] is ELLIPSIS:
        return indices[:-1]
    if not tile.ranked or ELLIPSIS not in indices:
        return indices
    place, whole_axes = indices.index(ELLIPSIS), len(tile.shape) - len(indices) + 1
    return [*indices[:place], *[_ALL] * whole_axes, *indices[place + 1 :]]


def _overrun(axis: int, whole: Value, last: Value) -> Overrun | None:
    beyond = combined("-", last, whole)
    furthest = largest(beyond)
    if furthest is None or furthest < 0:
        return None
    return Overrun(axis, furthest + 1, integer(beyond) is None)


def _length(span: Span, whole: Value) -> Value:
    if span == _ALL and integer(whole):
        return whole
    step = 1 if span.step == NONE else integer(span.step)
    length = combined("-", _bound(span.stop, whole, whole), _bound(span.start, _ZERO, whole))
    distance = integer(length)
    if distance is None:
        return length if step == 1 else None
    if step is None or step < 1 or not 0 < distance <= (integer(whole) or distance):
        return None
    return Const(-(-distance // step))


def _bound(value: Value, default: Value, whole: Value) -> Value:
    if value == NONE:
        return default
    return combined("+", whole, value) if (integer(value) or 0) < 0 else value
