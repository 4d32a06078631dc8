"""Tests for instructions whose result has a size that follows from their input, and differs from it."""

from nki_docs.kernels.rules.call import Call
from nki_docs.kernels.rules.operands import integer
from nki_docs.kernels.rules.sizes import both_shapes, cannot_match
from nki_docs.records.stored import Constraint


def one_more(call: Call, row: Constraint) -> str | None:
    """Each partition of the second holds one element more than that of the first."""
    size = call.tile(row.params[0]).free_size
    return _holds(call, row, size and size + 1)


def times_as_many(call: Call, row: Constraint) -> str | None:
    """Each partition of the second holds `multiple` times the elements of that of the first."""
    size = call.tile(row.params[0]).free_size
    return _holds(call, row, size and size * (row.multiple or 1))


def gathered(call: Call, row: Constraint) -> str | None:
    """The indices of `multiple` partitions each bring `num_elem_per_idx` elements into the second."""
    size = call.tile(row.params[0]).free_size
    run = integer(call.value("num_elem_per_idx")) if "num_elem_per_idx" in call.arguments else 1
    return _holds(call, row, size and run and size * run * (row.multiple or 1)) if call.site.complete else None


def _holds(call: Call, row: Constraint, count: int | None) -> str | None:
    name, other_name = row.params
    tile, other = call.tile(name), call.tile(other_name)
    if tile.indirect or other.indirect or not cannot_match(count, other.shape[1:], other.free_size):
        return None
    return f"{both_shapes(call, name, tile, other_name, other)}, which must hold {count} in each partition."


def snake(call: Call, row: Constraint) -> str | None:
    """Each `multiple` partitions of the first hold `n` elements, and the second asks for no more than those."""
    (name, other_name), count = row.params, integer(call.value("n"))
    tile, other = call.tile(name), call.tile(other_name)
    if count and tile.free_size and count > (room := tile.free_size * (row.multiple or 1)):
        return f"{call.name} has `n={count}`, and `{name}` of shape {tile.shape_text} has room for {room}."
    if count and other.free_size and other.free_size > count:
        return f"{call.name} has `n={count}`, and `{other_name}` of shape {other.shape_text} asks for more."
    return None
