"""Tests on the axes of a reduction."""

from collections.abc import Sequence
from math import prod

from nki_docs.kernels.rules.api import Api
from nki_docs.kernels.rules.call import Call
from nki_docs.kernels.rules.operands import Const, Items, describe, each, integer
from nki_docs.kernels.rules.sizes import both_shapes, cannot_match
from nki_docs.records.stored import Constraint

TENSOR_REDUCE = "nki.isa.tensor_reduce"
_MOST_FREE_AXES = 4


def counts_from_four(api: Api, name: str = TENSOR_REDUCE) -> bool:
    """Whether the release numbers the axes of this reduction as if every tile had four free axes."""
    return any(row.test == "from-four" for row in api.constraints.get(name, ()))


def last_axes(count: int) -> list[int]:
    """How such a release names that many trailing axes. It also takes a plain 1 for the last."""
    return list(range(_MOST_FREE_AXES - count + 1, _MOST_FREE_AXES + 1))


def trailing_count(axis: int | Sequence[int]) -> int | None:
    """How many axes such a release takes an argument to name. None if it refuses it."""
    if isinstance(axis, int):
        return 1 if axis == 1 else None
    return len(axis) if 0 < len(axis) <= _MOST_FREE_AXES and list(axis) == last_axes(len(axis)) else None


def from_four(call: Call, row: Constraint) -> str | None:
    """Axis 0 has a rule of its own."""
    axis = _written(call)
    if axis is None or trailing_count(axis) or Const(0) in each(call.value("axis")):
        return None
    return f"{call.name} has `axis={describe(call.value('axis'))}`."


def trailing_axes(call: Call, row: Constraint) -> str | None:
    """`axis` names the last axes of the tile, with none left out. Axis 0 has a rule of its own."""
    tile, axes = call.tile(row.params[0]), _axes(call, row.params[0])
    if not axes or 0 in axes or axes == list(range(len(tile.shape) - len(axes), len(tile.shape))):
        return None
    return f"{call.name} has `axis={describe(call.value('axis'))}` for a tile of shape {tile.shape_text}."


def axis_0_alone(call: Call, row: Constraint) -> str | None:
    axes = each(call.value("axis"))
    return f"{call.name} has `axis={describe(call.value('axis'))}`." if Const(0) in axes and len(axes) > 1 else None


def reduced(call: Call, row: Constraint) -> str | None:
    """The second holds the axes of the first that `axis` leaves."""
    name, other_name = row.params
    tile, other, axes = call.tile(name), call.tile(other_name), _axes(call, name)
    if not axes or 0 in axes or tile.indirect or other.indirect or trailing_axes(call, row):
        return None
    kept = tile.shape[1 : axes[0]]
    left = prod(filter(None, kept))
    if all(kept) and cannot_match(left, other.shape[1:], other.free_size):
        return f"{both_shapes(call, name, tile, other_name, other)}, and the reduction leaves {left} in each partition."
    return None


def _axes(call: Call, param: str) -> list[int]:
    """The axes to reduce, counted from the front. Empty if they or the rank are not known."""
    rank, axis = len(call.tile(param).shape), _written(call)
    if axis is None or rank < 2 or not call.tile(param).ranked:
        return []
    if counts_from_four(call.api, call.symbol.name) and (count := trailing_count(axis)):
        return list(range(max(rank - count, 1), rank))
    return sorted({item + rank if item < 0 else item for item in ([axis] if isinstance(axis, int) else axis)})


def _written(call: Call) -> int | list[int] | None:
    """The `axis` argument, if all of it is known."""
    axis = call.value("axis")
    if not isinstance(axis, Items):
        return integer(axis)
    known = [number for number in map(integer, each(axis)) if number is not None]
    return known if known and len(known) == len(each(axis)) else None
