"""Instructions that work element by element."""

from typing import Any

import numpy as np

from nki_docs.kernels.dry_run.accounts.formulas import choice_of
from nki_docs.kernels.dry_run.isa.accumulators import accumulate
from nki_docs.kernels.dry_run.isa.instruction import instruction
from nki_docs.kernels.dry_run.isa.operators import BITWISE, apply, apply_exactly, name_of
from nki_docs.kernels.dry_run.machine.core import Core, same_layout
from nki_docs.kernels.dry_run.tensors.marks import Data
from nki_docs.kernels.dry_run.tensors.storage import MemoryRegion
from nki_docs.kernels.dry_run.tensors.view import View


def as_stored(dst: View, data: Data) -> Data:
    """Integer and bitwise results wrap, where a cast through float32 would saturate."""
    if data.values.dtype.kind not in "iu":
        return data
    return Data(data.values.astype(f"u{dst.dtype.itemsize}").view(dst.dtype.numpy), data.marks)


@instruction()
def tensor_copy(core: Core, dst: View, src: View, engine: Any = None) -> None:
    data = core.rows(src)
    if choice_of(engine) == "scalar" and src.dtype.family == "integer":
        data = data.as_floats()
    core.write(dst, data, is_computed=src.dtype != dst.dtype)


@instruction()
def memset(core: Core, dst: View, value: Any, engine: Any = None) -> None:
    if isinstance(value, int | np.integer) and dst.dtype.family != "float":
        data = as_stored(dst, Data(np.asarray(int(value) % 2**64, np.uint64)))
    else:
        data = Data(np.asarray(value, np.float32))
    core.write(dst, data, is_computed=False)


@instruction()
def tensor_tensor(core: Core, dst: View, data1: View, data2: View, op: Any, engine: Any = None) -> None:
    tiles = (dst, data1, data2)
    same_layout(*tiles)
    on_gpsimd = choice_of(engine) != "vector" and all(tile.buffer is MemoryRegion.sbuf for tile in tiles)
    is_exact = on_gpsimd and all(tile.dtype in ("int32", "uint32") for tile in tiles) and name_of(op) not in BITWISE
    core.write(dst, as_stored(dst, (apply_exactly if is_exact else apply)(op, core.rows(data1), core.rows(data2))))


@instruction()
def tensor_scalar(
    core: Core,
    dst: View,
    data: View,
    op0: Any,
    operand0: Any,
    reverse0: bool = False,
    op1: Any = None,
    operand1: Any = None,
    reverse1: bool = False,
    engine: Any = None,
) -> None:
    result = apply(op0, core.rows(data), core.column(operand0, data), reverse0)
    if op1 is not None:
        result = apply(op1, result, core.column(operand1, data), reverse1)
    core.write(dst, as_stored(dst, result) if name_of(op0) in BITWISE else result)


@instruction("dst", "reduce_res")
def scalar_tensor_tensor(
    core: Core,
    dst: View,
    data: View,
    op0: Any,
    operand0: Any,
    op1: Any,
    operand1: View,
    reverse0: bool = False,
    reverse1: bool = False,
    reduce_op: Any = None,
    reduce_res: View | None = None,
    reduce_cmd: Any = "reset_reduce",
) -> None:
    same_layout(dst, data, operand1)
    result = apply(op0, core.floats(data), core.column(operand0, data), reverse0)
    result = apply(op1, result, core.floats(operand1), reverse1)
    core.write(dst, result)
    if reduce_op is not None or reduce_res is not None:
        accumulate(core, "vector", result, data, op=reduce_op or "add", command=reduce_cmd, into=reduce_res)


@instruction("dst", "reduce_res")
def tensor_scalar_reduce(
    core: Core,
    dst: View,
    data: View,
    op0: Any,
    operand0: Any,
    reduce_op: Any,
    reduce_res: View | None = None,
    reverse0: bool = False,
    reduce_cmd: Any = "reset_reduce",
    reduce_init: Any = None,
    reduce_res_negate: bool = False,
) -> None:
    result = apply(op0, core.floats(data), core.column(operand0, data), reverse0)
    core.write(dst, result)
    accumulate(
        core,
        "vector",
        result,
        data,
        op=reduce_op,
        command=reduce_cmd,
        into=reduce_res,
        loaded=reduce_init,
        negate=reduce_res_negate,
    )


@instruction()
def reciprocal(core: Core, dst: View, data: View) -> None:
    values, marks = core.floats(data)
    core.write(dst, Data(1 / values, marks))


@instruction("dst", "reduce_res")
def exponential(
    core: Core,
    dst: View,
    src: View,
    max_value: Any = 0.0,
    reduce_res: View | None = None,
    reduce_cmd: Any = "idle",
    reduce_init: Any = 0.0,
) -> None:
    values, marks = apply("subtract", core.floats(src), core.column(max_value, src))
    result = Data(np.exp(values), marks)
    core.write(dst, result)
    accumulate(core, "vector", result, src, op="add", command=reduce_cmd, into=reduce_res, loaded=reduce_init)
