"""Tests that hold one measure of an operand to a row's `least`, `most` and `multiple`, or to the hardware."""

from math import prod

from nki_docs.kernels.rules.allocation import allocated
from nki_docs.kernels.rules.call import Call
from nki_docs.kernels.rules.dtypes import byte_size
from nki_docs.kernels.rules.operands import Items, Tile, integer
from nki_docs.records.stored import Constraint

_KIB = 1024


def free_size(call: Call, row: Constraint) -> str | None:
    for name, tile in call.tiles(row.params):
        at_least = prod(filter(None, tile.shape[1:]))
        too_many = row.most and at_least > row.most
        if wanted := _outside(row, at_least if too_many else tile.free_size):
            return f"`{name}` of {call.name} has shape {tile.shape_text}, and each partition must hold {wanted}."
    return None


def partitions(call: Call, row: Constraint) -> str | None:
    for name, tile in call.tiles(row.params):
        if wanted := _outside(row, tile.partitions):
            return f"`{name}` of {call.name} has shape {tile.shape_text}, and its partitions must number {wanted}."
    return None


def rank(call: Call, row: Constraint) -> str | None:
    for name, tile in call.tiles(row.params):
        if tile.ranked and (wanted := _outside(row, len(tile.shape))):
            return f"`{name}` of {call.name} has shape {tile.shape_text}, and its axes must number {wanted}."
    return None


def allocated_rank(call: Call, row: Constraint) -> str | None:
    tile = allocated(call)
    if tile and tile.on_chip and tile.ranked and (wanted := _outside(row, len(tile.shape))):
        place = str(tile.memory).upper()
        return f"{call.name} makes a tile of shape {tile.shape_text} in {place}, where its axes must number {wanted}."
    return None


def length(call: Call, row: Constraint) -> str | None:
    for name in row.params:
        value = call.arguments.get(name)
        if isinstance(value, Items) and value.values and (wanted := _outside(row, len(value.values))):
            return f"`{name}` of {call.name} has {len(value.values)} items, and must have {wanted}."
    return None


def amount(call: Call, row: Constraint) -> str | None:
    for name in row.params:
        value = integer(call.arguments.get(name))
        if wanted := _outside(row, value):
            return f"`{name}` of {call.name} is {value}, and must be {wanted}."
    return None


def fits_memory(call: Call, row: Constraint) -> str | None:
    """The elements in each partition fit one partition of the tile's memory."""
    for name, tile in call.tiles(row.params):
        limits = call.platform.limits([f"{tile.memory}_per_partition"], call.site.chips)
        needed = prod(filter(None, tile.shape[1:])) * (byte_size(tile.dtype) or 1)
        if limits and needed > float(limits[-1].value) * _KIB:
            return (
                f"`{name}` of {call.name} has shape {tile.shape_text} and takes {needed} bytes a partition, "
                f"where {str(tile.memory).upper()} has {limits[-1].text}."
            )
    return None


def aligned_start(call: Call, row: Constraint) -> str | None:
    """A tile starts at a multiple of its height, rounded up to `multiple` and then to a power of two."""
    for name, tile in call.tiles(row.params):
        step = row.multiple or 1
        while step < (tile.partitions or 1):
            step *= 2
        if tile.on_chip and tile.start and tile.start % step:
            return f"`{name}` of {call.name} {_rows(tile)}."
    return None


def _rows(tile: Tile) -> str:
    if not tile.partitions:
        return f"starts at partition {tile.start}"
    return f"starts at partition {tile.start} and spans {tile.partitions}"


def _outside(row: Constraint, size: int | None) -> str | None:
    """What the row asks for, if the size is known to be otherwise."""
    if size is None:
        return None
    if row.least is not None and row.least == row.most != size:
        return f"exactly {row.least}"
    if row.least is not None and size < row.least:
        return f"at least {row.least}"
    if row.most is not None and size > row.most:
        return f"at most {row.most}"
    if row.multiple and size % row.multiple:
        return f"a multiple of {row.multiple}"
    return None
