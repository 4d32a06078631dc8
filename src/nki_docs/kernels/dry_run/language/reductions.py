"""Reductions along free axes, and the functions built on them."""

from collections.abc import Callable
from math import prod
from typing import Any

import numpy as np

from nki_docs.kernels.dry_run.isa import reductions
from nki_docs.kernels.dry_run.isa.instruction import account
from nki_docs.kernels.dry_run.isa.operators import apply
from nki_docs.kernels.dry_run.isa.reductions import first_reduced_axis
from nki_docs.kernels.dry_run.language.arithmetic import spread
from nki_docs.kernels.dry_run.machine.calls import models
from nki_docs.kernels.dry_run.machine.core import Core
from nki_docs.kernels.dry_run.machine.nki_tensor import NkiTensor, allocate
from nki_docs.kernels.dry_run.tensors.dtypes import FLOAT32
from nki_docs.kernels.dry_run.tensors.marks import Data
from nki_docs.kernels.dry_run.tensors.storage import Shape
from nki_docs.kernels.dry_run.tensors.strides import as_shape
from nki_docs.kernels.dry_run.tensors.view import View


def _reduced_shape(x: View, axis: Any, keepdims: bool) -> Shape:
    first = first_reduced_axis(x, axis)
    if keepdims:
        return x.shape[:first] + (1,) * (x.ndim - first)
    return x.shape[:first] if first > 1 else (x.shape[0], 1)  # a tile keeps a free axis


def _reduction(op: str) -> Callable[..., NkiTensor]:
    def function(core: Core, x: View, axis: Any, dtype: Any = None, keepdims: bool = False) -> NkiTensor:
        axes = as_shape(axis)
        if 0 not in axes:
            result = allocate(core, _reduced_shape(x, axis, keepdims), dtype or x.dtype)
            reductions.tensor_reduce(core, dst=result, op=op, data=x, axis=axis)
            return result
        # The rules say in which releases the partition axis may be reduced.
        rows = x if axes == (0,) else function(core, x, [place for place in axes if place], FLOAT32, keepdims)
        result = allocate(core, (1, *rows.shape[1:]), dtype or x.dtype)
        reductions.tensor_partition_reduce(core, dst=result, op=op, data=rows)
        return result

    return function


_OPERATORS = {
    "sum": "add",
    "max": "maximum",
    "min": "minimum",
    "prod": "multiply",
    "mean": "mean",
    "all": "logical_and",
}
for _name, _op in _OPERATORS.items():
    models(f"nki.language.{_name}")(_reduction(_op))


def _in_passes(core: Core, result: View, operands: dict[str, Any], *instructions: str) -> None:
    """Pays for a function as the instructions that it would take, each over the whole tile."""
    for place, name in enumerate(instructions):
        account(core, name, {"dst": result, **operands}, ("dst",), merges=place > 0)


def _grouped(core: Core, x: View, axis: Any) -> Data:
    """With the reduced axes as one, last."""
    length = prod(x.shape[first_reduced_axis(x, axis) :])
    return core.floats(x).moved(lambda array: array.reshape(x.shape[0], -1, length))


@models("nki.language.var")
def var(core: Core, x: View, axis: Any, dtype: Any = None, keepdims: bool = False) -> NkiTensor:
    result = allocate(core, _reduced_shape(x, axis, keepdims=True), dtype or x.dtype)
    _in_passes(core, result, {"data": x}, "bn_stats")
    if core.has_data:
        data = _grouped(core, x, axis)
        core.write(result, Data(data.values.var(axis=-1, keepdims=True), data.row_marks))
    return result


@models("nki.language.softmax")
def softmax(core: Core, x: View, axis: Any = -1, dtype: Any = None) -> NkiTensor:
    result = allocate(core, x.shape, dtype or x.dtype)
    _in_passes(core, result, {"data": x}, "tensor_reduce", "activation", "tensor_scalar")
    if core.has_data:
        data = _grouped(core, x, axis)
        weights = np.exp(data.values - data.values.max(axis=-1, keepdims=True))
        core.write(result, Data(weights / weights.sum(axis=-1, keepdims=True), data.row_marks))
    return result


@models("nki.language.rms_norm")
def rms_norm(
    core: Core, x: View, w: View, axis: Any, n: int, epsilon: float = 1e-6, dtype: Any = None, compute_dtype: Any = None
) -> NkiTensor:
    result = allocate(core, x.shape, dtype or x.dtype)
    _in_passes(core, result, {"data": x, "weights": w}, "activation", "scalar_tensor_tensor")
    if core.has_data:
        data = _grouped(core, x, axis)
        scaled = data.values / np.sqrt(np.square(data.values).sum(axis=-1, keepdims=True) / n + epsilon)
        rows = Data(scaled, data.row_marks).moved(lambda array: array.reshape(x.shape[0], -1))
        core.write(result, apply("multiply", rows, spread(core, w, x.shape)))
    return result
