"""Matmuls, transposes, and `+=` on tiles."""

from dataclasses import replace

from nki_docs.kernels.fixes.beta1 import results
from nki_docs.kernels.fixes.beta1.arithmetic import binary
from nki_docs.kernels.fixes.beta1.masks import masked_axes
from nki_docs.kernels.fixes.beta1.sizes import Size, product
from nki_docs.kernels.fixes.beta1.state import State
from nki_docs.kernels.fixes.beta1.values import Mask, Obstacle, Pending, Tile, Value
from nki_docs.kernels.fixes.beta1.views import is_whole


def _free_size(state: State, tile: Tile) -> Size:
    return product(state.shape_of(tile, len(tile.shape) if tile.shape else 2)[1:])


def transposed(state: State, tile: Tile, on_vector: bool = False) -> Pending:
    if not on_vector:
        tile = results.in_sbuf(state, tile)
    pending = results.like(state, tile, results.TRANSPOSE, {"data": tile})
    pending = results.reshaped(state, pending, (_free_size(state, tile), state.extent(tile, 0)))
    masked = frozenset(int(axis == 0) for axis in tile.masked)
    return replace(pending, result=replace(pending.result, buffer="sbuf" if on_vector else "psum", masked=masked))


def matmul(state: State, stationary: Tile, moving: Tile, mask: Mask | None, is_transpose: bool = False) -> Pending:
    if masked_axes(mask):
        raise Obstacle("A matmul has three axes, and this mask does not say which it is on.", "matmul-mask")
    if 0 in stationary.masked | moving.masked:
        raise Obstacle("This matmul sums over rows that a mask left unwritten.", "matmul-mask")
    stationary, moving = results.in_sbuf(state, stationary), results.in_sbuf(state, moving)
    if "float32" in (stationary.dtype, moving.dtype) and not is_transpose:  # then both must be
        stationary, moving = results.as_float32(state, stationary), results.as_float32(state, moving)
    pending = results.like(state, stationary, results.MATMUL, {"stationary": stationary, "moving": moving})
    pending = results.reshaped(state, pending, (_free_size(state, stationary), _free_size(state, moving)))
    masked = frozenset(axis for axis, tile in enumerate((stationary, moving)) if tile.masked)
    pending = replace(pending, result=replace(pending.result, buffer="psum", masked=masked), mask=mask)
    return pending if is_transpose else results.typed(state, pending, "float32")


def update(state: State, dst: Tile, op: str, value: Value) -> None:
    """`dst += value`, and its kin."""
    is_product = op == "add" and isinstance(value, Pending) and value.instruction == results.MATMUL
    if isinstance(value, Pending) and is_product and dst.sum and dst.sum.node not in state.vector_sums:
        # The first matmul now overwrites, which equals adding to zeros only if it surely runs and covers the tile.
        is_sure = all(frame.sure for frame in state.frames[dst.sum.depth :]) and not value.mask
        dst.sum.is_added_to = True
        dst.sum.is_written_otherwise |= dst.sum.is_zeroed and not (is_sure and is_whole(state, dst))
        results.issue(state, value, dst)
        results.note_write(state, dst, value.result.masked)
        return
    mask = value.mask if isinstance(value, Pending) else None
    if isinstance(value, Pending) and mask:
        if value.reduced is not None and max(masked_axes(mask), default=0) >= value.reduced:
            raise Obstacle("A mask on a reduced axis is ported only where the result is written directly.", "mask")
        tile = results.as_tile(state, value)
        value = replace(tile, masked=tile.masked - masked_axes(mask))
    results.write(state, dst, replace(binary(state, op, dst, value), mask=mask))
