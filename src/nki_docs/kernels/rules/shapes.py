"""Tests on the shapes of operands. Each returns the problem, or None if there is none or too little is known."""

from collections import Counter
from itertools import combinations
from math import prod

from nki_docs.kernels.rules.allocation import shape_of
from nki_docs.kernels.rules.call import Call
from nki_docs.kernels.rules.operands import Items, Tile, each, integer
from nki_docs.kernels.rules.sizes import both_shapes, cannot_match, differ
from nki_docs.records.stored import Constraint


def same_partitions(call: Call, row: Constraint) -> str | None:
    for (name, tile), (other_name, other) in combinations(call.tiles(row.params), 2):
        if differ(tile.partitions, other.partitions):
            return f"{both_shapes(call, name, tile, other_name, other)}, which differ in their number of partitions."
    return None


def same_tile_size(call: Call, row: Constraint) -> str | None:
    """The same partitions, and as many elements in each, however the free axes divide them."""
    return same_partitions(call, row) or same_free_size(call, row)


def same_free_size(call: Call, row: Constraint) -> str | None:
    for (name, tile), (other_name, other) in combinations(call.tiles(row.params), 2):
        if cannot_match(tile.free_size, other.shape[1:], other.free_size) or cannot_match(
            other.free_size, tile.shape[1:], tile.free_size
        ):
            return f"{both_shapes(call, name, tile, other_name, other)}, which differ in their elements per partition."
    return None


def broadcastable(call: Call, row: Constraint) -> str | None:
    """The same size, or a column beside a tile."""
    if any(tile.free_size in (None, 1) for _, tile in call.tiles(row.params)):
        return None
    return same_free_size(call, row)


def column(call: Call, row: Constraint) -> str | None:
    """Each tile after the first has one element for each partition of the first."""
    model, *others = row.params
    partitions = call.tile(model).partitions
    for name, tile in call.tiles(others):
        if differ(tile.partitions, partitions) or prod(filter(None, tile.shape[1:])) > 1:
            wanted = f"({partitions or 'P'}, 1)"
            return f"`{name}` of {call.name} has shape {tile.shape_text}, where `{model}` calls for {wanted}."
    return None


def same_count(call: Call, row: Constraint) -> str | None:
    for (name, tile), (other_name, other) in combinations(call.tiles(row.params), 2):
        short = cannot_match(tile.size, other.shape, other.size) or cannot_match(other.size, tile.shape, tile.size)
        if short or _differ_but_for_symbols(tile, other):
            return f"{both_shapes(call, name, tile, other_name, other)}, which differ in their number of elements."
    return None


def same_count_as_sliced(call: Call, row: Constraint) -> str | None:
    """Takes a slice of a tensor of unknown rank to name all its axes, as nearly every slice does."""
    tiles = [(name, tile._replace(ranked=len(tile.shape) > 1)) for name, tile in call.tiles(row.params)]
    for (name, tile), (other_name, other) in combinations(tiles, 2):
        if differ(tile.size, other.size) or _differ_but_for_symbols(tile, other):
            return f"{both_shapes(call, name, tile, other_name, other)}, which differ in their number of elements."
    return None


def fills_pattern(call: Call, row: Constraint) -> str | None:
    """The counts of `pattern` multiply to the elements in each partition."""
    pattern = call.value("pattern")
    counts = [integer(each(pair)[1]) if len(each(pair)) == 2 else None for pair in each(pattern)]
    if not isinstance(pattern, Items) or not counts or not all(counts):
        return None
    total = prod(filter(None, counts))
    for name, tile in call.tiles(row.params):
        if cannot_match(total, tile.shape[1:], tile.free_size):
            return f"`pattern` of {call.name} has {total} elements, and `{name}` has shape {tile.shape_text}."
    return None


def transposed(call: Call, row: Constraint) -> str | None:
    """The partitions of each are the free elements of the other."""
    name, other_name = row.params
    tile, other = call.tile(name), call.tile(other_name)
    if differ(tile.partitions, other.free_size) or differ(tile.free_size, other.partitions):
        return f"{both_shapes(call, name, tile, other_name, other)}, and one is not the transpose of the other."
    return None


def permuted(call: Call, row: Constraint) -> str | None:
    """The second is the first with its outermost and innermost axes swapped."""
    name, other_name = row.params
    tile, other = call.tile(name), call.tile(other_name)
    if not (tile.ranked and other.ranked and len(tile.shape) > 1) or tile.indirect or other.indirect:
        return None
    wanted = (tile.shape[-1], *tile.shape[1:-1], tile.shape[0])
    if len(wanted) != len(other.shape) or any(map(differ, wanted, other.shape)):
        due = Tile(shape=wanted, ranked=True).shape_text
        return f"{both_shapes(call, name, tile, other_name, other)}, where {due} is due."
    return None


def keeps_count(call: Call, row: Constraint) -> str | None:
    """A `shape` argument holds as many elements as the tensor."""
    tile, shaped = call.tile(row.params[0]), Tile(None, None, *shape_of(call.value("shape")))
    if differ(tile.size, shaped.size):
        return f"{call.name} turns shape {tile.shape_text} into {shaped.shape_text}, which differs in its elements."
    return None


def keeps_partitions(call: Call, row: Constraint) -> str | None:
    tile, shaped = call.tile(row.params[0]), Tile(None, None, *shape_of(call.value("shape")))
    if tile.on_chip and differ(tile.partitions, shaped.partitions):
        return f"{call.name} turns an on-chip tile of shape {tile.shape_text} into {shaped.shape_text}."
    return None


def broadcasts_to(call: Call, row: Constraint) -> str | None:
    tile, shaped = call.tile(row.params[0]), Tile(None, None, *shape_of(call.value("shape")))
    if not (tile.ranked and shaped.ranked):
        return None
    stretched = any(size != 1 and differ(size, goal) for size, goal in zip(tile.shape, shaped.shape, strict=False))
    if len(tile.shape) != len(shaped.shape) or stretched:
        return f"{call.name} cannot make shape {shaped.shape_text} of {tile.shape_text}."
    return None


def _differ_but_for_symbols(tile: Tile, other: Tile) -> bool:
    """`(128, n)` and `(64, n)` differ in their number of elements, whatever `n` is."""
    if not (tile.ranked and other.ranked and tile.symbols and other.symbols):
        return False
    unknown, others = (
        Counter(symbol for size, symbol in zip(item.shape, item.symbols, strict=False) if not size)
        for item in (tile, other)
    )
    same_unknowns = unknown == others and None not in unknown
    return same_unknowns and prod(filter(None, tile.shape)) != prod(filter(None, other.shape))
