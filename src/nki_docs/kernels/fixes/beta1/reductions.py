"""Reductions along free axes."""

from dataclasses import replace

from nki_docs.kernels.fixes.beta1 import results
from nki_docs.kernels.fixes.beta1.arguments import Arguments
from nki_docs.kernels.fixes.beta1.masks import masked_axes
from nki_docs.kernels.fixes.beta1.sizes import ONE
from nki_docs.kernels.fixes.beta1.state import State
from nki_docs.kernels.fixes.beta1.values import Obstacle, Pending, Plain
from nki_docs.kernels.fixes.beta1.views import permuted
from nki_docs.kernels.rules.axes import counts_from_four, last_axes


def reduction(state: State, arguments: Arguments, param: str, op: str) -> Pending:
    """Reduced axes must now come last, so a view whose axes lie between others is reordered."""
    tile, given = arguments.tile(param), arguments.plain("axis")
    numbers = [item.size.constant if isinstance(item, Plain) else None for item in given.items or (given,)]
    if None in numbers or (tile.shape is None and min(number or 0 for number in numbers) < 0):
        raise Obstacle("Which axes this reduces is not known here.", "dst")
    rank = len(tile.shape) if tile.shape else max(number or 0 for number in numbers) + 1
    axes = sorted({(number or 0) % rank for number in numbers})
    kept = [axis for axis in range(rank) if axis not in axes]
    if 0 in axes:
        raise Obstacle("The partition axis is reduced by `nisa.tensor_partition_reduce` alone.")
    if (tile.masked - masked_axes(arguments.mask)) & set(axes):
        raise Obstacle(f"This reduces elements of `{tile.text}` that a mask left unwritten.", "mask")
    shape, axis_text = state.shape_of(tile, rank), given.text
    if kept != list(range(len(kept))):
        if masked_axes(arguments.mask) - {0} or arguments.flag("keepdims"):
            raise Obstacle("The reduced axes must be the last ones.", "pattern")
        tile, axis_text = permuted(state, tile, kept + axes), str(list(range(len(kept), rank)))
    if counts_from_four(state.shop.api):
        axis_text = "1" if len(axes) == 1 else str(last_axes(len(axes)))
    keeps = arguments.flag("keepdims") or (len(kept) == 1 and len(axes) == 1)
    pending = results.like(state, tile, "tensor_reduce", {"op": op, "data": tile, "axis": axis_text})
    if keeps:
        pending.arguments["keepdims"] = "True"
    ones = len(axes) if keeps else int(len(kept) == 1)
    return results.reshaped(
        state, replace(pending, reduced=len(kept)), (*(shape[axis] for axis in kept), *[ONE] * ones)
    )
