"""The Tensor Engine, and adding up in PSUM."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from nki_docs.kernels.dry_run.accounts.formulas import choice_of
from nki_docs.kernels.dry_run.isa.instruction import instruction
from nki_docs.kernels.dry_run.isa.operators import apply
from nki_docs.kernels.dry_run.machine.core import GROUP, QUADRANT, Core
from nki_docs.kernels.dry_run.stops import shape_fault
from nki_docs.kernels.dry_run.tensors import sums
from nki_docs.kernels.dry_run.tensors.dtypes import Array
from nki_docs.kernels.dry_run.tensors.marks import HARMFUL, Data, chosen, joined
from nki_docs.kernels.dry_run.tensors.sums import Writer
from nki_docs.kernels.dry_run.tensors.view import View


def may_add(arguments: Mapping[str, Any]) -> bool:
    accumulate = arguments.get("accumulate")
    return bool(accumulate) or (accumulate is None and not arguments.get("is_transpose"))


def product(stationary: Data, moving: Data) -> Data:
    """Both have the contraction first."""
    if len(stationary.values) != len(moving.values):
        shapes = f"{list(stationary.values.shape)} and {list(moving.values.shape)}"
        raise shape_fault(f"The operands of a matmul must agree in their first axis, and are {shapes}.")
    across = _spread(moving, stationary)
    marks = joined(_spread(stationary, moving), None if across is None else across.T)
    return Data(stationary.values.T @ moving.values, marks)


def _spread(source: Data, other: Data) -> Array | None:
    """A mark reaches a whole row of the product, and is harmless where it meets only zeros."""
    if source.marks is None:
        return None
    marks = source.all_marks
    counts = ((other.values != 0) | (other.all_marks >= HARMFUL)).astype(np.float32)
    harmed = (marks >= HARMFUL).T.astype(np.float32) @ counts > 0
    highest = marks.max(axis=0)[:, None]
    return np.asarray(np.where(harmed, highest, highest & (HARMFUL - 1)))


def add_up(core: Core, dst: View, result: Data, accumulate: Any) -> None:
    """Writes a product, or adds it to what `dst` holds."""
    if result.values.shape != (dst.shape[0], dst.width):
        raise shape_fault(f"The product has the shape {list(result.values.shape)}, which does not fit {dst!r}.")
    if accumulate is None or accumulate:
        writers = sums.writers_of(core.locate(dst)).reshape(result.values.shape)
        lowest, highest = Writer(writers.min()), Writer(writers.max())
        _warn_if_undefined(core, dst, bool(accumulate), lowest, highest)
        if accumulate or lowest is highest is Writer.MATMUL:
            held = core.floats(dst)
            result = Data(np.add(result.values, held.values, out=result.values), joined(result.marks, held.marks))
        elif highest >= Writer.MATMUL:
            # Before Trn3, a sum that another kind of instruction began is lost.
            adds = (writers >= Writer.MATMUL) & ((writers != Writer.OTHER) | (not core.hardware.is_before_trn3))
            result = chosen(Data(adds), apply("add", result, core.floats(dst)), result)
    core.write(dst, result, writer=Writer.MATMUL)


def _warn_if_undefined(core: Core, dst: View, insists: bool, lowest: Writer, highest: Writer) -> None:
    if insists and lowest is Writer.NONE:
        problem = f"`accumulate=True` adds to elements of {dst!r} that no matmul has written."
    elif highest >= Writer.OTHER and core.hardware.is_before_trn3:
        problem = f"This adds to {dst!r}, which another kind of instruction wrote last."
    else:
        return
    core.report("psum-accumulation", "nki.isa.nc_matmul", problem, "warning")


def _operand(core: Core, view: View, is_doubled: bool) -> Data:
    core.index_group = QUADRANT
    data = core.floats(view)
    core.index_group = GROUP
    return data.moved(lambda array: array.reshape(2 * len(array), -1)) if is_doubled else data


@instruction(merges=may_add)
def nc_matmul(
    core: Core,
    dst: View,
    stationary: View,
    moving: View,
    is_stationary_onezero: bool = False,
    is_moving_onezero: bool = False,
    is_transpose: bool = False,
    accumulate: Any = None,
    tile_position: Any = (),
    tile_size: Any = (),
    perf_mode: Any = "none",
) -> None:
    is_doubled = choice_of(perf_mode) == "double_row"
    left, right = _operand(core, stationary, is_doubled), _operand(core, moving, is_doubled)
    if is_transpose and not accumulate and np.array_equal(right.values, np.eye(len(left.values))):
        _write_transposed(core, dst, stationary)
    else:
        add_up(core, dst, product(left, right), False if is_transpose and accumulate is None else accumulate)


@instruction()
def nc_transpose(core: Core, dst: View, data: View, engine: Any = None) -> None:
    _write_transposed(core, dst, data)


def _write_transposed(core: Core, dst: View, data: View) -> None:
    core.write(dst, core.rows(data).moved(np.transpose), is_computed=False, writer=Writer.TRANSPOSE)
