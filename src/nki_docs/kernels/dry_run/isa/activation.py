"""The instructions of the Scalar Engine."""

from typing import Any

import numpy as np

from nki_docs.kernels.dry_run.accounts.formulas import choice_of
from nki_docs.kernels.dry_run.isa.accumulators import accumulate
from nki_docs.kernels.dry_run.isa.instruction import instruction
from nki_docs.kernels.dry_run.isa.operators import UNARY, apply, illegal, name_of
from nki_docs.kernels.dry_run.machine.core import Core
from nki_docs.kernels.dry_run.tensors.marks import Data, joined
from nki_docs.kernels.dry_run.tensors.view import View

# A bound such as pi may be passed by the rounding of the operations that brought an input up to it.
_SLACK = 1.005


def activated(core: Core, op: Any, data: Data, slope: Data | None = None, has_range: bool = True) -> Data:
    """Outside a function's valid range the hardware's result is arbitrary, and ours is NaN."""
    name, inputs = name_of(op), data.as_floats().values
    if name == "prelu":
        values, marks = slope.as_floats() if slope else Data(np.zeros((), np.float32))
        return Data(np.where(inputs > 0, inputs, inputs * values), joined(data.marks, marks))
    if name not in UNARY and name != "bypass":
        raise illegal(op, "an activation function")
    result = np.asarray(UNARY.get(name, np.copy)(inputs), np.float32)
    if has_range and (limits := core.hardware.facts["ranges"].get(name)):
        low, high = limits["low"], limits["high"]
        sizes = abs(inputs) if limits.get("either_sign") else inputs
        outside = (sizes < min(low * _SLACK, low / _SLACK)) | (sizes > high * _SLACK)
        outside &= np.isfinite(inputs) & (inputs != 0) & (data.all_marks == 0)
        if outside.any():
            problem = f"`nl.{name}` is valid from {low:.3g} to {high:.3g}, and gets {inputs[outside][0]:.4g}."
            core.report("activation-range", "nki.isa.activation", problem)
            result = np.where(outside, np.float32(np.nan), result)
    return Data(result, data.marks)


def _scaled(core: Core, data: View, scale: Any, bias: Any) -> Data:
    result = core.floats(data)
    if isinstance(scale, View) or (scale is not None and scale != 1):
        result = apply("multiply", result, core.column(scale, data))
    return result if bias is None else apply("add", result, core.column(bias, data))


@instruction("dst", "reduce_res")
def activation(
    core: Core,
    dst: View,
    op: Any,
    data: View,
    bias: Any = None,
    scale: Any = 1.0,
    reduce_op: Any = None,
    reduce_res: View | None = None,
    reduce_cmd: Any = "idle",
    engine: Any = None,
) -> None:
    result = activated(core, op, _scaled(core, data, scale, bias), has_range=choice_of(engine) != "gpsimd")
    core.write(dst, result)
    accumulate(core, "scalar", result, data, op=reduce_op or "add", command=reduce_cmd, into=reduce_res)


@instruction("dst", "reduce_res")
def activation_reduce(
    core: Core,
    dst: View,
    op: Any,
    data: View,
    reduce_op: Any,
    reduce_res: View | None,
    bias: Any = None,
    scale: Any = 1.0,
) -> None:
    result = activated(core, op, _scaled(core, data, scale, bias))
    core.write(dst, result)
    accumulate(core, "scalar", result, data, op=reduce_op or "add", command="reset_reduce", into=reduce_res)


@instruction("dst", "reduce_res")
def activate2(
    core: Core,
    dst: View,
    op: Any,
    data: View,
    imm0: Any,
    imm1: Any,
    op0: Any,
    op1: Any,
    relu_param: Any = 0.0,
    reverse0: bool = False,
    reverse1: bool = False,
    reduce_op: Any = None,
    reduce_res: View | None = None,
    reduce_cmd: Any = "idle",
    engine: Any = None,
) -> None:
    result = apply(op0 or "bypass", core.floats(data), core.column(imm0, data), reverse0)
    result = apply(op1 or "bypass", result, core.column(imm1, data), reverse1)
    result = activated(core, op, result, core.column(relu_param, data), choice_of(engine) != "gpsimd")
    core.write(dst, result)
    accumulate(core, "scalar", result, data, op=reduce_op or "add", command=reduce_cmd, into=reduce_res)
