"""Instructions that count, and that choose between two values."""

from typing import Any

import numpy as np

from nki_docs.kernels.dry_run.isa.accumulators import accumulate
from nki_docs.kernels.dry_run.isa.elementwise import as_stored
from nki_docs.kernels.dry_run.isa.instruction import always, instruction
from nki_docs.kernels.dry_run.isa.operators import apply
from nki_docs.kernels.dry_run.machine.core import Core, same_layout
from nki_docs.kernels.dry_run.stops import shape_fault
from nki_docs.kernels.dry_run.tensors.dtypes import FLOAT32, Array, rounded
from nki_docs.kernels.dry_run.tensors.marks import Data, chosen
from nki_docs.kernels.dry_run.tensors.patterns import pairs_of
from nki_docs.kernels.dry_run.tensors.scalars import value_of
from nki_docs.kernels.dry_run.tensors.view import View


def _affine(dst: View, pattern: Any, offset: Any, channel_multiplier: int) -> Array:
    steps = np.zeros(1, np.int64)
    for step, count in pairs_of(pattern):
        steps = (steps[:, None] + step * np.arange(count)).ravel()
    if len(steps) != dst.width:
        raise shape_fault(
            f"The pattern {pattern} counts {len(steps)} elements, and {dst!r} has {dst.width} a partition."
        )
    values = value_of(offset, "an offset") + channel_multiplier * np.arange(dst.shape[0])[:, None] + steps
    return values.astype(np.int32)


def _truth(core: Core, predicate: View, reverse: bool) -> Data:
    values, marks = core.rows(predicate)
    return Data((values != 0) != bool(reverse), marks)


def _constant(value: Any, dst: View) -> Data:
    return Data(rounded(np.asarray(value, np.float32), dst.dtype))


@instruction()
def iota(core: Core, dst: View, pattern: Any, offset: Any = 0, channel_multiplier: int = 0) -> None:
    data = Data(_affine(dst, pattern, offset, channel_multiplier))
    core.write(dst, as_stored(dst, data) if dst.dtype == "uint32" else data)


@instruction()
def affine_select(
    core: Core,
    dst: View,
    pattern: Any,
    channel_multiplier: int,
    on_true_tile: View,
    on_false_value: float,
    cmp_op: Any = "equal",
    offset: Any = 0,
) -> None:
    same_layout(dst, on_true_tile)
    holds = apply(cmp_op, Data(_affine(dst, pattern, offset, channel_multiplier)), Data(np.zeros(())))
    values, marks = core.rows(on_true_tile)
    result = chosen(holds, Data(rounded(values, dst.dtype), marks), _constant(on_false_value, dst))
    core.write(dst, result, is_computed=False)


@instruction(merges=always)
def tensor_copy_predicated(core: Core, dst: View, src: Any, predicate: View, reverse_pred: bool = False) -> None:
    same_layout(dst, predicate)
    data = core.rows(src) if isinstance(src, View) else _constant(src, dst)
    core.write(dst, data, where=_truth(core, predicate, reverse_pred), is_computed=False)


@instruction("dst", "reduce_res")
def select_reduce(
    core: Core,
    dst: View,
    predicate: View,
    on_true: View,
    on_false: Any,
    reduce_res: View | None = None,
    reduce_cmd: Any = "idle",
    reduce_op: Any = "maximum",
    reverse_pred: bool = False,
) -> None:
    same_layout(dst, predicate, on_true)
    otherwise = core.column(on_false, on_true).as_floats()
    result = chosen(_truth(core, predicate, reverse_pred), core.floats(on_true), otherwise)
    core.write(dst, result, is_computed=False)
    accumulate(core, "vector", result, on_true, op=reduce_op, command=reduce_cmd, into=reduce_res)


@instruction("dst", "reduce_res")
def range_select(
    core: Core,
    dst: View,
    on_true_tile: View,
    comp_op0: Any,
    comp_op1: Any,
    bound0: View,
    bound1: View,
    reduce_cmd: Any = "reset_reduce",
    reduce_res: View | None = None,
    reduce_op: Any = "maximum",
    range_start: Any = 0,
    on_false_value: float = -FLOAT32.largest,
) -> None:
    places = Data(value_of(range_start, "`range_start`") + np.arange(on_true_tile.width)[None])
    first = apply(comp_op0, places, core.column(bound0, on_true_tile))
    inside = apply("logical_and", first, apply(comp_op1, places, core.column(bound1, on_true_tile)))
    result = chosen(inside, core.floats(on_true_tile), Data(np.asarray(on_false_value, np.float32)))
    core.write(dst, result, is_computed=False)
    accumulate(core, "vector", result, on_true_tile, op=reduce_op, command=reduce_cmd, into=reduce_res)
