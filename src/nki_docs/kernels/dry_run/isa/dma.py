"""Transfers by the DMA engines."""

from collections.abc import Callable
from functools import reduce
from typing import Any

import numpy as np

from nki_docs.kernels.dry_run.accounts.formulas import choice_of
from nki_docs.kernels.dry_run.isa.instruction import instruction
from nki_docs.kernels.dry_run.isa.operators import apply
from nki_docs.kernels.dry_run.machine.core import Core
from nki_docs.kernels.dry_run.stops import Fault, shape_fault
from nki_docs.kernels.dry_run.tensors import contents
from nki_docs.kernels.dry_run.tensors.dtypes import Array, rounded
from nki_docs.kernels.dry_run.tensors.marks import Data, chosen
from nki_docs.kernels.dry_run.tensors.view import View

_TRANSPOSES = {2: (1, 0), 3: (2, 1, 0), 4: (3, 1, 2, 0)}


def _fetch(core: Core, src: View, skip: bool) -> tuple[Data, Array | None]:
    """The data, and which of its elements are there if some rows were skipped."""
    place = core.locate(src, skip)
    if place.kept is None:
        return core.read_at(place), None
    values, marks = np.zeros(src.shape, src.dtype.numpy), np.zeros(src.shape, np.uint8)
    if place.kept.any():
        found = core.read_at(place._replace(marks=None))
        values[place.kept], marks[place.kept] = found.values, found.all_marks
    present = np.broadcast_to(place.kept.reshape(-1, *[1] * (src.ndim - 1)), src.shape)
    return Data(values, marks if marks.any() else None), present


def _deliver(core: Core, dst: View, data: Data, present: Array | None, skip: bool) -> None:
    data = data.moved(lambda array: array.reshape(dst.shape))
    if not dst.indirections and present is None:
        core.write(dst, data, is_computed=data.values.dtype != dst.dtype.numpy)
        return
    place = core.locate(dst, skip)
    data, kept = Data(rounded(data.values, dst.dtype), data.marks), place.kept
    if kept is not None and not kept.any():
        return
    rows = slice(None) if kept is None else kept
    data = data.moved(lambda array: array[rows])
    if kept is not None:
        place = place._replace(marks=None)
    if present is not None:
        data = chosen(Data(present.reshape(dst.shape)[rows]), data, contents.load(place.direct, place.key))
    core.write_at(place, data)


def _transfer(core: Core, dst: View, src: View, oob_mode: Any, move: Callable[[Array], Array] = np.asarray) -> None:
    skip = choice_of(oob_mode) == "skip"
    data, present = _fetch(core, src, skip)
    _deliver(core, dst, data.moved(move), None if present is None else move(present), skip)


@instruction(merges=lambda arguments: choice_of(arguments.get("oob_mode")) == "skip")
def dma_copy(
    core: Core, dst: View, src: View, oob_mode: Any = "error", dge_mode: Any = None, engine: Any = None
) -> None:
    _transfer(core, dst, src, oob_mode)


@instruction()
def dma_transpose(
    core: Core, dst: View, src: View, axes: Any = None, dge_mode: Any = None, oob_mode: Any = "error"
) -> None:
    order = tuple(axes or _TRANSPOSES.get(src.ndim, ()))
    if len(order) != src.ndim or (src.shape[order[0]], src.size) != (dst.shape[0], dst.size):
        raise shape_fault(f"Transposing {src!r} by the axes {order} does not give {dst!r}.")
    _transfer(core, dst, src, oob_mode, lambda array: array.transpose(order))


@instruction()
def dma_compute(
    core: Core,
    dst: View,
    srcs: list[View],
    reduce_op: Any,
    scales: Any = None,
    unique_indices: bool = True,
    oob_mode: Any = "error",
) -> None:
    skip, terms, present = choice_of(oob_mode) == "skip", [], None
    for src, scale in zip(srcs, scales or [1.0] * len(srcs), strict=True):
        if src.size != dst.size:
            raise Fault("dma-size", "nki.isa.dma_copy", f"{src!r} and {dst!r} differ in their count of elements.")
        data, kept = _fetch(core, src, skip)
        terms.append(apply("multiply", data.moved(np.ravel), Data(np.asarray(scale))))
        present = present if kept is None else kept
    if dst.is_gathered:
        _warn_of_repeats(core, core.locate(dst, skip).key)
    _deliver(core, dst, reduce(lambda left, right: apply(reduce_op, left, right), terms), present, skip)


def _warn_of_repeats(core: Core, indices: Array) -> None:
    values, counts = np.unique(indices, return_counts=True)
    if (counts > 1).any():
        problem = f"The index {values[counts.argmax()]} occurs {counts.max()} times, so some of its updates are lost."
        core.report("repeated-index", "nki.isa.dma_compute", problem)
