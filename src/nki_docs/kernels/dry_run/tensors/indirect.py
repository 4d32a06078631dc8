"""Turns the indirections of a view into the elements that they pick."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from nki_docs.kernels.dry_run.stops import Fault, Unsupported
from nki_docs.kernels.dry_run.tensors.dtypes import Array
from nki_docs.kernels.dry_run.tensors.marks import Data, joined
from nki_docs.kernels.dry_run.tensors.patterns import overrun
from nki_docs.kernels.dry_run.tensors.scalars import value_of
from nki_docs.kernels.dry_run.tensors.strides import reach
from nki_docs.kernels.dry_run.tensors.view import Indirection, View

Reader = Callable[[View], Data]


class Located(NamedTuple):
    """`direct[key]` holds the rows that `kept` marks, or all when it is None. `marks` are those of the indices."""

    direct: View
    key: Any = ...
    kept: Array | None = None
    marks: Array | None = None


def index_fault(text: str) -> Fault:
    return Fault("index-out-of-range", "nki.isa.dma_copy", text)


def locate(view: View, read: Reader, skip: bool, group: int) -> Located:
    """With `skip`, an index out of range drops its rows. `group` is the partitions that share column indices."""
    direct = view.derived(view.shape, view.strides)
    picks = next((item for item in view.indirections if item.kind != "scalar"), None)
    direct.indirections = () if picks is None else (picks,)
    marks, indices, problem = None, [], None
    for item in view.indirections:
        if item.kind == "scalar":
            index, index_marks = _scalar(item, read)
            marks = joined(marks, index_marks)
            direct.offset += index * item.step
            indices.append(str(index))
            if item.highest is not None and not 0 <= index <= item.highest:
                problem = f"an axis whose last valid start is {item.highest}"
    if indices and (problem := problem or overrun(direct)):
        if skip:
            return Located(direct, kept=np.zeros(view.shape[0], bool))
        raise index_fault(f"The run-time index {', '.join(indices)} reaches outside {view.storage}: {problem}.")
    direct.indirections = ()
    if picks is None:
        return Located(direct, marks=marks)
    found = _rows(direct, picks, read, skip) if picks.kind == "vector" else _columns(direct, picks, read, group)
    return found._replace(marks=joined(marks, found.marks))


def _scalar(item: Indirection, read: Reader) -> tuple[int, Array | None]:
    if not isinstance(item.by, View):
        return value_of(item.by, "a run-time index"), None
    data = read(item.by)
    return int(data.values.flat[0]), None if data.marks is None else np.asarray(data.marks.max())


def _rows(view: View, picks: Indirection, read: Reader, skip: bool) -> Located:
    # Indices run down the partitions first.
    data = read(picks.by).moved(lambda array: array.reshape(len(array), -1).T.ravel()[: view.shape[0]])
    indices = data.values.astype(np.int64)
    storage = view.storage
    room = storage.partitions * storage.row_bytes // view.dtype.itemsize
    highest = (room - 1 - view.offset - reach(view.shape[1:], view.strides[1:])[1]) // max(picks.step, 1)
    if picks.highest is not None:
        highest = min(highest, picks.highest)
    kept = (indices >= 0) & (indices <= highest)
    if not skip and not kept.all():
        row = int(np.argmin(kept))
        raise index_fault(
            f"{np.count_nonzero(~kept)} of {len(kept)} indices fall outside 0 to {highest}, the rows of "
            f"{storage}. The first is {indices[row]}, at position {row}."
        )
    table = view.derived((max(highest + 1, 1), *view.shape[1:]), (picks.step, *view.strides[1:]))
    marks = None if data.marks is None else data.marks.reshape(-1, *[1] * (view.ndim - 1))
    return Located(table, indices[kept], None if kept.all() else kept, marks)


def _columns(view: View, picks: Indirection, read: Reader, group: int) -> Located:
    partitions, count = view.shape
    if partitions % group or count > group * picks.by.width:
        reason = f"the reference does not say which offsets {picks.by!r} gives for {count} elements; pass `num_elem`"
        raise Unsupported("NkiTensor.indirect", reason)
    data = read(picks.by).moved(lambda array: snaked(array, group)[:, :count].repeat(group, axis=0))
    indices, highest = data.values.astype(np.int64), picks.highest or 0
    if indices.min() < 0 or indices.max() > highest:
        raise index_fault(f"The offsets run from {indices.min()} to {indices.max()}, outside 0 to {highest}.")
    table = view.derived((partitions, highest + 1), view.strides)
    return Located(table, (np.arange(partitions)[:, None], indices), marks=data.marks)


def snaked(array: Array, group: int) -> Array:
    """One row for each group of partitions, read down the group first and then along it."""
    groups = len(array) // group
    return array.reshape(groups, group, -1).transpose(0, 2, 1).reshape(groups, -1)
