"""Reductions, scans and running statistics."""

from math import prod
from typing import Any

import numpy as np

from nki_docs.kernels.dry_run.accounts.formulas import choice_of
from nki_docs.kernels.dry_run.isa.accumulators import keep, starting_value
from nki_docs.kernels.dry_run.isa.elementwise import as_stored
from nki_docs.kernels.dry_run.isa.instruction import instruction
from nki_docs.kernels.dry_run.isa.operators import ARITHMETIC, apply, illegal, name_of, reduced
from nki_docs.kernels.dry_run.machine.core import Core, same_layout
from nki_docs.kernels.dry_run.stops import Fault
from nki_docs.kernels.dry_run.tensors.dtypes import Array
from nki_docs.kernels.dry_run.tensors.marks import Data, joined
from nki_docs.kernels.dry_run.tensors.strides import as_shape
from nki_docs.kernels.dry_run.tensors.view import View
from nki_docs.kernels.rules.axes import counts_from_four, trailing_count


def first_reduced_axis(data: View, axis: Any) -> int:
    axes = sorted(place + data.ndim if place < 0 else place for place in as_shape(axis))
    if not axes or axes[0] < 1 or axes != list(range(axes[0], data.ndim)):
        rule = "partition-reduce" if 0 in axes else "reduce-axis"
        raise Fault(rule, "nki.isa.tensor_reduce", f"Only the last free axes of {data!r} reduce, and not {axis}.")
    return axes[0]


@instruction()
def tensor_reduce(
    core: Core, dst: View, op: Any, data: View, axis: Any, negate: bool = False, keepdims: bool = False
) -> None:
    count = trailing_count(axis) if isinstance(axis, int | list | tuple) else None
    if count and counts_from_four(core.session.rules.api):
        axis = list(range(max(data.ndim - count, 1), data.ndim))
    length = prod(data.shape[first_reduced_axis(data, axis) :])
    result = reduced(op, core.read(data).moved(lambda array: array.reshape(data.shape[0], -1, length)))
    core.write(dst, Data(-result.values, result.marks) if negate else as_stored(dst, result))


@instruction()
def tensor_partition_reduce(core: Core, dst: View, op: Any, data: View) -> None:
    core.write(dst, as_stored(dst, reduced(op, core.rows(data).moved(np.transpose)).moved(np.transpose)))


def _binary(op: Any, reverse: bool = False) -> Any:
    function = ARITHMETIC.get(name_of(op))
    if function is None:
        raise illegal(op, "an arithmetic operator of two operands")
    return (lambda x, y: function(y, x)) if reverse else function


def _running_marks(shape: tuple[int, ...], *marks: Array | None) -> Array | None:
    found = joined(*marks)
    return None if found is None else np.maximum.accumulate(np.broadcast_to(found, shape), axis=1)


@instruction()
def tensor_tensor_scan(
    core: Core,
    dst: View,
    data0: View,
    data1: View,
    initial: Any,
    op0: Any,
    op1: Any,
    reverse0: bool = False,
    reverse1: bool = False,
) -> None:
    same_layout(dst, data0, data1)
    first, second, start = core.floats(data0), core.floats(data1), core.column(initial, data0).as_floats()
    inner, outer = _binary(op0, reverse0), _binary(op1, reverse1)
    state, result = start.values.ravel(), np.empty(first.values.shape[::-1], np.float32)
    for step, (left, right) in enumerate(zip(first.values.T.copy(), second.values.T.copy(), strict=True)):
        result[step] = outer(inner(left, state), right)
        state = result[step]
    core.write(dst, Data(result.T, _running_marks(first.values.shape, first.marks, second.marks, start.marks)))


@instruction()
def tensor_scalar_cumulative(
    core: Core, dst: View, src: View, op0: Any, op1: Any, imm0: Any, imm1: Any = None, reduce_cmd: Any = "reset_reduce"
) -> None:
    terms = apply(op0, core.floats(src), core.column(imm0, src))
    start = starting_value(core, "vector", choice_of(reduce_cmd), op1, src, imm1)
    combine, state, states = _binary(op1), start.values.ravel(), np.empty(terms.values.shape[::-1], np.float32)
    for step, term in enumerate(terms.values.T.copy()):
        state = states[step] = combine(term, state)
    result = Data(states.T, _running_marks(terms.values.shape, terms.marks, start.marks))
    keep(core, "vector", result.moved(lambda array: array[:, -1:]))
    core.write(dst, result)


@instruction()
def bn_stats(core: Core, dst: View, data: View) -> None:
    rows, columns = core.floats(data), []
    for half in (rows.values[:, 0::2], rows.values[:, 1::2]):
        mean = half.sum(axis=1) / max(half.shape[1], 1)
        columns += [np.full_like(mean, half.shape[1]), mean, np.square(half - mean[:, None]).sum(axis=1)]
    core.write(dst, Data(np.stack(columns, axis=1), rows.row_marks))


@instruction()
def bn_aggr(core: Core, dst: View, data: View) -> None:
    rows = core.floats(data)
    counts, means, spreads = rows.values.reshape(data.shape[0], -1, 3).transpose(2, 0, 1)
    total = counts.sum(axis=1)
    mean = (counts * means).sum(axis=1) / total
    variance = (spreads + counts * np.square(means - mean[:, None])).sum(axis=1) / total
    core.write(dst, Data(np.stack([mean, variance], axis=1), rows.row_marks))
